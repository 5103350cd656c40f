import HTTP
import Overview

extension WebRoute {
    static let storeAPI: [WebRoute] = [
        intent("POST", "/undo", fields: ["step"]) { try $0.history().undo(step: $1.optional("step")) },
        intent("POST", "/redo") { visit, _ in try visit.history().redo() },
        get("/api/v1/check") { try Response(encoding: HealthModel(store: $0.store(), context: $0.context).check()) },
    ]
}

extension Visit {
    fileprivate func history() throws -> HistoryModel { HistoryModel(store: try store(), context: context) }
}
