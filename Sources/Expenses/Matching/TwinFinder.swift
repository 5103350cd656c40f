import Foundation
import Household
import KeepsakeStore

/// Finds a file's rows that are stored already under another day or text, which the import ledger cannot know.
///
/// A bank's two formats give the day of the purchase and that of the booking, and a pending payment is booked later.
package struct TwinFinder {
    /// A row of the file, by its place, and the stored expense that it seems to be.
    package typealias Twin = (place: Int, stored: Expense)

    static let days = 5
    /// Fewer may be a commuter's fare and coffee, on the day on which two statements meet.
    private static let twinsToOverlap = 3

    /// Whether most rows on the days that both cover have a twin.
    package private(set) var isOverlap = false
    /// Without an overlap, only those that have no rival.
    package private(set) var twins: [Twin] = []

    /// - Parameters:
    ///   - rows: Those of the file that the ledger does not know.
    ///   - stored: The expenses near the file's days that it does not repeat.
    ///   - days: The file's first and last.
    package init(rows: [Expense], stored: [Expense], days: ClosedRange<Day>) {
        guard let storedDays = stored.map(\.date).extent, !rows.isEmpty else { return }
        let all = rows + stored
        let candidates = Self.candidates(rows: rows, stored: stored)
        // Outside the file's days, a daily fare would find the next day's.
        let isInside = { (pair: Pair) in days.contains(all[pair.first].date) }
        let inside = candidates.filter(isInside).oneToOne(among: all)
        let storedCount = stored.count { $0.account != nil && days.contains($0.date) }
        let rowCount = rows.count { storedDays.contains($0.date) }
        let payees = Set(inside.map { all[$0.second].payeeKey })
        isOverlap =
            inside.count >= Self.twinsToOverlap && payees.count > 1 && inside.count * 2 > max(storedCount, rowCount)
        let pairCounts = Dictionary(candidates.flatMap { [($0.first, 1), ($0.second, 1)] }, uniquingKeysWith: +)
        let unrivalled = candidates.filter { pairCounts[$0.first] == 1 && pairCounts[$0.second] == 1 }
        let pairs = isOverlap ? inside + unrivalled.apart(from: inside) : unrivalled.filter(isInside)
        twins = pairs.map { ($0.second, all[$0.first]) }
    }

    /// An expense without an account may be another account's, so it must have the very day.
    private static func candidates(rows: [Expense], stored: [Expense]) -> [Pair] {
        let wanted = Set(stored.map(\.counted))
        var nearby = NearbyRows()
        for (place, row) in rows.enumerated() where wanted.contains(row.counted) {
            nearby.add(place, amount: row.counted, on: row.date)
        }
        return stored.enumerated().flatMap { offset, expense in
            let leeway = expense.account == nil ? 0 : days
            let places = nearby.places(of: expense.counted, within: -leeway...leeway, of: expense.date)
            let alike = places.filter { Likeness(rows[$0].name).isLike(Likeness(expense.bankText)) }
            return alike.map { Pair(first: rows.count + offset, second: $0) }
        }
    }
}

extension ExpensesModel {
    /// Those that may be twins of a file's rows.
    package func expenses(near days: ClosedRange<Day>) throws -> [Expense] {
        try expenses(onDays: days.lowerBound.number - TwinFinder.days...days.upperBound.number + TwinFinder.days).all()
    }
}
