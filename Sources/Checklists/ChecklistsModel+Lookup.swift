import Foundation
import Household
import KeepsakeStore

/// Finds what someone names in a command or a URL.
extension ChecklistsModel {
    /// The list with this name, in any letter case, or this whole id.
    package func findList(_ nameOrID: String) throws -> Checklist? {
        let name = nameOrID.trimmingCharacters(in: .whitespaces)
        let lists = try allLists()
        return lists.first { $0.name == name }
            ?? lists.first { $0.name.isSameName(as: name) || $0.id == UUID(uuidString: name) }
    }

    package func list(named nameOrID: String) throws -> Checklist {
        if let list = try findList(nameOrID) { return list }
        let names = try allLists().prefix(20).map(\.name.quoted).joined(separator: ", ")
        throw Refusal(
            .notFound,
            "There is no list \(nameOrID.quoted). "
                + (names.isEmpty ? "There are no lists yet." : "There are: \(names)."))
    }

    /// The id of the one item whose id starts with `prefix`.
    package func itemID(startingWith prefix: String) throws -> ChecklistItem.ID {
        try store.ids(startingWith: prefix, in: ChecklistStorage.items, limit: 4)
            .only(startingWith: prefix, noun: "item", command: "todo list --all")
    }
}
