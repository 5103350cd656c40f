import HTTP
import Overview

extension WebRoute {
    static let storeAPI: [WebRoute] = [
        get("/settings") { try SettingsPage.page(for: $0).response(for: $0) },
        intent("POST", "/undo", fields: ["step"]) { try $0.history().undo(step: $1.optional("step")) },
        intent("POST", "/redo") { visit, _ in try visit.history().redo() },
        get("/api/v1/history") { visit in
            let (before, limit) = try (visit.number("after", in: 1...Int.max), visit.pageLength())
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
    fileprivate func history() throws -> HistoryModel { HistoryModel(store: try store(), context: context) }
}
