import Checklists
import Foundation
import HTTP
import Household
import KeepsakeStore

extension WebRoute {
    static let checklistAPI = todoAPI + listAPI

    private static let todoAPI: [WebRoute] = [
        get("/api/v1/todos") { visit in
            let model = try visit.checklists()
            let (items, next) = try model.listings(
                in: visit.request.query["list"].map(model.list(named:)), includingDone: visit.flag("all"),
                after: visit.request.query["after"], limit: visit.pageLength())
            return try Response(items: items, next: next)
        },
        get("/api/v1/todos/{id}") { visit in
            let model = try visit.checklists()
            return try Response(encoding: model.listing(of: model.item(visit.id())))
        },
        itemIntent("POST", "/todos", fields: ["name", "list", "listID", "due", "id"], status: 201) {
            model, visit, intent in
            try model.add(
                intent.required("name"), to: intent.destination(), due: intent.day("due", in: visit.context),
                id: intent.newID())
        },
        intent("POST", "/todos/lines", fields: ["text", "list", "listID", "id"], status: 201) { visit, intent in
            let model = try visit.checklists()
            return try model.addLines(intent.required("text"), to: intent.destination(), firstID: intent.newID())
                .map(model.listing(of:))
        },
        itemIntent("PATCH", "/todos/{id}", fields: ["name", "isChecked", "due", "isTyping"]) { model, visit, intent in
            try model.edit(visit.id(), isTyping: intent.isTyping()) { item in
                try intent.update(&item.name, from: "name")
                try intent.update(&item.isChecked, from: "isChecked")
                if intent.has("due") { item.due = try intent.day("due", in: visit.context) }
            }
        },
        itemIntent("POST", "/todos/{id}/move", fields: ["before", "after"]) {
            try $0.move($1.id(), to: $2.placement())
        },
        itemIntent("DELETE", "/todos/{id}") { model, visit, _ in try model.delete(visit.id()) },
    ]

    private static let listAPI: [WebRoute] = [
        get("/api/v1/lists") { try Response(items: $0.checklists().lists().map(ListListing.init)) },
        get("/api/v1/lists/{id}") { try Response(encoding: ListListing($0.checklists().summary(of: $0.id()))) },
        listIntent("POST", "/lists", fields: ["name", "icon", "id"], status: 201) { model, _, intent in
            try model.createList(intent.required("name"), icon: intent.optional("icon") ?? .list, id: intent.newID())
        },
        listIntent("PATCH", "/lists/{id}", fields: ["name", "icon", "hidesDone", "isTyping"]) { model, visit, intent in
            try model.editList(visit.id(), isTyping: intent.isTyping()) { list in
                try intent.update(&list.name, from: "name")
                try intent.update(&list.icon, from: "icon")
                try intent.update(&list.hidesDone, from: "hidesDone")
            }
        },
        listIntent("POST", "/lists/{id}/move", fields: ["before", "after"]) {
            try $0.moveList($1.id(), to: $2.placement())
        },
        listIntent("POST", "/lists/{id}/duplicate", fields: ["id"], status: 201) {
            try $0.duplicateList($1.id(), as: $2.newID())
        },
        intent("POST", "/lists/{id}/clear-done") { visit, _ in
            ["count": try visit.checklists().clearDone(in: visit.id())]
        },
        intent("POST", "/lists/{id}/uncheck-all") { visit, _ in
            ["count": try visit.checklists().uncheckAll(in: visit.id())]
        },
        intent("DELETE", "/lists/{id}") { visit, _ in
            let model = try visit.checklists()
            let summary = try model.summary(of: visit.id())
            try model.deleteList(summary.id)
            return ListListing(summary)
        },
    ]

    /// An intent that answers with the item that it changed.
    private static func itemIntent(
        _ method: String, _ pattern: String, fields: Set<String> = [], status: Int = 200,
        _ action: @escaping @Sendable (ChecklistsModel, Visit, Intent) throws -> ChecklistItem
    ) -> WebRoute {
        intent(method, pattern, fields: fields, status: status) { visit, intent in
            let model = try visit.checklists()
            return try model.listing(of: action(model, visit, intent))
        }
    }

    /// An intent that answers with the list that it changed.
    private static func listIntent(
        _ method: String, _ pattern: String, fields: Set<String>, status: Int = 200,
        _ action: @escaping @Sendable (ChecklistsModel, Visit, Intent) throws -> Checklist
    ) -> WebRoute {
        intent(method, pattern, fields: fields, status: status) { visit, intent in
            let model = try visit.checklists()
            return ListListing(try model.summary(of: action(model, visit, intent).id))
        }
    }
}

extension Intent {
    fileprivate func destination() throws -> ChecklistsModel.Destination {
        try optional("listID").map { .list($0) } ?? optional("list").map { .named($0) } ?? .firstList
    }
}
