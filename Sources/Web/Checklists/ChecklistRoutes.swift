import Checklists
import Foundation
import HTTP
import Household
import KeepsakeStore

extension WebRoute {
    static let checklistPages: [WebRoute] = [
        get("/") { visit in try ListPage(visit, list: visit.checklists().currentList()).page().response(for: visit) },
        get("/lists") { visit in try ListsPage.page(of: visit.checklists().lists()).response(for: visit) },
        get("/lists/{id}") { visit in
            let model = try visit.checklists()
            let list = try model.list(visit.id())
            // A list can be read on a full disk too, though where the device is cannot be noted then.
            if !visit.flag("refresh") { try? model.open(list.id) }
            return try ListPage(visit, list: list).page().response(for: visit)
        },
        get("/lists/{id}/rows") { visit in
            let list = try visit.checklists().list(visit.id())
            return Response(html: try ListPage(visit, list: list).rows())
        },
    ]
}

extension Visit {
    func checklists() throws -> ChecklistsModel { ChecklistsModel(store: try store(), context: context) }
}
