import Checklists
import Foundation
import Household
import KeepsakeStore

extension CommandSection {
    static let checklists = CommandSection(
        commands: Command.todo + Command.todoViews + Command.todoLists + Command.todoSections,
        shownBy: [ChecklistStorage.items.name: "todo list --all"])
}

extension Command {
    fileprivate static let todo = [
        add, check("done", to: true), check("undone", to: false), skip, edit, editMany, move, remove, removeMany,
    ]

    private static let id = Argument(name: "ID", help: "The item's id, or enough of its start to tell it from others")
    private static let name = Argument(name: "NAME", help: "What is to be done")
    private static let newList = Option(name: "--list", value: "L", help: "The list, made if it is new. Else the first")
    private static let otherList = Option(name: "--list", value: "L", help: "Move it to this list, made if it is new")
    private static let literal = Option(
        name: "--literal", help: "Take words such as tomorrow or #tag as a part of the name")
    private static let parent = Option(name: "--parent", value: "ID", help: "The item that it is a part of, or none")
    private static let fields = ChecklistItem.fields.parameters
    private static let section = Option(Parameter.section)
    private static let reopen = Option(name: "--reopen", help: "Open a ticked item of that name in place of a new one")
    private static let editOptions = fields.options() + [otherList, section, parent]
    private static let manyOptions = fields.except("name").options() + [otherList, section]
    private static let ids = Argument(name: "ID", help: "The items' ids, or enough of their starts", isRepeated: true)
    private static let before = Option(name: "--before", value: "ID", help: "The item that is to follow it")
    private static let after = Option(name: "--after", value: "ID", help: "The item that it is to follow")

    private static let add = Command(
        "todo add", "Add an item", arguments: [name],
        options: [newList, section, literal, reopen] + fields.options(except: [name]) + [parent],
        examples: [#"todo add "Buy milk""#, #"todo add "Bins out every monday at 7pm #home" --list Chores"#]
    ) { call in
        let model = try call.checklists()
        var draft = try model.draft(call[name], as: .init(understands: !call.has(literal)))
        try apply(call, to: &draft)
        let item = try model.add(
            draft, to: call[newList].map { .named($0) } ?? .firstList, section: call[section],
            reopening: call.has(reopen))
        let listing = try model.listing(of: item)
        let list = listing.list.name.quoted
        let deed: Message =
            item.id == draft.id ? "Added \(item.name.quoted) to \(list)" : "Opened \(item.name.quoted) in \(list) again"
        try call.show(listing, or: "\(deed) (\(item.id.short))\(details(of: listing))")
    }

    private static func check(_ word: String, to isChecked: Bool) -> Command {
        Command(
            "todo \(word)", isChecked ? "Tick an item" : "Take an item's tick away", arguments: [id],
            examples: ["todo \(word) 3f2a"]
        ) { call in
            try change(isChecked ? "Ticked" : "Unticked", call) { model, id in try model.setChecked(id, to: isChecked) }
        }
    }

    private static let edit = Command(
        "todo edit", "Change an item, or move it to another list", arguments: [id],
        options: editOptions,
        examples: [#"todo edit 3f2a --name "Buy oat milk""#, "todo edit 3f2a --due none"]
    ) { call in
        guard editOptions.contains(where: call.has) else {
            throw call.usageError("Give a field to change, such as --name or --due.")
        }
        try change("Saved", call) { model, id in try model.edit(id) { try applyEdit(call, to: &$0) } }
    }

    private static let editMany = Command(
        "todo edit-many", "Move, date or change several items", arguments: [ids], options: manyOptions,
        examples: ["todo edit-many 3f2a 91c0 --due tomorrow"]
    ) { call in
        guard manyOptions.contains(where: call.has) else {
            throw call.usageError("Give a field to change, such as --list or --due.")
        }
        let model = try call.checklists()
        let items = try model.edit(all: call.repeatedValues.map(model.itemID)) { try applyEdit(call, to: &$0) }
        try call.show(items.map(model.listing(of:)), or: "Saved \(items.count.counting("item"))")
    }

    private static let skip = Command(
        "todo skip", "Move a repeating item to its next day without a tick", arguments: [id],
        examples: ["todo skip 3f2a"]
    ) { call in
        try change("Skipped", call) { model, id in try model.skip(id) }
    }

    private static func applyEdit(_ call: Call, to item: inout ChecklistItem) throws {
        let model = try call.checklists()
        if let name = call[otherList] { item.listID = try model.list(for: .named(name)).id }
        if let name = call[section] { item.sectionID = try model.sectionID(named: name, in: item.listID) }
        try apply(call, to: &item)
    }

    private static func apply(_ call: Call, to item: inout ChecklistItem) throws {
        try call.checklists().parse(call.texts(of: fields), into: &item)
        if let prefix = call[parent] {
            item.parentID = prefix == "none" ? nil : try call.checklists().itemID(startingWith: prefix)
        }
    }

    private static let move = Command(
        "todo move", "Move an item within its list", arguments: [id], options: [before, after],
        examples: ["todo move 3f2a --before 91c0"]
    ) { call in
        let place = try call.placement(before: before, after: after) { try call.checklists().itemID(startingWith: $0) }
        try change("Moved", call) { model, id in try model.move(id, to: place) }
    }

    private static let remove = Command("todo rm", "Delete an item", arguments: [id], examples: ["todo rm 3f2a"]) {
        call in
        try change("Deleted", call) { model, id in try model.delete(id) }
    }

    private static let removeMany = Command(
        "todo rm-many", "Delete several items", arguments: [ids], examples: ["todo rm-many 3f2a 91c0"]
    ) { call in
        let model = try call.checklists()
        let count = try model.delete(all: call.repeatedValues.map(model.itemID))
        try call.show(["count": count], or: "Deleted \(count.counting("item"))")
    }

    private static func change(
        _ verb: String, _ call: Call, action: (ChecklistsModel, UUID) throws -> ChecklistItem
    ) throws {
        let model = try call.checklists()
        let item = try action(model, model.itemID(startingWith: call[id]))
        let listing = try model.listing(of: item)
        try call.show(listing, or: "\(verb) \(item.name.quoted)\(details(of: listing))")
    }

    private static func details(of listing: ItemListing) -> String {
        guard let details = listing.details() else { return "" }
        return ": \(details)"
    }
}

extension Call {
    func checklists() throws -> ChecklistsModel { try app() }

    func placement(before: Option, after: Option, find: (String) throws -> UUID) throws -> Placement<UUID> {
        switch (self[before], self[after]) {
        case (let next?, nil): .before(try find(next))
        case (nil, let previous?): .after(try find(previous))
        default: throw usageError("Give either \(before.usage) or \(after.usage).")
        }
    }
}
