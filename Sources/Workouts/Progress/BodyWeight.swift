import Foundation
import Household
import KeepsakeStore

/// What the user weighed on one day.
public struct BodyWeight: Codable, Identifiable, Hashable, Sendable {
    /// The record's id.
    public internal(set) var id = UUID.unset
    /// The day.
    public internal(set) var day = Day.epoch
    /// The weight.
    public internal(set) var kilograms = 0.0
    package var personID: Person.ID?
}

extension BodyWeight: Personal {
    private static let range = 1.0...700

    /// The names are part of the stored format.
    package static let list = ListDefinition("body-weights", defaults: BodyWeight())
        .belonging(to: Person.list, by: \.personID, onDelete: .refuse)
        .indexed(by: byDay)
    fileprivate static let byDay = RecordIndex<BodyWeight, String>("day") { groupPrefix(of: $0.personID) }
        .sorted { $0.day.number }

    fileprivate static func checked(_ kilograms: Double) throws -> Double {
        guard range.contains(kilograms) else {
            throw Refusal(
                .invalid, "A body weight is from 1 to \(Int(range.upperBound)) kg. Write it as 72.5 or 160 lb.")
        }
        return kilograms
    }
}

package struct BodyWeightListing: Listing {
    private let weight: BodyWeight

    package init(_ weight: BodyWeight) { self.weight = weight }

    package static let schemaName = "BodyWeight"
    package static let columns: [Column<BodyWeightListing>] = [
        Column("id", \.weight.id), Column("day", \.weight.day), Column("kilograms", \.weight.kilograms),
    ]
}

extension WorkoutsModel {
    /// The user's weights, the oldest first.
    public func bodyWeights() -> RecordQuery<BodyWeight> {
        store.query(BodyWeight.list, where: BodyWeight.byDay, is: BodyWeight.groupPrefix(of: store.ownMark))
    }

    /// Logs the user's weight, by default for today. It replaces the one that the day has.
    @discardableResult
    public func logBodyWeight(kilograms: Double, on day: Day? = nil) throws -> BodyWeight {
        let day = day ?? context.today
        return try store.transaction("Logged the body weight of \(day)") { transaction in
            let newID = { try self.store.ownID(named: day.description, in: BodyWeight.list) }
            var weight = try bodyWeights(on: day).first() ?? BodyWeight(id: newID(), day: day, personID: store.ownMark)
            weight.kilograms = try BodyWeight.checked(kilograms)
            try transaction.upsert(weight, into: BodyWeight.list)
            return weight
        }
    }

    /// Deletes a day's weight.
    @discardableResult
    public func deleteBodyWeight(on day: Day) throws -> BodyWeight {
        try store.transaction("Deleted the body weight of \(day)") { transaction in
            try transaction.removeAll(bodyWeights(on: day)).first.found("weight")
        }
    }

    package func logBodyWeight(typed text: String, on day: String?) throws -> BodyWeight {
        try logBodyWeight(
            kilograms: weightUnit().kilograms(typed: text) ?? 0, on: day.map { try Day(typed: $0, in: context) })
    }

    private func bodyWeights(on day: Day) -> RecordQuery<BodyWeight> {
        store.query(
            BodyWeight.list, where: BodyWeight.byDay, is: BodyWeight.groupPrefix(of: store.ownMark), from: day.number,
            through: day.number)
    }
}
