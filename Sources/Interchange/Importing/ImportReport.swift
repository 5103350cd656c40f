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

    /// Something that was decided about the file, or has to be.
    package struct Choice: Encodable, Sendable {
        /// The option that corrects it.
        package let option: String
        package let title: String
        /// Nil if the file leaves it open.
        package let value: String?
        package let alternatives: [ImportOption.Alternative]

        package var label: String? { alternatives.first { $0.value == value }?.label ?? value }
    }

    package struct Group: Encodable, Sendable {
        package let app: String
        let noun: String
        package let title: String
        /// The container that received the records. Nil in a preview, and when nothing was added.
        package var id: UUID?
        package var added = 0
        /// The first of the new records.
        package var first: [Line] = []
        /// They are drawn only if they are shown.
        package var pictures: [@Sendable () -> Data?] = []

        enum CodingKeys: CodingKey {
            case app, noun, title, id, added, first
        }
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
    /// Lines that are no records, such as titles and totals.
    package let skipped: [Line]
    package var notes: [String]
    package let choices: [Choice]
    /// What must be settled before anything can be imported.
    package let question: String?

    init(of plan: ImportPlan, isDryRun: Bool) {
        file = plan.fileName
        format = plan.format
        self.isDryRun = isDryRun
        question = plan.question
        problems = plan.problems
        skipped = plan.skipped
        notes = plan.notes
        choices = plan.choices
    }

    /// Whether applying it changes anything that the user can see.
    package var addsAnything: Bool { !groups.isEmpty || added > 0 }

    mutating func summarize(streamed counts: (added: Int, known: Int)) {
        added = counts.added
        summary =
            (isDryRun ? "\(added.counting("new record")) to import" : "Imported \(added.counting("record"))")
            + (counts.known > 0 ? ", \(counts.known.grouped) known already" : "")
    }

    mutating func summarize(noun: String, skipsRepeats: Bool) {
        let counts =
            groups.isEmpty ? [(noun, 0)] : groups.grouped(by: \.noun).map { ($0, $1.map(\.added).reduce(0, +)) }
        let counted = counts.map { $1.counting(isDryRun ? "new \($0)" : $0) }.joined(separator: ", ")
        let first = isDryRun ? "\(counted) to import" : "Imported \(counted)"
        let repeated = repeats.isEmpty || !skipsRepeats ? nil : "\(repeats.count.grouped) imported before"
        let unread = problems.isEmpty ? nil : "\(problems.count.counting("entry", plural: "entries")) unreadable"
        summary = [first, repeated, unread].compactMap(\.self).joined(separator: ", ")
    }
}
