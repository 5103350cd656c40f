import Checklists
import Foundation
import HTTP
import Household
import KeepsakeApps
import KeepsakeStore

extension Endpoint {
    static let checklists = items + lists

    private static let itemFields = ChecklistItem.fields.parameters
    private static let listFields = Checklist.fields.parameters
    private static let listName = Parameter("list", help: "The list's name. It is made if it is new")
    private static let parentID = Parameter("parentID", .id, help: "The item that it is a part of", isOptional: true)
    private static let lines = Parameter("text", .note, help: "An item on each line")
    private static let isLiteral = Parameter(
        "isLiteral", .flag, help: "Whether words such as tomorrow stay in the name")
    private static let seenDue = Parameter("seenDue", help: "Change nothing unless this is still its due day")

    private static let items: [Endpoint] = [
        read("/todos", "Open items of every list, in order", query: ["list", "all", "assignee"] + paging) { visit in
            let model = try visit.checklists()
            let (items, next) = try model.listings(
                in: visit.request.query["list"].map(model.list(named:)), includingDone: visit.flag("all"),
                assignee: visit.request.query["assignee"], after: visit.request.query["after"],
                limit: visit.pageLength())
            return ItemPage(items: items, next: next)
        },
        read("/todos/{id}", "One item") { visit in
            let model = try visit.checklists()
            return try model.listing(of: model.item(visit.id()))
        },
        itemIntent(
            "POST", "/todos", "Add an item", fields: itemFields + [listName, .listID, parentID, .newID], status: 201
        ) { model, _, intent in
            try model.add(intent.required("name"), to: intent.destination(), id: intent.newID()) { item in
                try intent.apply(to: &item, in: model)
            }
        },
        intent(
            "POST", "/todos/lines", "Add an item for each typed line",
            fields: [lines, listName, .listID, isLiteral, .newID], status: 201
        ) {
            visit, intent in
            let model = try visit.checklists()
            let items = try model.addLines(
                intent.required("text"), to: intent.destination(), understanding: intent.optional("isLiteral") != true,
                firstID: intent.newID())
            return try items.map(model.listing(of:))
        },
        itemIntent(
            "PATCH", "/todos/{id}", "Change or tick an item",
            fields: itemFields + [.listID, parentID, .isChecked, .isSubitem, seenDue, .isTyping]
        ) { model, visit, intent in
            if let isIndented: Bool = try intent.optional("isSubitem") {
                try model.setIndented(visit.id(), to: isIndented)
            }
            return try model.edit(visit.id(), seenDue: intent.text("seenDue"), isTyping: intent.isTyping()) { item in
                try intent.apply(to: &item, in: model)
                try intent.update(&item.isChecked, from: "isChecked")
                try intent.update(&item.listID, from: "listID")
            }
        },
        itemIntent("POST", "/todos/{id}/keep-as-typed", "Decline what was understood") { model, visit, _ in
            try model.keepAsTyped(visit.id())
        },
        itemIntent("POST", "/todos/{id}/move", "Move an item in its list", fields: Parameter.placement) {
            model, visit, intent in
            try model.move(visit.id(), to: intent.placement())
        },
        itemIntent("DELETE", "/todos/{id}", "Delete an item with its sub-items") { model, visit, _ in
            try model.delete(visit.id())
        },
    ]

    private static let lists: [Endpoint] = [
        read("/lists", "Every list") { visit in try ItemPage(items: visit.checklists().lists().map(ListListing.init)) },
        read("/lists/{id}", "One list") { visit in try ListListing(visit.checklists().summary(of: visit.id())) },
        listIntent("POST", "/lists", "Create a list", fields: listFields + [.newID], status: 201) {
            model, visit, intent in
            try model.createList(intent.required("name"), id: intent.newID()) { list in
                try intent.apply(to: &list, for: visit)
            }
        }.tellingOfPrivacy,
        listIntent("PATCH", "/lists/{id}", "Change a list", fields: listFields + [.isTyping]) { model, visit, intent in
            try model.editList(visit.id(), isTyping: intent.isTyping()) { list in
                try intent.apply(to: &list, for: visit)
            }
        }.tellingOfPrivacy,
        listIntent("POST", "/lists/{id}/move", "Move a list", fields: Parameter.placement) { model, visit, intent in
            try model.moveList(visit.id(), to: intent.placement())
        },
        listIntent("POST", "/lists/{id}/duplicate", "Copy a list", fields: [.newID], status: 201) {
            model, visit, intent in
            try model.duplicateList(visit.id(), as: intent.newID())
        },
        intent("POST", "/lists/{id}/clear-done", "Delete the done items") { visit, _ in
            try CountListing(count: visit.checklists().clearDone(in: visit.id()))
        },
        intent("POST", "/lists/{id}/uncheck-all", "Take every tick away") { visit, _ in
            try CountListing(count: visit.checklists().uncheckAll(in: visit.id()))
        },
        intent("DELETE", "/lists/{id}", "Delete a list with its items") { visit, _ in
            let model = try visit.checklists()
            let summary = try model.summary(of: visit.id())
            try model.deleteList(summary.id)
            return ListListing(summary)
        },
    ]

    /// An intent that answers with the item that it changed.
    private static func itemIntent(
        _ method: String, _ path: String, _ summary: String, fields: [Parameter] = [], status: Int = 200,
        _ action: @escaping @Sendable (ChecklistsModel, Visit, Intent) throws -> ChecklistItem
    ) -> Endpoint {
        intent(method, path, summary, fields: fields, status: status) { visit, intent in
            let model = try visit.checklists()
            return try model.listing(of: action(model, visit, intent))
        }
    }

    /// An intent that answers with the list that it changed.
    private static func listIntent(
        _ method: String, _ path: String, _ summary: String, fields: [Parameter], status: Int = 200,
        _ action: @escaping @Sendable (ChecklistsModel, Visit, Intent) throws -> Checklist
    ) -> Endpoint {
        intent(method, path, summary, fields: fields, status: status) { visit, intent in
            let model = try visit.checklists()
            return ListListing(try model.summary(of: action(model, visit, intent).id))
        }
    }
}

/// What an item's sheet has beside its plain fields.
extension Parameter {
    static let listID = Parameter("listID", .id, label: "List", help: "The list that it is in")
    static let isChecked = Parameter("isChecked", .flag, label: "Ticked", help: "Whether it is done")
    static let isSubitem = Parameter(
        "isSubitem", .flag, label: "Part of the item above", help: "Whether it is a part of the item above it")
}

extension Intent {
    fileprivate func apply(to item: inout ChecklistItem, in model: ChecklistsModel) throws {
        try model.parse(texts(for: ChecklistItem.fields.parameters), into: &item)
        if has("parentID") { item.parentID = try optional("parentID") }
    }

    fileprivate func apply(to list: inout Checklist, for visit: Visit) throws {
        try Checklist.fields.parse(texts(for: Checklist.fields.parameters), into: &list, for: visit.household().store)
    }

    fileprivate func destination() throws -> ChecklistsModel.Destination {
        if let id: UUID = try optional("listID") { return .list(id) }
        if let name: String = try optional("list") { return .named(name) }
        return .firstList
    }
}
