import Foundation
import Household

/// An account with its balance, and how far that can be trusted.
public struct AccountSummary: Hashable, Identifiable, Sendable {
    /// Days on which the expenses do not lead from one known balance to the next, or that no statement covers.
    public struct Gap: Hashable, Sendable {
        /// The days in question.
        public let days: ClosedRange<Day>
        /// How much higher the later balance is than the expenses make it. Nil if no balance is known there.
        public let difference: Money?
        /// Whether the statements that were imported leave these days out.
        public let lacksStatement: Bool
    }

    /// The account.
    public let account: Account
    /// What it holds after all of its expenses. It is negative if it is owed.
    public let balance: Money
    /// The day of the latest balance that the bank or the user gave. Nil if ``balance`` is counted from zero.
    public let knownOn: Day?
    /// Whether that balance is a statement's.
    public let isFromBank: Bool
    /// The first day from which the expenses can be held against known balances. Nil unless two are known.
    public let checkedSince: Day?
    /// Where they do not agree, the oldest first.
    public let gaps: [Gap]
    /// How many of its expenses are in another currency with no charged amount, and so are not in the balance.
    public let uncountedCount: Int

    /// The account's id.
    public var id: Account.ID { account.id }
}

extension ExpensesModel {
    /// Each account with its balance.
    ///
    /// - Complexity: O(the accounts' months and statements), while the first and last known balances agree.
    public func accountSummaries() throws -> [AccountSummary] {
        try accounts().map { try BalanceBook(of: $0, model: self).summary(checkingAll: false) }
    }

    /// Holds an account's expenses against every balance that is known, and so finds the days on which they differ.
    public func reconcile(_ id: Account.ID) throws -> AccountSummary {
        try BalanceBook(of: account(id), model: self).summary(checkingAll: true)
    }

    /// An account's balance at the end of each of these days.
    public func balances(of id: Account.ID, on days: [Day]) throws -> [Money] {
        try days.map(BalanceBook(of: account(id), model: self).balance(on:))
    }

    /// An account's balance at the end of each month. Nil before anything is known of it.
    package func balances(of account: Account, in months: [Month]) throws -> [Money?] {
        try BalanceBook(of: account, model: self).balances(in: months)
    }

    /// The expenses in a gap that no statement has, and which may so be its cause.
    package func typedExpenses(in gap: AccountSummary.Gap, of account: Account) throws -> [Expense] {
        try BalanceBook(of: account, model: self).expenses(on: gap.days).filter { $0.isImported != true }
    }
}

extension BalanceBook {
    /// Without balances, only so long a silence suggests that a statement is missing.
    private static let quietDays = 25

    fileprivate func summary(checkingAll: Bool) throws -> AccountSummary {
        let isChecked = checkpoints.first?.day != checkpoints.last?.day
        return AccountSummary(
            account: account, balance: try balance(), knownOn: checkpoints.last?.day,
            isFromBank: checkpoints.last?.isFromBank == true,
            checkedSince: isChecked ? checkpoints.first?.day.adding(days: 1) : nil,
            gaps: try (differences(checkingAll: checkingAll) + silences()).sorted {
                $0.days.lowerBound < $1.days.lowerBound
            },
            uncountedCount: try uncountedCount())
    }

    private func differences(checkingAll: Bool) throws -> [AccountSummary.Gap] {
        guard try checkingAll || start(from: checkpoints.first) != start(from: checkpoints.last) else { return [] }
        let gaps = try differences(between: checkpoints)
        guard checkingAll, !gaps.isEmpty else { return gaps }
        let finer = try dailyCheckpoints().filter { daily in
            gaps.contains { $0.days.contains(daily.day) && daily.day < $0.days.upperBound }
        }
        return try differences(between: (checkpoints + finer).sorted { $0.day < $1.day })
    }

    private func differences(between checkpoints: [Checkpoint]) throws -> [AccountSummary.Gap] {
        let starts = try checkpoints.map(start(from:))
        let covered = statements.compactMap(\.days)
        return checkpoints.indices.dropFirst().compactMap { offset in
            let difference = starts[offset].subtracting(starts[offset - 1].minorUnits)
            guard difference.minorUnits != 0 else { return nil }
            let last = checkpoints[offset].day
            let days = min(checkpoints[offset - 1].day.adding(days: 1), last)...last
            let lacksStatement = !covered.isEmpty && !covered.contains { $0.overlaps(days) }
            return AccountSummary.Gap(days: days, difference: difference, lacksStatement: lacksStatement)
        }
    }

    /// Long gaps between statements, where no balances show that nothing happened.
    private func silences() -> [AccountSummary.Gap] {
        let covered = Self.joining(statements.compactMap(\.days)) { end, start in
            start.number - end.number <= Self.quietDays
        }
        return zip(covered, covered.dropFirst()).compactMap { earlier, later in
            let days = earlier.upperBound.adding(days: 1)...later.lowerBound.adding(days: -1)
            let isChecked =
                checkpoints.contains { $0.day < days.lowerBound } && checkpoints.contains { $0.day >= days.upperBound }
            return isChecked ? nil : AccountSummary.Gap(days: days, difference: nil, lacksStatement: true)
        }
    }
}

extension AccountSummary {
    /// Where the balance comes from.
    package func basis(in context: DeviceContext) -> Message {
        guard let day = knownOn?.withYear(in: context) else { return "Counted from zero" }
        return isFromBank ? "From the statement of \(day)" : "From your balance of \(day)"
    }

    /// Nil if there is nothing to hold the balance against.
    package func verdict(in context: DeviceContext) -> Message? {
        if gaps.contains(where: { $0.lacksStatement && $0.difference != nil }) { return "A statement is missing" }
        if gaps.contains(where: { $0.difference != nil }) {
            return isFromBank ? "Does not agree with the bank" : "Does not agree with your balance"
        }
        if !gaps.isEmpty { return "A statement may be missing" }
        guard checkedSince != nil else { return nil }
        return isFromBank ? "Agrees with the bank" : "Agrees with your balance"
    }

    package var omission: Message? {
        guard uncountedCount > 0 else { return nil }
        return "Without \(uncountedCount.counting("expense")) in another currency"
    }
}

extension AccountSummary.Gap {
    package func explanation(in context: DeviceContext) -> Message {
        let (first, last) = (days.lowerBound.withYear(in: context), days.upperBound.withYear(in: context))
        guard let difference else { return "No statement covers \(first) to \(last)." }
        let size = difference.magnitude.formatted(in: context.locale)
        let change: Message = difference.minorUnits < 0 ? "\(size) lower" : "\(size) higher"
        guard first != last else { return "On \(last), the balance ends \(change) than the expenses make it." }
        guard lacksStatement else {
            return "From \(first) to \(last), the balance ends \(change) than the expenses make it."
        }
        return "A statement is missing from \(first) to \(last): the balance ends \(change) than the expenses make it."
    }
}
