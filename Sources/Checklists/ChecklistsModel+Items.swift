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

    /// Adds an item at the end of a list. A blank name is refused.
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
        var item = understanding ? ChecklistItem.understanding(try name.asName(), in: context) : .named(name)
        item.id = id
        item.due = due ?? item.due
        try more(&item)
        item = try item.validated()
        return try store.transaction("Added \(item.name.quoted)") { transaction in
            item.listID = try item.parentID.map(self.item)?.listID ?? list(for: destination).id
            try checkParent(of: item)
            try checkAssignee(of: item)
            try transaction.insert(item, into: ChecklistStorage.items)
            return item
        }
    }

    /// Adds an item for each line that is not blank, as one step.
    ///
    /// - Parameter firstID: The id of the first new item.
    @discardableResult
    public func addLines(
        _ text: String, to destination: Destination = .firstList, understanding: Bool = false, firstID: UUID = UUID()
    ) throws -> [ChecklistItem] {
        let lines = text.split(whereSeparator: \.isNewline).map(String.init).filter { !$0.isBlank }
        guard lines.count > 1 else {
            return [try add(lines.first ?? "", to: destination, understanding: understanding, id: firstID)]
        }
        guard lines.count <= Self.lineLimit else {
            throw Refusal(.tooLarge, "At most \(Self.lineLimit.grouped) lines can be added at once. Add them in parts.")
        }
        return try store.transaction("Added \(lines.count.counting("item"))") { _ in
            let list = try list(for: destination)
            return try lines.enumerated().map { offset, line in
                try add(line, to: .list(list.id), understanding: understanding, id: offset == 0 ? firstID : UUID())
            }
        }
    }

    /// Changes an item. Only the fields that `change` alters are saved.
    ///
    /// A tick moves a repeating item to its next day and opens its sub-items again. Any other item's sub-items are
    /// ticked with it, and they follow it to another list.
    ///
    /// - Parameter isTyping: Whether this is one of a run of keystrokes, which are undone together.
    @discardableResult
    public func edit(
        _ id: ChecklistItem.ID, isTyping: Bool = false, _ change: (inout ChecklistItem) throws -> Void
    ) throws -> ChecklistItem {
        try store.transaction { transaction in
            let old = try item(id)
            var isTicked = false
            let new = try transaction.update(id, in: ChecklistStorage.items) { item in
                try change(&item)
                guard item != old else { return }
                isTicked = item.isChecked && !old.isChecked
                item = try item.validated()
                item.typed = nil
                if item.due != old.due { item.recurrence?.dayOfMonth = nil }
                if try list(item.listID).id != old.listID, item.parentID == old.parentID { item.parentID = nil }
                if item.parentID != old.parentID { try checkParent(of: item) }
                if item.assigneeID != old.assigneeID { try checkAssignee(of: item) }
                guard isTicked, let next = item.recurrence?.advance(from: item.due, tickedOn: context.today) else {
                    return
                }
                item.due = next
                item.isChecked = false
            }
            if new.listID != old.listID { try transaction.move(id, in: ChecklistStorage.items, to: .last) }
            if isTicked || new.listID != old.listID {
                for subitem in try subitems(of: old) {
                    try transaction.update(subitem.id, in: ChecklistStorage.items) { subitem in
                        subitem.listID = new.listID
                        if isTicked { subitem.isChecked = new.isChecked }
                    }
                }
            }
            transaction.title = try describeEdit(from: old, to: new, isTicked: isTicked)
            transaction.isTyping = isTyping && old.due == new.due
            return new
        }
    }

    /// Changes an item unless its day is no longer `seenDue`, so that two ticks of one occurrence do not skip the next.
    package func edit(
        _ id: ChecklistItem.ID, seenDue: String?, isTyping: Bool, _ change: (inout ChecklistItem) throws -> Void
    ) throws -> ChecklistItem {
        try edit(id, isTyping: isTyping) { item in
            let due = item.due?.description ?? ""
            if seenDue == nil || seenDue == due { try change(&item) }
        }
    }

    /// Reads typed fields into an item. A time or a repeat gives an item without a day its first one.
    package func parse(_ texts: [String: String], into item: inout ChecklistItem) throws {
        try ChecklistItem.fields.parse(texts, into: &item, for: store)
        guard item.due == nil, texts["due"] == nil else { return }
        let hasNewTime = texts["time"] != nil && item.time != nil
        let hasNewRepeat = texts["repeat"] != nil && item.recurrence != nil
        if hasNewTime || hasNewRepeat { item.due = item.recurrence?.first(from: context.today) ?? context.today }
    }

    /// Declines what was understood of a typed item: all of the words become its name.
    @discardableResult
    public func keepAsTyped(_ id: ChecklistItem.ID) throws -> ChecklistItem {
        try edit(id) { item in
            guard let typed = item.typed else { return }
            item.forgetWhatWasUnderstood(of: typed.text)
        }
    }

    /// Ticks an item, or takes its tick away.
    @discardableResult
    public func setChecked(_ id: ChecklistItem.ID, to isChecked: Bool) throws -> ChecklistItem {
        try edit(id) { $0.isChecked = isChecked }
    }

    /// Deletes an item with its sub-items.
    @discardableResult
    public func delete(_ id: ChecklistItem.ID) throws -> ChecklistItem {
        try store.transaction { transaction in
            transaction.title = "Deleted \(try item(id).name.quoted)"
            for child in try subitems(of: item(id)) { try transaction.remove(child.id, from: ChecklistStorage.items) }
            return try transaction.remove(id, from: ChecklistStorage.items)
        }
    }

    /// Deletes a list's ticked items, and returns how many there were.
    @discardableResult
    public func clearDone(in list: Checklist.ID) throws -> Int {
        try changeDoneItems(in: list, title: { count, name in "Cleared \(count.counting("item")) in \(name.quoted)" }) {
            transaction, id in
            try transaction.remove(id, from: ChecklistStorage.items)
        }
    }

    /// Takes every tick in a list away, and returns how many there were.
    @discardableResult
    public func uncheckAll(in list: Checklist.ID) throws -> Int {
        try changeDoneItems(in: list, title: { count, name in "Unchecked \(count.counting("item")) in \(name.quoted)" })
        { transaction, id in
            try transaction.update(id, in: ChecklistStorage.items) { $0.isChecked = false }
        }
    }

    private func changeDoneItems(
        in id: Checklist.ID, title: (_ count: Int, _ list: String) -> Message,
        _ change: (StoreTransaction, UUID) throws -> Void
    ) throws -> Int {
        try store.transaction { transaction in
            let list = try list(id)
            let done = try items(in: id, checked: true).all()
            transaction.title = title(done.count, list.name)
            for item in done { try change(transaction, item.id) }
            return done.count
        }
    }

    private func checkAssignee(of item: ChecklistItem) throws {
        guard let id = item.assigneeID else { return }
        let person = try store.roster()[id].found("person")
        guard id != store.personID, case let list = try list(item.listID), list.isPrivate else { return }
        throw Refusal(
            .invalid, "\(person.name) cannot see \(list.name.quoted), which is private. Share it, or move the item.")
    }

    private func describeEdit(from old: ChecklistItem, to new: ChecklistItem, isTicked: Bool) throws -> Message {
        let name = new.name.quoted
        if isTicked, !new.isChecked, let next = new.due {
            let day = next.formatted(in: context) { $0.day().month(.abbreviated).year() }
            return "Ticked \(name), next due on \(day)"
        }
        if new.listID != old.listID { return "Moved \(name) to \(try list(new.listID).name.quoted)" }
        if new.assigneeID != old.assigneeID {
            guard let person = try store.roster()[new.assigneeID] else { return "Gave \(name) to nobody" }
            return "Gave \(name) to \(person.name)"
        }
        return switch (old.name != new.name, old.isChecked != new.isChecked, old.due != new.due) {
        case (true, false, false): "Renamed an item to \(name)"
        case (false, true, false): new.isChecked ? "Ticked \(name)" : "Unticked \(name)"
        case (false, false, true): new.due.map { "Made \(name) due on \($0)" } ?? "Removed the due day of \(name)"
        default: "Edited \(name)"
        }
    }
}
