import Foundation
import Household
import KeepsakeStore

extension ChecklistsModel {
    /// The most lines that one paste may have.
    package static let lineLimit = 10_000

    /// The list that a new item goes into.
    public struct Destination: Sendable {
        enum Choice {
            case first
            case list(Checklist.ID)
            case named(String)
        }

        let choice: Choice

        /// The first list, which is made if there is none yet.
        public static let firstList = Destination(choice: .first)
        /// The list with this id.
        public static func list(_ id: Checklist.ID) -> Destination { Destination(choice: .list(id)) }
        /// The list with this name, in any letter case, which is made if there is none.
        public static func named(_ name: String) -> Destination { Destination(choice: .named(name)) }
    }

    /// How typed lines become items.
    package struct Typing: Sendable {
        package static let literal = Typing(understands: false)

        /// Whether words such as "tomorrow" set an item's fields.
        package var understands = true
        /// The day of an item that names none.
        package var due: Day?
        /// What the clock showed as they were typed, if that was not just now.
        package var time: TimeOfDay?
        /// Whether a ticked item of the same name is opened again, in place of a new one.
        package var reopens = false

        package init(understands: Bool = true) { self.understands = understands }
    }

    /// Adds an item at the end of a list, in the section that its name last had there. A blank name is refused.
    ///
    /// - Parameters:
    ///   - understanding: Whether words such as "tomorrow at 5pm", "every monday", `#tag` and `!` set its fields.
    ///   - more: Sets other fields.
    @discardableResult
    public func add(
        _ name: String, to destination: Destination = .firstList, due: Day? = nil, understanding: Bool = false,
        id: UUID = UUID(),
        more: (inout ChecklistItem) throws -> Void = { _ in }
    ) throws -> ChecklistItem {
        var item = try draft(name, as: Typing(understands: understanding), id: id)
        item.due = due ?? item.due
        try more(&item)
        return try add(item, to: destination)
    }

    /// Adds an item for each line that is not blank, as one step.
    ///
    /// - Parameter firstID: The id of the first new item.
    @discardableResult
    public func addLines(
        _ text: String, to destination: Destination = .firstList, understanding: Bool = false, firstID: UUID = UUID()
    ) throws -> [ChecklistItem] {
        try addLines(text, to: destination, as: Typing(understands: understanding), firstID: firstID)
    }

    /// The item that a line would make, to show while it is typed. Nothing is saved.
    public func preview(_ line: String) throws -> ChecklistItem { try draft(line, as: Typing()).validated() }

    /// Up to `limit` items of a list whose names start with what has been typed, each name once.
    public func suggestions(for text: String, in list: Checklist.ID, limit: Int = 4) throws -> [ChecklistItem] {
        guard !text.isBlank else { return [] }
        let start = " " + text.trimmed.nameKey
        let matches = items(in: list).matching(text).where { (" " + $0.name.nameKey).contains(start) }
        let latest = try matches.reversed().limit(50).all()
        let openFirst = latest.filter { !$0.isChecked } + latest.filter(\.isChecked)
        let shortestFirst = openFirst.distinct(by: \.name.nameKey).sorted { $0.name.count < $1.name.count }
        return Array(shortestFirst.prefix(max(limit, 0)))
    }

    package func draft(_ line: String, as typing: Typing, id: UUID = UUID()) throws -> ChecklistItem {
        var item = ChecklistItem.named(line)
        if typing.understands {
            item = try .understanding(line.asName(), in: context, now: typing.time ?? context.now)
        }
        item.id = id
        item.due = item.due ?? typing.due
        return item
    }

    /// - Parameter section: The name of its section, which is made if it is new.
    @discardableResult
    package func add(
        _ draft: ChecklistItem, to destination: Destination, section: String? = nil, reopening: Bool = false
    ) throws -> ChecklistItem {
        var item = try draft.validated()
        return try store.transaction { transaction in
            item.listID = try item.parentID.map(self.item)?.listID ?? list(for: destination).id
            if reopening, let done = try tickedNamesake(of: item) { return try reopen(done, as: item, in: section) }
            transaction.title = "Added \(item.name.quoted)"
            if let section { item.sectionID = try sectionID(named: section, in: item.listID) }
            try checkParent(of: item)
            try checkAssignee(of: item)
            try settleSection(of: &item, replacing: nil)
            try transaction.insert(item, into: ChecklistStorage.items)
            return item
        }
    }

    package func addLines(
        _ text: String, to destination: Destination, as typing: Typing, firstID: UUID
    ) throws -> [ChecklistItem] {
        let lines = text.split(whereSeparator: \.isNewline).map(String.init).filter { !$0.isBlank }
        guard lines.count > 1 else {
            let item = try draft(lines.first ?? "", as: typing, id: firstID)
            return [try add(item, to: destination, reopening: typing.reopens)]
        }
        guard lines.count <= Self.lineLimit else {
            throw Refusal(.tooLarge, "At most \(Self.lineLimit.grouped) lines can be added at once. Add them in parts.")
        }
        return try store.transaction("Added \(lines.count.counting("item"))") { _ in
            let list = try list(for: destination)
            // One pass finds the few lines that are worth a search.
            let done = typing.reopens ? Set(try items(in: list.id, checked: true).all().map(\.name.nameKey)) : []
            return try lines.enumerated().map { offset, line in
                let item = try draft(line, as: typing, id: offset == 0 ? firstID : UUID())
                return try add(item, to: .list(list.id), reopening: done.contains(item.name.trimmed.nameKey))
            }
        }
    }

    /// The items of a list that have this name, in any letter case.
    package func items(named name: String, in list: Checklist.ID) throws -> [ChecklistItem] {
        let hasWords = name.contains { $0.isLetter || $0.isNumber }
        return try items(in: list).matching(hasWords ? name : "").where { $0.name.nameKey == name.nameKey }.all()
    }

    /// A sub-item is a part of another job, and is left.
    private func tickedNamesake(of item: ChecklistItem) throws -> ChecklistItem? {
        guard item.parentID == nil, try items(in: item.listID, checked: true).count() > 0 else { return nil }
        return try items(named: item.name, in: item.listID).last { $0.isChecked && $0.parentID == nil }
    }

    /// Its old day would make it overdue, so its dates are those that were typed now.
    private func reopen(_ done: ChecklistItem, as typed: ChecklistItem, in section: String?) throws -> ChecklistItem {
        try store.transaction("Opened \(done.name.quoted) again") { _ in
            try edit(done.id) { item in
                item.isChecked = false
                item.dueTime = typed.dueTime
                item.recurrence = typed.recurrence
                item.reminders = typed.reminders
                item.priority = typed.priority ?? item.priority
                item.assigneeID = typed.assigneeID ?? item.assigneeID
                item.tags += typed.tags
                if !typed.note.isEmpty { item.note = [item.note, typed.note].sentence(separator: "\n") ?? "" }
                if let section { item.sectionID = try sectionID(named: section, in: item.listID) }
            }
        }
    }
}
