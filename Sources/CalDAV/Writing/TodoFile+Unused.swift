import Checklists
import Foundation
import Household
import Interchange

/// What a file holds and Keepsake does not use.
extension TodoFile {
    private static let used = Set(
        "UID SUMMARY DESCRIPTION STATUS COMPLETED PERCENT-COMPLETE DUE DTSTART DURATION RRULE PRIORITY CATEGORIES RELATED-TO"
            .words)
    // No property has a name with a colon.
    private static let ownParts = ":parts"
    private static let occurrences = ":occurrences"

    /// The texts of its properties by name, of its other alarms, and of its occurrences.
    var unused: [String: [String]] {
        var groups = Dictionary(grouping: todo.part.lines.filter { !Self.used.contains($0.name) }, by: \.name)
            .mapValues { $0.map(\.value) }
        groups[Self.ownParts] = todo.otherParts.map(\.text)
        groups[Self.occurrences] = calendar.parts("VTODO").map(\.text)
        return groups.filter { !$0.value.isEmpty }
    }

    /// Whether it repeats in a way that Keepsake cannot follow.
    var hasOwnRule: Bool { todo.part["RRULE"] != nil && (try? todo.fields().recurrence) == nil }

    /// Takes in what other clients have changed since `base`, where this file has left that as it was.
    mutating func catchUp(with current: TodoFile, since base: Version) {
        let (own, theirs) = (unused, current.unused)
        let outdated = Set(own.keys).union(theirs.keys).filter { key in
            own[key] != theirs[key] && own[key].map(UUID.init(digestOf:)) == base.unused[key]
        }
        todo.part.replace(with: current.todo.part.lines.filter { outdated.contains($0.name) }) {
            outdated.contains($0.name)
        }
        if outdated.contains(Self.ownParts) {
            let old = Set(todo.otherParts)
            todo.part.parts = todo.part.parts.filter { !old.contains($0) } + current.todo.otherParts
        }
        if outdated.contains(Self.occurrences) {
            calendar.parts = calendar.parts.filter { $0.kind != "VTODO" } + current.calendar.parts("VTODO")
        }
    }
}
