import Foundation
import Household
import KeepsakeStore

extension ChecklistsModel {
    /// The name of the list that the first item makes.
    package static let firstListName = "To do"
    package static let listLimit = 1000
    package static let listNameLimit = 200

    /// Adds an empty list after the others. A blank name, or one that another list has, is refused.
    @discardableResult
    public func createList(_ name: String, icon: Checklist.Icon = .list, id: UUID = UUID()) throws -> Checklist {
        try store.transaction { transaction in
            let list = Checklist(id: id, name: try availableName(name, for: id), icon: try known(icon))
            guard try store.query(ChecklistStorage.lists).count() < Self.listLimit else {
                throw Refusal(.tooLarge, "There can be at most \(Self.listLimit.grouped) lists. Delete one first.")
            }
            transaction.name = "Created the list \(list.name.quoted)"
            try transaction.insert(list, into: ChecklistStorage.lists)
            return list
        }
    }

    /// Changes a list's name, its icon or whether it hides done items. Only the fields that `change` alters are saved.
    ///
    /// - Parameter isTyping: Whether this is one of a run of keystrokes, which are undone together.
    @discardableResult
    public func editList(
        _ id: Checklist.ID, isTyping: Bool = false, _ change: (inout Checklist) throws -> Void
    ) throws -> Checklist {
        try store.transaction { transaction in
            let old = try list(id)
            let new = try transaction.update(id, in: ChecklistStorage.lists) { list in
                try change(&list)
                if list.name != old.name { list.name = try availableName(list.name, for: id) }
                if list.icon != old.icon { list.icon = try known(list.icon) }
            }
            transaction.name = Self.describeEdit(from: old, to: new)
            transaction.isTyping = isTyping && old.icon == new.icon
            return new
        }
    }

    /// Gives a list another place among the lists.
    @discardableResult
    public func moveList(_ id: Checklist.ID, to place: Placement<Checklist.ID>) throws -> Checklist {
        try store.transaction { transaction in
            let list = try list(id)
            _ = try place.neighbour.map(self.list)
            transaction.name = "Moved the list \(list.name.quoted)"
            try transaction.move(id, in: ChecklistStorage.lists, to: place)
            return list
        }
    }

    /// Copies a list with its items, ticks and due days. The copy stands after it.
    @discardableResult
    public func duplicateList(_ id: Checklist.ID, as copyID: UUID = UUID()) throws -> Checklist {
        try store.transaction { transaction in
            let original = try list(id)
            transaction.name = "Duplicated \(original.name.quoted)"
            try createList(unusedName(like: original.name + " copy"), id: copyID)
            try transaction.move(copyID, in: ChecklistStorage.lists, to: .after(id))
            let originals = try items(in: id).all()
            let newIDs = Dictionary(originals.map { ($0.id, UUID()) }) { $1 }
            for var item in originals {
                item.id = newIDs[item.id] ?? UUID()
                item.listID = copyID
                item.parentID = item.parentID.flatMap { newIDs[$0] }
                try transaction.insert(item, into: ChecklistStorage.items)
            }
            return try transaction.update(copyID, in: ChecklistStorage.lists) {
                $0.icon = original.icon
                $0.hidesDone = original.hidesDone
            }
        }
    }

    /// Deletes a list with its items.
    @discardableResult
    public func deleteList(_ id: Checklist.ID) throws -> Checklist {
        try store.transaction { transaction in
            let name = try list(id).name.quoted
            transaction.name = "Deleted the list \(name)"
            for item in try items(in: id).all() { try transaction.remove(item.id, from: ChecklistStorage.items) }
            guard try items(in: id).count() == 0 else {
                throw Refusal(
                    .conflict,
                    "\(name) was kept, since it holds items that cannot be read. `keepsake check` shows them.")
            }
            return try transaction.remove(id, from: ChecklistStorage.lists)
        }
    }

    package func list(for destination: Destination) throws -> Checklist {
        switch destination.choice {
        case .first: try allLists().first ?? createList(Self.firstListName)
        case .list(let id): try list(id)
        case .named(let name): try findList(name) ?? createList(name)
        }
    }

    /// `name`, with a number after it if a list has that name already.
    func unusedName(like name: String) throws -> String {
        let taken = Set(try allLists().map { $0.name.lowercased() })
        let stem = String(name.unicodeScalars.prefix(Self.listNameLimit - 5))
        var candidate = name.unicodeScalars.count > Self.listNameLimit ? stem : name
        var number = 1
        while taken.contains(candidate.lowercased()) {
            number += 1
            candidate = "\(stem) \(number)"
        }
        return candidate
    }

    private func availableName(_ typed: String, for id: Checklist.ID) throws -> String {
        let name = try typed.asName(limit: Self.listNameLimit)
        if let other = try allLists().first(where: { $0.id != id && $0.name.isSameName(as: name) }) {
            throw Refusal(.conflict, "There is a list called \(other.name.quoted) already. Choose another name.")
        }
        return name
    }

    private func known(_ icon: Checklist.Icon) throws -> Checklist.Icon {
        guard Checklist.Icon.all.contains(icon) else {
            let names = Checklist.Icon.all.map(\.rawValue).joined(separator: ", ")
            throw Refusal(.invalid, "There is no icon \(icon.rawValue.quoted). Choose one of: \(names).")
        }
        return icon
    }

    private static func describeEdit(from old: Checklist, to new: Checklist) -> String {
        let name = new.name.quoted
        return switch (old.name != new.name, old.icon != new.icon, old.hidesDone != new.hidesDone) {
        case (true, false, false): "Renamed a list to \(name)"
        case (false, true, false): "Changed the icon of \(name)"
        case (false, false, true): "\(new.hidesDone ? "Hid" : "Showed") the done items of \(name)"
        default: "Edited the list \(name)"
        }
    }
}
