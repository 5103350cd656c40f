import Foundation
import Household

/// What an import did, or would do. Scripts rely on these fields.
package struct ImportReport: Encodable, Sendable {
    /// One entry of the file.
    package struct Line: Encodable, Sendable {
        package let place: String
        package let text: String
        package var detail: String?
    }

    package struct Group: Encodable, Sendable {
        package let title: String
        /// The container that received the records. Nil in a preview, and when nothing was added.
        package var id: UUID?
        package var added = 0
        /// The first of the new records.
        package var first: [Line] = []
    }

    static let previewLength = 8

    package let file: String
    package let format: String
    package let isDryRun: Bool
    package var summary = ""
    package var added = 0
    package var groups: [Group] = []
    /// Entries that an earlier import has added. They are skipped unless the user asks for them.
    package var repeats: [Line] = []
    /// Entries that could not be read.
    package var problems: [Line]
    package var notes: [String]

    /// Whether applying it changes anything that the user can see.
    package var addsAnything: Bool { !groups.isEmpty }

    mutating func summarize(noun: String, skipsRepeats: Bool) {
        let first = isDryRun ? "\(added.counting("new \(noun)")) to import" : "Imported \(added.counting(noun))"
        let repeated = repeats.isEmpty || !skipsRepeats ? nil : "\(repeats.count.grouped) imported before"
        let unread = problems.isEmpty ? nil : "\(problems.count.counting("entry", plural: "entries")) unreadable"
        summary = [first, repeated, unread].compactMap(\.self).joined(separator: ", ")
    }
}
