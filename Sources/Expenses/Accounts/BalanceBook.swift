import Foundation
import Household
import KeepsakeStore

/// Works out one account's balance on any day, from the balances that are known and the expenses between them.
struct BalanceBook {
    /// What the bank or the user says that the account held at the end of a day.
    struct Checkpoint {
        let day: Day
        let balance: Money
        let isFromBank: Bool
        /// What was spent later on that day.
        var spentSince: Int64 = 0

        var atEndOfDay: Money { balance.subtracting(spentSince) }
    }

    let account: Account
    /// The oldest first.
    let statements: [AccountStatement]
    /// The oldest first.
    private(set) var checkpoints: [Checkpoint] = []

    private let store: ScopedStore
    private let sums: [Sums.OfAccount]
    /// Those in the account's currency, by month.
    private let months: [Int: Sums.OfAccount]

    init(of account: Account, model: ExpensesModel) throws {
        self.account = account
        store = model.store
        sums = try Sums.of(account: account.name, in: store.whole)
        let own = sums.filter { $0.amount.currency == account.currency }
        months = Dictionary(own.map { ($0.month, $0) }) { first, _ in first }
        statements = try model.statements(of: account.id).all().sorted { $0.lastDay < $1.lastDay }
        checkpoints = try findCheckpoints()
    }

    /// After all of its expenses.
    func balance() throws -> Money {
        let spent = months.values.reduce(0) { $0 &+ $1.amount.minorUnits }
        return try start(from: checkpoints.last).subtracting(spent)
    }

    /// At the end of a day, counted from the last balance that is known by then, or back from the first.
    func balance(on day: Day) throws -> Money {
        try start(from: checkpoints.last { $0.day <= day } ?? checkpoints.first).subtracting(spent(through: day))
    }

    /// What the account must have held before its first expense, for a checkpoint to be right.
    func start(from checkpoint: Checkpoint?) throws -> Money {
        guard let checkpoint else { return .zero(account.currency) }
        return try checkpoint.atEndOfDay.adding(spent(through: checkpoint.day))
    }

    /// The ends of the days that the statements' running balances give.
    func dailyCheckpoints() throws -> [Checkpoint] {
        let blobs = statements.filter { $0.closing?.currency == account.currency }.compactMap(\.dayBalances)
        let balances = try blobs.flatMap { try JSONDecoder().decode([DayBalance].self, from: store.data(of: $0)) }
        return balances.distinct(by: \.day).map { daily in
            Checkpoint(
                day: daily.day, balance: Money(minorUnits: daily.units, currency: account.currency), isFromBank: true)
        }
    }

    /// At the end of each month. Nil before anything is known of the account.
    func balances(in wanted: [Month]) throws -> [Money?] {
        let first =
            (Array(months.keys) + checkpoints.prefix(1).map { $0.day.adding(days: 1).monthNumber }).min() ?? .max
        return try wanted.map { $0.number < first ? nil : try balance(on: $0.lastDay) }
    }

    /// How many of its expenses have no amount in its currency.
    func uncountedCount() throws -> Int {
        let foreign = try sums.filter { $0.amount.currency != account.currency }.flatMap { try expenses(of: $0).all() }
        return foreign.filter { $0.amount(in: account.currency) == nil }.distinct(by: \.id).count
    }

    /// Its expenses between two days.
    func expenses(on days: ClosedRange<Day>) throws -> [Expense] {
        let wanted = months.values.filter {
            (days.lowerBound.monthNumber...days.upperBound.monthNumber).contains($0.month)
        }
        return try wanted.sorted { $0.month < $1.month }.flatMap { try expenses(of: $0).all() }.filter {
            days.contains($0.date)
        }
    }

    private func expenses(of sum: Sums.OfAccount) -> RecordQuery<Expense> {
        store.query(ExpenseStorage.expenses, where: Sums.byAccount, is: sum.group)
    }

    /// Whole months have their sums ready. Of the last one, the shorter part is added up.
    private func spent(through day: Day) throws -> Int64 {
        let before = months.values.reduce(0) { $1.month < day.monthNumber ? $0 &+ $1.amount.minorUnits : $0 }
        guard let month = months[day.monthNumber] else { return before }
        let part = day.day <= 15 ? 1...day.day : day.day + 1...32
        let sum = try store.query(ExpenseStorage.expenses, where: Sums.byAccount, is: month.group, in: part).sum()
        return before &+ (day.day <= 15 ? sum : month.amount.minorUnits &- sum)
    }

    /// A statement may start or end in the middle of a day, so a balance is passed over where another statement runs on.
    private func findCheckpoints() throws -> [Checkpoint] {
        let spans = statements.filter { $0.opening != nil && $0.closing != nil }.compactMap(\.days)
        let covered = Self.joining(spans) { end, start in start <= end }
        let isCovered = { (day: Day, next: Day) in covered.contains { $0.contains(day) && $0.contains(next) } }
        var found: [Checkpoint] = []
        for statement in statements {
            let isFromBank = statement.firstDay != nil
            if let opening = statement.opening, let first = statement.firstDay,
                !isCovered(first.adding(days: -1), first)
            {
                found.append(Checkpoint(day: first.adding(days: -1), balance: opening, isFromBank: true))
            }
            let last = statement.lastDay
            guard let closing = statement.closing, !isFromBank || !isCovered(last, last.adding(days: 1)) else {
                continue
            }
            let later = statement.laterIDs.compactMap { store.whole.readable($0, in: ExpenseStorage.expenses) }
            let pending = later.filter {
                expense in
                let isInStatement = isFromBank && expense.isImported == true
                return expense.account == account.name && expense.date == last && !isInStatement
            }
            let spentSince = pending.compactMap { $0.amount(in: account.currency) }.total(in: account.currency)
            found.append(
                Checkpoint(day: last, balance: closing, isFromBank: isFromBank, spentSince: spentSince.minorUnits))
        }
        return found.filter { $0.balance.currency == account.currency }.sorted { $0.day < $1.day }
    }

    /// The spans in order, with those made one of which the second starts soon enough after the first one's end.
    static func joining(
        _ spans: [ClosedRange<Day>], if isNear: (_ end: Day, _ start: Day) -> Bool
    ) -> [ClosedRange<Day>] {
        var joined: [ClosedRange<Day>] = []
        for span in spans.sorted(by: { $0.lowerBound < $1.lowerBound }) {
            if let last = joined.last, isNear(last.upperBound, span.lowerBound) {
                joined[joined.count - 1] = last.lowerBound...max(last.upperBound, span.upperBound)
            } else {
                joined.append(span)
            }
        }
        return joined
    }
}
