import Foundation
import Household
import KeepsakeStore

/// Which of several synced computers sends a person's reminders, so that none rings twice.
struct RingingPlace: Codable, Identifiable, Equatable {
    /// The name is part of the stored format.
    static let list = ListDefinition("reminder-computers", defaults: RingingPlace()).mergingQuietly()

    /// The person's.
    var id = UUID.unset
    var computerID = UUID.unset
}

extension HouseholdModel {
    /// Nil if no computer has taken on the asker's reminders.
    package func ringingComputer() -> UUID? { store.whole.readable(store.personID, in: RingingPlace.list)?.computerID }

    /// Has the asker's reminders sent by a computer, or with nil by any that takes them on. No undo takes that back.
    package func ring(from computer: UUID?) throws {
        guard ringingComputer() != computer else { return }
        let person = store.personID
        try store.whole.acting(as: Store.syncDevice).transaction { transaction in
            transaction.title = "Chose the computer that sends reminders"
            if let computer {
                try transaction.upsert(RingingPlace(id: person, computerID: computer), into: RingingPlace.list)
            } else {
                try transaction.remove(person, from: RingingPlace.list)
            }
        }
    }
}
