import Foundation
import Household
import KeepsakeStore

/// What the user has said about a file.
package struct ImportOptions: Sendable {
    /// Tells this file's records from equal ones of another origin.
    package var source: String?
    /// Whether to add records again that an earlier import has added.
    package var includesRepeats: Bool

    package init(source: String? = nil, includesRepeats: Bool = false) {
        self.source = source
        self.includesRepeats = includesRepeats
    }
}

/// What a file holds, ready to be added. Making it reads nothing from the store and holds no lock.
package struct ImportPlan: Sendable {
    /// Records that go into one container, such as a checklist.
    struct Group: Sendable {
        let title: String
        /// Finds or makes the container, given the one that an earlier import of this group used.
        let container: @Sendable (Store, Context, _ earlier: UUID?) throws -> UUID
        var records: [Record] = []
    }

    struct Record: Sendable {
        /// Where it stands in the file, such as "entry 3".
        let place: String
        let title: String
        /// What else the preview should say of it.
        var detail: String?
        /// What stays the same about it from one copy of the file to the next.
        let fingerprint: [String]
        /// The id that the file gives it.
        let ownID: UUID?
        let add: @Sendable (Store, Context, _ id: UUID, _ container: UUID) throws -> Void
    }

    /// What the format is called.
    let format: String
    /// The source of the records, unless the user names one.
    let layout: String
    /// What one record is called, such as "item".
    let noun: String
    /// Whether the store has a record of this plan's kind with an id.
    let isStored: @Sendable (Store, UUID) throws -> Bool

    var fileName = ""
    var groups: [Group] = []
    /// Entries that should have been records but could not be read.
    var problems: [ImportReport.Line] = []
    /// What the user should know, though nothing was left out.
    var notes: [String] = []
}
