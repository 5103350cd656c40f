import Foundation
import Household
import KeepsakeStore

/// One thing to do.
public struct ChecklistItem: Codable, Identifiable, Hashable, Sendable {
    /// How much an item matters.
    public enum Priority: String, Codable, CaseIterable, Sendable {
        /// It can wait.
        case low
        /// It matters.
        case medium
        /// It comes first.
        case high
    }

    /// What was typed, while the meaning that was found in it can still be declined.
    package struct Typed: Codable, Hashable, Sendable {
        let text: String
        package let day: Day
    }

    /// The item's id, which never changes.
    public internal(set) var id = UUID.unset
    /// The list that it is in.
    public var listID = UUID.unset
    /// The item of the same list that it is a part of. There is one level of these.
    public var parentID: UUID?
    /// What is to be done, in one line.
    public var name = ""
    /// Whether it is done.
    public var isChecked = false
    /// The day by which it should be done.
    public var due: Day?
    /// The time on that day.
    public var time: TimeOfDay?
    /// How it comes back after it is ticked.
    public var recurrence: Recurrence?
    /// How much it matters.
    public var priority: Priority?
    /// Single words, without a `#`.
    public var tags: [String] = []
    /// The user's remarks.
    public var note = ""
    /// What a file said of it that Keepsake does not use, by format. An export in that format gives it back.
    package var kept: [String: [String]] = [:]
    package var typed: Typed?

    /// Whether it is still open after its due day.
    public func isOverdue(on today: Day) -> Bool { !isChecked && due.map { $0 < today } == true }

    /// An item that is in no list yet.
    package static func named(_ name: String) -> ChecklistItem { ChecklistItem(id: .unset, name: name) }

    /// This item within the app's rules for its own fields.
    package func checked() throws -> ChecklistItem {
        var item = self
        item.name = try name.asName()
        item.note = note.isEmpty ? "" : try note.asNote()
        let words = tags.flatMap { $0.unicodeScalars.split(whereSeparator: \.properties.isWhitespace) }
        let bare = words.map { word in String(word.drop { $0 == "#" }) }.filter { !$0.isBlank }
        item.tags = try bare.map { try $0.asName(limit: 100) }.distinct { $0.lowercased() }
        guard item.tags.count <= 100 else { throw Refusal(.tooLarge, "An item has at most 100 tags.") }
        if due == nil { item.time = nil }
        return item
    }
}
