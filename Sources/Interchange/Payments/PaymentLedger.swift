import Expenses
import Foundation
import Household
import KeepsakeStore

/// Finds the payments that an earlier import has added. Each earlier one answers for one repeat at most.
struct PaymentLedger {
    private typealias Page = (encoding: String, entries: [LedgerPage.Entry])

    /// Some banks count their ids from the start in each file, and a monthly payment would then meet its own.
    static let daysOfAReference = 21

    private let sources: [(source: LedgerPage.Source, pages: [Page])]
    private var claimed: Set<UUID> = []
    private var passedOver: Set<[UInt64]> = []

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

    /// Keeps an entry from answering for any payment.
    mutating func passOver(_ entry: LedgerPage.Entry) { passedOver.insert([entry.marks.reference, entry.marks.row]) }

    /// The earlier expense of each payment that is a repeat, by its offset.
    mutating func repeats(among offsets: [Int], of list: PaymentList, from source: LedgerPage.Source) -> [Int: UUID] {
        var found: [Int: UUID] = [:]
        let own = sources.filter { $0.source.name == source.name }
        let others = sources.filter { Self.mayBeSame($0.source, source) }
        for (earlier, pages) in own + others {
            let open = offsets.filter { found[$0] == nil }
            let matches = matches(among: open, of: list, in: pages)
            guard earlier.name == source.name || Self.isOverlap(matches, of: open, in: list, with: pages)
            else { continue }
            for (offset, entry) in matches {
                found[offset] = entry.expense
                claimed.insert(entry.expense)
            }
        }
        return found
    }

    /// Whether two sources may be one account, exported with other columns or read in another encoding.
    private static func mayBeSame(_ earlier: LedgerPage.Source, _ source: LedgerPage.Source) -> Bool {
        guard earlier.name != source.name else { return false }
        guard source.givenName == nil || source.givenName == earlier.givenName else { return false }
        guard earlier.isAccount, source.isAccount else { return true }
        let numbers = [earlier, source].map { $0.name.filter(\.isASCIIDigit) }
        // A name such as "Checking" says nothing against a number.
        guard numbers.allSatisfy({ $0.count >= 4 }) else {
            let isMisread = !source.name.isASCII && Digest(earlier.name).outline == Digest(source.name).outline
            return isMisread || numbers.contains { $0.count >= 4 }
        }
        // An IBAN or a bank's code may stand around an account's number, and a card's may be masked.
        return numbers[0].contains(numbers[1].suffix(7)) || numbers[1].contains(numbers[0].suffix(7))
    }

    /// Whether most payments match on the days that both cover. Two accounts share one only by chance.
    private static func isOverlap(
        _ matches: [Int: LedgerPage.Entry], of offsets: [Int], in list: PaymentList, with pages: [Page]
    ) -> Bool {
        let hasEqualRow = matches.contains { list.payments[$0.key].marks.row == $0.value.marks.row }
        guard matches.count > 1 || hasEqualRow else { return false }
        let days = offsets.map { list.payments[$0].expense.date.number }
        let earlierDays = pages.flatMap(\.entries).map(\.day)
        return matches.count * 2 > min(count(days, within: earlierDays), count(earlierDays, within: days))
    }

    private static func count(_ days: [Int], within others: [Int]) -> Int {
        guard let first = others.min(), let last = others.max() else { return 0 }
        return days.count(where: (first...last).contains)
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
