import Expenses
import Foundation
import Household
import KeepsakeStore

/// Adds a plan's new payments as expenses, applies a bank's corrections, and notes both in the ledger.
struct PaymentImport {
    /// So many expenses are saved between two reports of progress.
    private static let batchSize = 25_000

    private let request: ImportRequest
    /// Nil in a preview.
    private let transaction: StoreTransaction?
    private var ledger: PaymentLedger
    private var seenIDs: Set<UUID> = []
    private var group = ImportReport.Group(app: "expenses", noun: "expense", title: "Expenses")
    private var expenses: [Expense] = []

    static func run(
        _ lists: [PaymentList], _ request: ImportRequest, in transaction: StoreTransaction?,
        report: inout ImportReport, progress: (Double) -> Void
    ) throws {
        guard !lists.isEmpty else { return }
        var run = PaymentImport(
            request: request, transaction: transaction, ledger: try PaymentLedger(store: request.store))
        for list in lists { try run.take(list, report: &report) }
        guard !run.expenses.isEmpty else { return }
        run.group.added = run.expenses.count
        report.groups.append(run.group)
        report.added += run.group.added
        guard let transaction else { return }
        try ExpenseIntake.prepare(for: run.expenses, in: request.store)
        for start in stride(from: 0, to: run.expenses.count, by: batchSize) {
            progress(Double(start) / Double(run.expenses.count))
            try transaction.insert(contentsOf: run.expenses[start...].prefix(batchSize), into: ExpenseStorage.expenses)
        }
    }

    private mutating func take(_ list: PaymentList, report: inout ImportReport) throws {
        let ids = try ownIDs(in: list)
        var additions: [(offset: Int, id: UUID)] = []
        for (account, offsets) in list.payments.indices.grouped(by: { list.payments[$0].account }) {
            let named = request.options.source
            let given = account ?? named
            let isAccount = account != nil && list.payments[offsets[0]].isAccountSure
            let source = LedgerPage.Source(
                name: given ?? list.layout, isAccount: isAccount, givenName: named)
            let sorting = PaymentSorting(offsets, of: list, from: source, stored: ids.stored, ledger: &ledger)
            var unused = Self.newIDs(count: request.options.includesRepeats ? offsets.count : sorting.new.count)
                .makeIterator()
            func withID(_ offset: Int) -> (offset: Int, id: UUID) {
                (offset, ids.free.contains(offset) ? list.payments[offset].expense.id : unused.next() ?? UUID())
            }
            let new = sorting.new.map(withID)
            additions += new
            if request.options.includesRepeats {
                additions += sorting.repeats.filter { list.payments[$0].correction != .deletes }.map(withID)
            }
            report.repeats += sorting.repeats.map { list.payments[$0].line() }
            report.skipped += sorting.outdated.map {
                list.payments[$0].line(saying: "The bank has corrected it since.")
            }
            for (offset, id) in sorting.corrections { try correct(id, by: list.payments[offset], report: &report) }

            let corrected = sorting.corrections.map { (offset: $0.offset, id: $0.expense ?? .unset) }
            try note(new + sorting.unnoted + corrected, of: list, from: source)
        }
        for (offset, id) in additions.sorted(by: { $0.offset < $1.offset }) {
            let payment = list.payments[offset]
            expenses.append(ExpenseIntake.identifying(payment.expense, as: id))
            if group.first.count < ImportReport.previewLength {
                group.first.append(payment.line(detailedIn: request.context.locale))
            }
        }
    }

    /// Random ones of version 4. They ascend, since the store then adds to the end of its index and not all over it.
    private static func newIDs(count: Int) -> [UUID] {
        // `UUID()` opens a file for each.
        (0..<count).map { _ in UInt128.random(in: .min ... .max) }.sorted().map { number in
            var bytes = withUnsafeBytes(of: number.bigEndian) { $0.loadUnaligned(as: uuid_t.self) }
            bytes.6 = bytes.6 & 0x0F | 0x40
            bytes.8 = bytes.8 & 0x3F | 0x80
            return UUID(uuid: bytes)
        }
    }

    /// The offsets of the payments whose own ids the store has, and of those whose ids are free to use.
    private mutating func ownIDs(in list: PaymentList) throws -> (stored: Set<Int>, free: Set<Int>) {
        var stored: Set<Int> = []
        var free: Set<Int> = []
        for (offset, payment) in list.payments.enumerated() {
            guard let id = payment.ownID, seenIDs.insert(id).inserted else { continue }
            if try request.store.contains(id, in: ExpenseStorage.expenses) {
                stored.insert(offset)
                ledger.claim(id)
            } else {
                free.insert(offset)
            }
        }
        return (stored, free)
    }

    private func correct(_ id: UUID?, by payment: Payment, report: inout ImportReport) throws {
        guard let id, let old = try request.store.record(id, in: ExpenseStorage.expenses) else {
            return report.skipped.append(payment.line(saying: "It corrects an expense that is not here."))
        }
        let locale = request.context.locale
        let before = "\(old.name.quoted) (\(old.preview(in: locale)))"
        report.corrected += 1
        if payment.correction == .deletes {
            report.notes.append("The bank withdraws \(before).")
            try transaction?.remove(id, from: ExpenseStorage.expenses)
        } else {
            report.notes.append("The bank corrects \(before) to \(payment.expense.preview(in: locale)).")
            try transaction?.update(id, in: ExpenseStorage.expenses) { ExpenseIntake.correct(&$0, to: payment.expense) }
        }
    }

    private func note(_ made: [(offset: Int, id: UUID)], of list: PaymentList, from source: LedgerPage.Source) throws {
        guard let transaction, !made.isEmpty else { return }
        let entries = made.map { offset, id in
            let payment = list.payments[offset]
            return LedgerPage.Entry(expense: id, day: payment.expense.date.number, marks: payment.marks)
        }
        let pages = LedgerPage.pages(of: entries, from: source, encoding: list.encoding)
        try transaction.insert(contentsOf: pages, into: LedgerPage.list)
    }
}

extension Payment {
    fileprivate func line(detailedIn locale: Locale? = nil) -> ImportReport.Line {
        let detail = locale.map { Message(verbatim: expense.preview(in: $0)) }
        return ImportReport.Line(place: place, text: Message(verbatim: expense.name), detail: detail)
    }

    fileprivate func line(saying reason: Message) -> ImportReport.Line {
        ImportReport.Line(place: place, text: reason, detail: expense.name.quoted)
    }
}

extension Expense {
    fileprivate func preview(in locale: Locale) -> String {
        let money = amount.magnitude.formatted(in: locale) + (amount.minorUnits < 0 ? " in" : " out")
        return [date.description, money, category].sentence() ?? ""
    }
}
