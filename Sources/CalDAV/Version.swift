import Checklists
import Foundation
import Household
import Interchange
import KeepsakeStore

/// What a file has said of an item at some time. Of the user's text it holds only digests.
struct Version: Codable, Hashable, Sendable {
    private var name = UUID.unset
    private var note = UUID.unset
    private var tags = UUID.unset
    private var parent = UUID.unset
    private var isDone = false
    private var day: Day?
    private var time: TimeOfDay?
    private var recurrence: Recurrence?
    private var reminders: [Reminder] = []
    private var priority: ChecklistItem.Priority?
    private(set) var triggers = UUID.unset
    /// What Keepsake does not use, by the keys of ``TodoFile/unused``.
    private(set) var unused: [String: UUID] = [:]

    init() {}

    init(of file: TodoFile) throws {
        let fields = try file.todo.fields()
        name = UUID(digestOf: [fields.name])
        note = UUID(digestOf: [fields.note])
        tags = UUID(digestOf: fields.tags)
        parent = UUID(digestOf: [fields.parentUID ?? ""])
        isDone = fields.isDone
        day = fields.due?.day
        time = fields.due?.time
        recurrence = fields.recurrence
        reminders = fields.reminders
        priority = fields.priority
        triggers = UUID(digestOf: file.todo.triggers.sorted())
        unused = file.unused.mapValues(UUID.init(digestOf:))
    }

    var due: DueTime? { day.map { DueTime($0, at: time) } }

    /// Its fields, as far as a comparison with these needs them: a text that differs is only some other text.
    func fields(comparedWith other: TodoFields) -> TodoFields {
        var fields = other
        if name != UUID(digestOf: [other.name]) { fields.name += "\0" }
        if note != UUID(digestOf: [other.note]) { fields.note += "\0" }
        if tags != UUID(digestOf: other.tags) { fields.tags.append("\0") }
        if parent != UUID(digestOf: [other.parentUID ?? ""]) { fields.parentUID = "\0" }
        fields.isDone = isDone
        fields.due = due
        fields.recurrence = recurrence
        fields.reminders = reminders
        fields.priority = priority
        return fields
    }
}

extension UUID {
    init(digestOf texts: [String]) {
        self = texts.allSatisfy(\.isEmpty) ? .unset : UUID(digestOf: Data(texts.joined(separator: "\n").utf8))
    }
}
