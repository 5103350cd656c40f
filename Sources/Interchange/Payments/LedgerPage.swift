import Expenses
import Foundation
import Household
import KeepsakeStore

/// Notes which payments of one import made which expenses. `docs/files.md` gives its format.
///
/// A page is a record like any other. So it outlives edits and deletes, and is undone with its import.
struct LedgerPage: Codable, Identifiable {
    /// Whose payments they are.
    struct Source: Codable, Hashable {
        var name = ""
        /// Whether the file itself named the account.
        var isAccount = false
        /// What the user called it.
        var givenName: String?
        /// The account that its payments went to.
        var accountID: UUID?
        var layout: String?
    }

    struct Entry {
        /// Unset for a deletion of what was never imported.
        var expense: UUID
        let day: Int
        let marks: PaymentMarks

        var isWithdrawal: Bool { marks.gist == 0 }
    }

    static let list = ListDefinition("import-payments", defaults: LedgerPage())
    private static let capacity = 500
    private static let entrySize = 72

    var id = UUID.unset
    var source = Source()
    /// The one in which the file was read.
    var encoding = ""
    /// A record for each entry would cost as much as the expenses themselves.
    private var packed = Data()
    /// The numbers of the expenses that are not the first of several equal payments. Nil if the store did not sync.
    var occurrences: [String: Int]?

    static func pages(of entries: [Entry], from source: Source, encoding: String) -> [LedgerPage] {
        stride(from: 0, to: entries.count, by: capacity).map { start in
            var bytes: [UInt8] = []
            for entry in entries[start...].prefix(capacity) { pack(entry, into: &bytes) }
            return LedgerPage(source: source, encoding: encoding, packed: Data(bytes))
        }
    }

    func entries() -> [Entry] {
        packed.withUnsafeBytes { bytes in
            (0..<bytes.count / Self.entrySize).map { number in
                let start = number * Self.entrySize
                func word(_ place: Int) -> UInt64 {
                    UInt64(littleEndian: bytes.loadUnaligned(fromByteOffset: start + 16 + place * 8, as: UInt64.self))
                }
                let marks = PaymentMarks(
                    row: word(1), rowOutline: word(2), gist: word(3), gistOutline: word(4), reference: word(5),
                    corrects: word(6))
                let expense = UUID(uuid: bytes.loadUnaligned(fromByteOffset: start, as: uuid_t.self))
                return Entry(expense: expense, day: Int(Int32(truncatingIfNeeded: word(0))), marks: marks)
            }
        }
    }

    mutating func replaceExpenses(_ new: [UUID: UUID]) {
        var bytes: [UInt8] = []
        for var entry in entries() {
            let kept = new[entry.expense] ?? entry.expense
            for mark in Mark.allCases {
                guard let number = occurrences?.removeValue(forKey: Self.key(of: entry.expense, by: mark)) else {
                    continue
                }
                occurrences?[Self.key(of: kept, by: mark)] = number
            }
            entry.expense = kept
            Self.pack(entry, into: &bytes)
        }
        packed = Data(bytes)
    }

    /// The same for the pages that two computers write of one statement.
    var contentName: String { "\(UUID(digestOf: packed)) \(source.name)" }

    private static func pack(_ entry: Entry, into bytes: inout [UInt8]) {
        withUnsafeBytes(of: entry.expense.uuid) { bytes += $0 }
        let marks = entry.marks
        let day = UInt64(truncatingIfNeeded: entry.day)
        for word in [day, marks.row, marks.rowOutline, marks.gist, marks.gistOutline, marks.reference, marks.corrects] {
            withUnsafeBytes(of: word.littleEndian) { bytes += $0 }
        }
    }
}

extension LedgerPage.Source {
    init(of payments: AccountPayments, givenName: String?, account: Account?) {
        let name = payments.label ?? givenName
        self.init(
            name: name ?? payments.list.layout, isAccount: payments.number != nil, givenName: givenName,
            accountID: account?.id, layout: payments.list.layout)
    }
}
