import Foundation
import Household
import KeepsakeStore

/// What an import's rows and the stored expenses make of each other, so that each payment counts once.
///
/// Working it out writes nothing, so a preview shows just what an import does.
package struct Settlement {
    /// Two rows that go together.
    package struct Link {
        package enum State: String, Encodable, Sendable {
            case done, offered
            /// The user has said that they do not.
            case keptApart
        }

        /// What the user calls it, the same in the preview and in the import.
        package let key: String
        package let pairing: Pairing
        package let state: State
    }

    /// A monthly transfer shows its regularity within so many days.
    private static let reach = 130

    package private(set) var links: [Link] = []

    private let model: ExpensesModel
    /// The new ones first, and then the stored ones near their days.
    private var rows: [Expense]
    private let newCount: Int
    /// The places of the stored rows that this import has given their account.
    private let adopted: Range<Int>
    private var changed: Set<Int>
    private let home: Currency
    /// For each new row that has become a typed expense, that one's place.
    private var replaced: [Int: Int] = [:]
    private let offers: [UUID: Bool]
    private let keepsApart: (_ key: String) -> Bool

    /// - Parameters:
    ///   - adopted: Stored expenses as they are to be, now that their account is known.
    ///   - renaming: The stored expenses' accounts that the import gives another name.
    package init(
        new: [Expense], adopted: [Expense], renaming: [String: String], model: ExpensesModel,
        keepsApart: @escaping (_ key: String) -> Bool
    ) throws {
        self.model = model
        self.keepsApart = keepsApart
        rows = new
        newCount = new.count
        let storedOffers = try model.store.query(Offer.list).all()
        offers = Dictionary(storedOffers.map { ($0.id, $0.isDeclined) }) { first, _ in first }
        home = try model.currency()
        self.adopted = new.count..<new.count + adopted.distinct(by: \.id).count
        changed = Set(self.adopted)
        let days = new.lazy.filter { $0.isImported == true }.map(\.date.number) + adopted.map(\.date.number)
        guard let extent = days.extent else { return }
        let near = try model.expenses(onDays: extent.lowerBound - Self.reach...extent.upperBound + Self.reach).all()
        for var stored in (adopted + near).distinct(by: \.id) {
            stored.account = stored.account.map { renaming[$0] ?? $0 }
            rows.append(stored)
        }
    }

    /// How many of the new rows are added, and not matched.
    package var addedCount: Int { newCount - replaced.count }

    /// The new row at a place as it is stored. Nil if it has become a typed expense.
    package func added(at place: Int) -> Expense? { replaced[place] == nil ? rows[place] : nil }

    /// The id of the expense that stands for the new row at a place.
    package func id(at place: Int) -> UUID { rows[replaced[place] ?? place].id }

    /// - Parameters:
    ///   - foreignAmounts: What the new rows at these places cost abroad.
    ///   - importedEarlier: Of the expenses that do not say where they came from, those that an import has added.
    package mutating func matchTyped(foreignAmounts: [Int: Money], importedEarlier: Set<UUID>) {
        let typed = rows.indices.dropFirst(newCount).filter {
            !(rows[$0].isImported ?? importedEarlier.contains(rows[$0].id))
        }
        let finder = MatchFinder(rows: rows, foreignAmounts: foreignAmounts, isDeclined: isDeclined)
        let findings = finder.find(typed: typed, imported: (0..<newCount).filter { rows[$0].isImported == true })
        // Both of these are stored, and may have been kept on purpose.
        let earlier = finder.find(
            typed: Set(typed).subtracting(findings.sure.map(\.first)).sorted(), imported: Array(adopted))
        for pair in findings.sure where note(.match, pair.first, pair.second, isSure: true) {
            rows[pair.first] = rows[pair.first].joined(with: rows[pair.second], home: home)
            changed.insert(pair.first)
            replaced[pair.second] = pair.first
        }
        for pair in findings.likely + earlier.sure + earlier.likely {
            _ = note(.match, pair.first, pair.second, isSure: false)
        }
    }

    /// Offers the new rows at some places as stored ones that the bank has listed again.
    package mutating func offerTwins(_ twins: [(place: Int, stored: UUID)]) {
        guard !twins.isEmpty else { return }
        let places = Dictionary(rows.indices.dropFirst(newCount).map { (rows[$0].id, $0) }) { first, _ in first }
        for (place, id) in twins where replaced[place] == nil {
            if let stored = places[id] { _ = note(.match, stored, place, isSure: false) }
        }
    }

    package mutating func pairTransfers(between accounts: [Account]) {
        guard accounts.count > 1 else { return }
        let places = rows.indices.filter { replaced[$0] == nil }
        let findings = TransferFinder(rows: rows, places: places, accounts: accounts, isDeclined: isDeclined).find()
        let likely = findings.likely.filter { isFresh($0.first) || isFresh($0.second) }
        for pair in findings.sure where note(.transfer, pair.second, pair.first, isSure: true) {
            let (first, second) = (rows[pair.first].id, rows[pair.second].id)
            rows[pair.first].link(to: second)
            rows[pair.second].link(to: first)
            changed.formUnion([pair.first, pair.second])
        }
        for pair in likely { _ = note(.transfer, pair.second, pair.first, isSure: false) }
    }

    /// Saves all but the new rows themselves.
    package func save(in transaction: StoreTransaction) throws {
        for place in changed.sorted() where place >= newCount {
            try transaction.update(rows[place].id, in: ExpenseStorage.expenses) { $0 = rows[place] }
        }
        for link in links {
            let offer = Offer(link.pairing.kind, link.pairing.first, link.pairing.second)
            switch link.state {
            case .done: if offers[offer.id] != nil { try transaction.remove(offer.id, from: Offer.list) }
            case .offered: try transaction.upsert(offer, into: Offer.list)
            case .keptApart: try model.decline(offer, in: transaction)
            }
        }
    }

    private func isFresh(_ place: Int) -> Bool { place < newCount || changed.contains(place) }

    private func isDeclined(_ pair: Pair) -> Bool {
        guard !offers.isEmpty, min(pair.first, pair.second) >= newCount else { return false }
        return offers[Offer.id(of: rows[pair.first], rows[pair.second])] == true
    }

    /// Returns whether the two are to be made one.
    private mutating func note(_ kind: Pairing.Kind, _ first: Int, _ second: Int, isSure: Bool) -> Bool {
        let place = min(first, second)
        let key = kind.rawValue.prefix(1) + (place < newCount ? String(place + 1) : "-" + rows[place].id.short)
        var state = isSure ? Link.State.done : .offered
        if keepsApart(String(key)) { state = .keptApart }
        let pairing = Pairing(kind: kind, first: rows[first], second: rows[second])
        links.append(Link(key: String(key), pairing: pairing, state: state))
        return state == .done
    }
}
