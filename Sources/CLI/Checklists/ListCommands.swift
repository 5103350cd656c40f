import Checklists
import Foundation
import Household
import KeepsakeApps

extension Command {
    static let todoLists = [clearDone, uncheckAll, lists, newList, editList, moveList, copyList, removeList]

    private static let target = Argument(name: "LIST", help: "The list's name")
    private static let fields = Checklist.fields.parameters.except("hidesDone", "isPrivate")
    private static let editOptions = fields.options() + [doneItems, .makePrivate, .share]
    private static let doneItems = Option(
        name: "--done", value: "D", help: "What its page does with done items", choices: ["hide", "show"])
    private static let unticked = Option(name: "--unticked", help: "Start the copy without ticks")
    private static let beforeList = Option(name: "--before", value: "L", help: "The list that is to follow it")
    private static let afterList = Option(name: "--after", value: "L", help: "The list that it is to follow")

    private static let clearDone = Command(
        "todo clear-done", "Delete a list's done items", arguments: [target], examples: ["todo clear-done Groceries"]
    ) { call in
        let model = try call.checklists()
        let count = try model.clearDone(in: model.list(named: call[target]).id)
        try call.show(["count": count], or: "Cleared \(count.counting("item"))")
    }

    private static let uncheckAll = Command(
        "todo uncheck-all", "Take every tick in a list away", arguments: [target],
        examples: ["todo uncheck-all Packing"]
    ) { call in
        let model = try call.checklists()
        let count = try model.uncheckAll(in: model.list(named: call[target]).id)
        try call.show(["count": count], or: "Unchecked \(count.counting("item"))")
    }

    private static let lists = Command("todo lists", "Show the lists", examples: ["todo lists"]) { call in
        let lists = try call.checklists().lists()
        guard !call.has(.json) else { return try call.show(lists.map(ListListing.init), or: "") }
        for summary in lists {
            let count = call.terminal.text("\(summary.remaining.grouped) of \(summary.total.grouped) left", .faint)
            call.terminal.print("\(call.terminal.text(summary.list.label.description, .bold))  \(count)")
        }
        if lists.isEmpty { call.terminal.note("There are no lists yet. `keepsake todo add NAME` makes the first.") }
    }

    private static let newList = Command(
        "todo new-list", "Create a list", arguments: [target],
        options: fields.except("name").options() + [.makePrivate],
        examples: ["todo new-list Groceries --icon groceries", "todo new-list Gifts --private"]
    ) { call in
        let model = try call.checklists()
        let list = try model.createList(call[target]) { list in try apply(call, to: &list) }
        try call.show(ListListing(model.summary(of: list.id)), or: "Created \(list.name.quoted)")
        try call.tellOfPrivacy()
    }

    private static let editList = Command(
        "todo edit-list", "Rename a list, change its look, or make it private", arguments: [target],
        options: editOptions,
        examples: ["todo edit-list Trip --name Lisbon --icon trips"]
    ) { call in
        guard editOptions.contains(where: call.has) else {
            throw call.usageError("Give --name, --icon, --sort, --done, --private or --shared.")
        }
        try changeList("Saved", call) { model, id in
            try model.editList(id) { list in
                try apply(call, to: &list)
                if let choice = call[doneItems] { list.hidesDone = choice == "hide" }
            }
        }
        try call.tellOfPrivacy()
    }

    private static let moveList = Command(
        "todo move-list", "Move a list among the lists", arguments: [target], options: [beforeList, afterList],
        examples: ["todo move-list Trip --before Groceries"]
    ) { call in
        let place = try call.placement(before: beforeList, after: afterList) {
            try call.checklists().list(named: $0).id
        }
        try changeList("Moved", call) { model, id in try model.moveList(id, to: place) }
    }

    private static let copyList = Command(
        "todo copy-list", "Duplicate a list with its items", arguments: [target], options: [unticked],
        examples: ["todo copy-list Packing --unticked"]
    ) { call in
        try changeList("Created", call) { model, id in try model.duplicateList(id, unticked: call.has(unticked)) }
    }

    private static let removeList = Command(
        "todo rm-list", "Delete a list with its items", arguments: [target], examples: ["todo rm-list Trip"]
    ) { call in
        let model = try call.checklists()
        let summary = try model.summary(of: model.list(named: call[target]).id)
        try model.deleteList(summary.id)
        try call.show(
            ListListing(summary), or: "Deleted \(summary.list.name.quoted) with \(summary.total.counting("item"))")
    }

    private static func apply(_ call: Call, to list: inout Checklist) throws {
        try Checklist.fields.parse(call.texts(of: fields), into: &list, for: call.household().store)
        if let isPrivate = try call.privacy() { list.isPrivate = isPrivate }
    }

    private static func changeList(
        _ verb: String, _ call: Call, action: (ChecklistsModel, UUID) throws -> Checklist
    ) throws {
        let model = try call.checklists()
        let list = try action(model, model.list(named: call[target]).id)
        try call.show(ListListing(model.summary(of: list.id)), or: "\(verb) \(list.name.quoted)")
    }
}
