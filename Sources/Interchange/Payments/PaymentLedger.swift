import Expenses
import Foundation
import Household
import KeepsakeStore

/// Finds the payments that an earlier import has added. Each earlier one answers for one repeat at most.
struct PaymentLedger {
    private typealias Page = (encoding: String, entries: [LedgerPage.Entry])

    /// Some banks count their ids from the start in each file, and a monthly payment would then meet its own.
    private static let daysOfAReference = 21

    private let sources: [(source: LedgerPage.Source, pages: [Page])]
    private var claimed: Set<UUID> = []

    init(store: Store) throws {
        sources = try store.query(LedgerPage.list).all().grouped(by: \.source).map { source, pages in
            (source, pages.map { ($0.encoding, $0.entries()) })
        }
    }

    /// All that was noted for this source.
    func entries(of source: LedgerPage.Source) -> [LedgerPage.Entry] {
        sources.filter { $0.source.name == source.name }.flatMap(\.pages).flatMap(\.entries)
    }

    /// Keeps an expense that is known by its id from answering for another payment too.
    mutating func claim(_ expense: UUID) { claimed.insert(expense) }

    /// The offsets of the payments that are repeats.
    ///
    /// - Parameter isSetApart: Whether the user named the source, which tells it from all others.
    mutating func repeats(
        among offsets: [Int], of list: PaymentList, from source: LedgerPage.Source, isSetApart: Bool
    ) -> Set<Int> {
        var found: Set<Int> = []
        let own = sources.filter { $0.source.name == source.name }
        let others = sources.filter { !isSetApart && Self.mayBeSame($0.source, source) }
        for (earlier, pages) in own + others {
            let open = offsets.filter { !found.contains($0) }
            let matches = matches(among: open, of: list, in: pages)
            guard earlier.name == source.name || Self.isOverlap(matches.count, of: open, in: list, with: pages)
            else { continue }
            found.formUnion(matches.keys)
            claimed.formUnion(matches.values)
        }
        return found
    }

    /// Whether two sources may be one account, exported with other columns or read in another encoding.
    private static func mayBeSame(_ earlier: LedgerPage.Source, _ source: LedgerPage.Source) -> Bool {
        guard earlier.name != source.name else { return false }
        guard earlier.isAccount, source.isAccount else { return true }
        return !source.name.isASCII && Digest(earlier.name).outline == Digest(source.name).outline
    }

    /// Whether most payments match on the days that both cover. Two accounts share one only by chance.
    private static func isOverlap(
        _ matchCount: Int, of offsets: [Int], in list: PaymentList, with pages: [Page]
    ) -> Bool {
        guard matchCount > 0 else { return false }
        let days = offsets.map { list.payments[$0].expense.date.number }
        let earlierDays = pages.flatMap(\.entries).map(\.day)
        return matchCount * 2 > min(count(days, within: earlierDays), count(earlierDays, within: days))
    }

    private static func count(_ days: [Int], within others: [Int]) -> Int {
        guard let first = others.min(), let last = others.max() else { return 0 }
        return days.count(where: (first...last).contains)
    }

    /// The earlier expense for each offset that has one. The surest marks choose first.
    private func matches(among offsets: [Int], of list: PaymentList, in pages: [Page]) -> [Int: UUID] {
        let otherwiseRead = pages.filter { $0.encoding != list.encoding }
        let rounds: [(mark: (PaymentMarks) -> UInt64, pages: [Page])] = [
            (\.row, pages), (\.gist, pages), (\.rowOutline, otherwiseRead), (\.gistOutline, otherwiseRead),
        ]
        var matches: [Int: UUID] = [:]
        var taken: Set<UUID> = []
        for (mark, pages) in rounds where !pages.isEmpty {
            var waiting: [UInt64: [Int]] = [:]
            for offset in offsets.reversed() where matches[offset] == nil {
                waiting[mark(list.payments[offset].marks), default: []].append(offset)
            }
            for entry in pages.lazy.flatMap(\.entries) {
                guard let offset = waiting[mark(entry.marks)]?.last, Self.isNear(entry, list.payments[offset]),
                    !claimed.contains(entry.expense), taken.insert(entry.expense).inserted
                else { continue }
                waiting[mark(entry.marks)]?.removeLast()
                matches[offset] = entry.expense
            }
        }
        return matches
    }

    private static func isNear(_ entry: LedgerPage.Entry, _ payment: Payment) -> Bool {
        payment.marks.reference == 0 || abs(entry.day - payment.expense.date.number) <= daysOfAReference
    }
}
