import Expenses
import Foundation
import Household
import KeepsakeStore

/// Finds the payments that an earlier import has added. Each earlier one answers for one repeat at most.
struct PaymentLedger {
    private typealias Page = (encoding: String, entries: [LedgerPage.Entry])

    /// Some banks count their ids from the start in each file, and a monthly payment would then meet its own.
    static let daysOfAReference = 21

    /// The accounts that there are. The pages of one that is gone count as those of none.
    var accounts: [Account] = [] {
        didSet { presentIDs = accounts.presentIDs }
    }

    private var presentIDs: [UUID: UUID] = [:]
    private let sources: [(source: LedgerPage.Source, pages: [Page])]
    private var claimed: Set<UUID> = []
    private var passedOver: Set<[UInt64]> = []

    init(store: Store) throws {
        sources = try store.query(LedgerPage.list).all().grouped(by: \.source).map { source, pages in
            (source, pages.map { ($0.encoding, $0.entries()) })
        }
    }

    /// Those of all expenses that it has noted.
    var expenseIDs: [UUID] { sources.flatMap(\.pages).flatMap(\.entries).map(\.expense) }

    /// All that was noted for this source.
    func entries(of source: LedgerPage.Source) -> [LedgerPage.Entry] {
        sources.filter { isOwn($0.source, source) }.flatMap(\.pages).flatMap(\.entries)
    }

    /// The expenses that were noted under an account.
    func expenseIDs(ofAccount id: UUID) -> Set<UUID> { Set(pages(ofAccount: id).flatMap(\.entries).map(\.expense)) }

    /// The expenses that files of one layout have brought or repeated.
    func expenseIDs(ofLayout layout: String) -> Set<UUID> {
        Set(sources.filter { $0.source.layout == layout }.flatMap(\.pages).flatMap(\.entries).map(\.expense))
    }

    /// Those that it has noted, numbered.
    func occurrences() -> LedgerPage.Occurrences {
        var occurrences = LedgerPage.Occurrences()
        for (source, pages) in sources { occurrences.add(pages.flatMap(\.entries), from: source, accounts: presentIDs) }
        return occurrences
    }

    func isClaimed(_ expense: UUID) -> Bool { claimed.contains(expense) }

    /// Whether most payments match an account's on the days that both cover, and how many rows those days have.
    func overlap(of payments: AccountPayments, with account: Account) -> (isMatch: Bool, sharedCount: Int) {
        let pages = pages(ofAccount: account.id)
        guard !pages.isEmpty else { return (false, 0) }
        let matches = matches(among: payments.offsets, of: payments.list, in: pages)
        let days = payments.offsets.map { payments.list.payments[$0].expense.date.number }
        // Two statements of one account may each have a part of the day on which they meet.
        let inner = Self.sharedCount(days, pages.flatMap(\.entries).map(\.day), margin: 1)
        return (Self.isOverlap(matches, of: payments.offsets, in: payments.list, with: pages), inner)
    }

    /// Keeps an expense that is known by its id from answering for another payment too.
    mutating func claim(_ expense: UUID) { claimed.insert(expense) }

    /// Keeps an entry from answering for any payment.
    mutating func passOver(_ entry: LedgerPage.Entry) { passedOver.insert([entry.marks.reference, entry.marks.row]) }

    /// The earlier expense of each payment that is a repeat, by its offset.
    mutating func repeats(among offsets: [Int], of list: PaymentList, from source: LedgerPage.Source) -> [Int: UUID] {
        var found: [Int: UUID] = [:]
        let own = sources.filter { isOwn($0.source, source) }
        let others = sources.filter { !isOwn($0.source, source) && mayBeSame($0.source, source) }
        for (earlier, pages) in own + others {
            let open = offsets.filter { found[$0] == nil }
            let matches = matches(among: open, of: list, in: pages)
            guard isOwn(earlier, source) || Self.isOverlap(matches, of: open, in: list, with: pages)
            else { continue }
            for (offset, entry) in matches {
                found[offset] = entry.expense
                claimed.insert(entry.expense)
            }
        }
        return found
    }

    private func accountID(of source: LedgerPage.Source) -> UUID? { source.accountID.flatMap { presentIDs[$0] } }

    private func pages(ofAccount id: UUID) -> [Page] {
        sources.filter { accountID(of: $0.source) == id }.flatMap(\.pages)
    }

    /// An account's number holds whatever the user calls the account. A layout holds only where there is no account.
    private func isOwn(_ earlier: LedgerPage.Source, _ source: LedgerPage.Source) -> Bool {
        guard let id = accountID(of: earlier), source.accountID != nil else { return earlier.name == source.name }
        return id == source.accountID || source.isAccount && earlier.name == source.name
    }

    /// Whether two sources, of which one has no account, may be one that was exported with other columns.
    private func mayBeSame(_ earlier: LedgerPage.Source, _ source: LedgerPage.Source) -> Bool {
        guard accountID(of: earlier) == nil || source.accountID == nil else { return false }
        guard [nil, earlier.givenName].contains(source.givenName) || source.accountID != nil else { return false }
        guard earlier.isAccount, source.isAccount else { return true }
        return AccountNumber(earlier.name).mayBeSame(as: AccountNumber(source.name))
    }

    /// Whether most payments match on the days that both cover. Two accounts share one only by chance.
    private static func isOverlap(
        _ matches: [Int: LedgerPage.Entry], of offsets: [Int], in list: PaymentList, with pages: [Page]
    ) -> Bool {
        let hasEqualRow = matches.contains { list.payments[$0.key].marks.row == $0.value.marks.row }
        guard matches.count > 1 || hasEqualRow else { return false }
        let days = offsets.map { list.payments[$0].expense.date.number }
        return matches.count * 2 > sharedCount(days, pages.flatMap(\.entries).map(\.day))
    }

    /// How many rows the sparser of two files has on the days that both cover, less some at either end.
    private static func sharedCount(_ days: [Int], _ others: [Int], margin: Int = 0) -> Int {
        func count(_ days: [Int], within others: [Int]) -> Int {
            guard let extent = others.extent else { return 0 }
            return days.count { $0 >= extent.lowerBound + margin && $0 <= extent.upperBound - margin }
        }
        return min(count(days, within: others), count(others, within: days))
    }

    /// The earlier entry for each offset that has one. The surest marks choose first.
    private func matches(among offsets: [Int], of list: PaymentList, in pages: [Page]) -> [Int: LedgerPage.Entry] {
        let otherwiseRead = pages.filter { $0.encoding != list.encoding }
        let rounds: [(mark: (PaymentMarks) -> UInt64, pages: [Page])] = [
            (\.row, pages), (\.gist, pages), (\.rowOutline, otherwiseRead), (\.gistOutline, otherwiseRead),
        ]
        var matches: [Int: LedgerPage.Entry] = [:]
        var taken: Set<UUID> = []
        for (mark, pages) in rounds where !pages.isEmpty {
            var waiting: [UInt64: [Int]] = [:]
            for offset in offsets.reversed() where matches[offset] == nil {
                waiting[mark(list.payments[offset].marks), default: []].append(offset)
            }
            for entry in pages.lazy.flatMap(\.entries) {
                guard let offset = waiting[mark(entry.marks)]?.last, Self.isNear(entry, list.payments[offset]),
                    isFree(entry), taken.insert(entry.expense).inserted
                else { continue }
                waiting[mark(entry.marks)]?.removeLast()
                matches[offset] = entry
            }
        }
        let outlined = matches.filter { offset, entry in
            entry.marks.gist != list.payments[offset].marks.gist && entry.marks.row != list.payments[offset].marks.row
        }
        let hasUnicode = ([list.encoding] + otherwiseRead.map(\.encoding)).contains { $0.hasPrefix("utf") }
        if hasUnicode, outlined.count == 1, let offset = outlined.keys.first, Self.hasNoOutline(list.payments[offset]) {
            matches[offset] = nil
        }
        return matches
    }

    /// Names in other scripts all look alike in outline. One such match alone does not show that a file was misread.
    private static func hasNoOutline(_ payment: Payment) -> Bool {
        !payment.expense.name.contains { $0.isASCII && $0.isLetter }
    }

    private func isFree(_ entry: LedgerPage.Entry) -> Bool {
        guard !claimed.contains(entry.expense) else { return false }
        return passedOver.isEmpty || !passedOver.contains([entry.marks.reference, entry.marks.row])
    }

    private static func isNear(_ entry: LedgerPage.Entry, _ payment: Payment) -> Bool {
        payment.marks.reference == 0 || abs(entry.day - payment.expense.date.number) <= daysOfAReference
    }
}
