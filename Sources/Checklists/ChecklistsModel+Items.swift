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
    @discardableResult
    public func add(
        _ name: String, to destination: Destination = .firstList, due: Day? = nil, id: UUID = UUID()
    ) throws -> ChecklistItem {
        let name = try name.asName()
        return try store.transaction("Added \(name.quoted)") { transaction in
            let item = ChecklistItem(id: id, listID: try list(for: destination).id, name: name, due: due)
            try transaction.insert(item, into: ChecklistStorage.items)
            return item
        }
    }

    /// Adds an item for each line that is not blank, as one step.
    ///
    /// - Parameter firstID: The id of the first new item.
    @discardableResult
    public func addLines(
        _ text: String, to destination: Destination = .firstList, firstID: UUID = UUID()
    ) throws -> [ChecklistItem] {
        let lines = text.split(whereSeparator: \.isNewline).map(String.init).filter { !$0.isBlank }
        guard lines.count > 1 else { return [try add(lines.first ?? "", to: destination, id: firstID)] }
        guard lines.count <= Self.lineLimit else {
            throw Refusal(.tooLarge, "At most \(Self.lineLimit.grouped) lines can be added at once. Add them in parts.")
        }
        return try store.transaction("Added \(lines.count.counting("item"))") { transaction in
            let list = try list(for: destination)
            return try lines.enumerated().map { offset, line in
                let item = ChecklistItem(id: offset == 0 ? firstID : UUID(), listID: list.id, name: try line.asName())
                try transaction.insert(item, into: ChecklistStorage.items)
                return item
            }
        }
    }

    /// Changes an item's name, tick or due day. Only the fields that `change` alters are saved.
    ///
    /// - Parameter isTyping: Whether this is one of a run of keystrokes, which are undone together.
    @discardableResult
    public func edit(
        _ id: ChecklistItem.ID, isTyping: Bool = false, _ change: (inout ChecklistItem) throws -> Void
    ) throws -> ChecklistItem {
        try store.transaction { transaction in
            let old = try item(id)
            let new = try transaction.update(id, in: ChecklistStorage.items) { item in
                try change(&item)
                item.name = item.name == old.name ? old.name : try item.name.asName()
            }
            transaction.name = Self.describeEdit(from: old, to: new)
            transaction.isTyping = isTyping && old.due == new.due
            return new
        }
    }

    /// Ticks an item, or takes its tick away.
    @discardableResult
    public func setChecked(_ id: ChecklistItem.ID, to isChecked: Bool) throws -> ChecklistItem {
        try edit(id) { $0.isChecked = isChecked }
    }

    /// Gives an item another place in its list.
    @discardableResult
    public func move(_ id: ChecklistItem.ID, to place: Placement<ChecklistItem.ID>) throws -> ChecklistItem {
        try store.transaction { transaction in
            let item = try item(id)
            if let neighbour = try place.neighbour.map(self.item), neighbour.listID != item.listID {
                throw Refusal(
                    .invalid, "\(neighbour.name.quoted) is in another list. Choose an item of the same list.")
            }
            transaction.name = "Moved \(item.name.quoted)"
            try transaction.move(id, in: ChecklistStorage.items, to: place)
            return item
        }
    }

    /// Deletes an item.
    @discardableResult
    public func delete(_ id: ChecklistItem.ID) throws -> ChecklistItem {
        try store.transaction { transaction in
            transaction.name = "Deleted \(try item(id).name.quoted)"
            return try transaction.remove(id, from: ChecklistStorage.items)
        }
    }

    /// Deletes a list's ticked items, and returns how many there were.
    @discardableResult
    public func clearDone(in list: Checklist.ID) throws -> Int {
        try changeDoneItems(in: list, verb: "Cleared") { try $0.remove($1, from: ChecklistStorage.items) }
    }

    /// Takes every tick in a list away, and returns how many there were.
    @discardableResult
    public func uncheckAll(in list: Checklist.ID) throws -> Int {
        try changeDoneItems(in: list, verb: "Unchecked") { transaction, id in
            try transaction.update(id, in: ChecklistStorage.items) { $0.isChecked = false }
        }
    }

    private func changeDoneItems(
        in id: Checklist.ID, verb: String, _ change: (StoreTransaction, UUID) throws -> Void
    ) throws -> Int {
        try store.transaction { transaction in
            let list = try list(id)
            let done = try items(in: id, checked: true).all()
            transaction.name = "\(verb) \(done.count.counting("item")) in \(list.name.quoted)"
            for item in done { try change(transaction, item.id) }
            return done.count
        }
    }

    private static func describeEdit(from old: ChecklistItem, to new: ChecklistItem) -> String {
        let name = new.name.quoted
        return switch (old.name != new.name, old.isChecked != new.isChecked, old.due != new.due) {
        case (true, false, false): "Renamed an item to \(name)"
        case (false, true, false): "\(new.isChecked ? "Ticked" : "Unticked") \(name)"
        case (false, false, true): new.due.map { "Made \(name) due on \($0)" } ?? "Removed the due day of \(name)"
        default: "Edited \(name)"
        }
    }
}
