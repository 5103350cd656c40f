import Foundation
import HTTP
import Household
import Overview

extension WebRoute {
    static let storeAPI: [WebRoute] = [
        get("/api/v1/backups") { try Response(items: $0.backups.all()) },
        // These two cannot run inside a transaction, so they have no receipts.
        WebRoute("POST", "/api/v1/backups", bodyLimit: 1024) { visit in
            try visit.backups.makeDaily(of: visit.store(), on: visit.context.today, again: true)
            return try Response(encoding: ["message": "The backup is written and verified."])
        },
        WebRoute("POST", "/api/v1/backups/{name}/restore", bodyLimit: 1024) { visit in
            let replaced = try visit.backups.restore(visit.request.parameters["name"] ?? "")
            return try Response(encoding: [
                "message": "Restored. What it replaced is first among the backups.", "replaced": replaced?.path,
            ])
        },
        intent("PATCH", "/theme", fields: ["theme"]) { visit, intent in
            try visit.setTheme(Theme(typed: intent.required("theme"), as: "theme"))
            return ["theme": try visit.theme().rawValue]
        },
        intent("POST", "/undo", fields: ["step"]) { try $0.history().undo(step: $1.optional("step")) },
        intent("POST", "/redo") { visit, _ in try visit.history().redo() },
        get("/api/v1/history") { visit in
            let before = try visit.number("after", in: 1...Int.max)
            let limit = try visit.pageLength()
            let entries = try visit.history().entries(before: before.map(Int64.init), limit: limit)
            return try Response(items: entries, next: entries.count == limit ? entries.last.map { "\($0.step)" } : nil)
        },
        get("/api/v1/search") { visit in
            let model = SearchModel(store: try visit.store(), context: visit.context)
            return try Response(items: model.hits(for: visit.request.query["q"] ?? "", limit: visit.pageLength()))
        },
        get("/api/v1/check") { try Response(encoding: HealthModel(store: $0.store(), context: $0.context).check()) },
    ]
}

extension Visit {
    func history() throws -> HistoryModel { HistoryModel(store: try store(), context: context) }
}
