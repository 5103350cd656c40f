import Checklists
import Foundation
import HTTP
import Household
import KeepsakeApps
import KeepsakeStore

extension Tab {
    static let checklists = Tab(name: "checklists", title: "Checklists", path: "/", icon: "checklist", key: "l")
}

struct ChecklistsSection: WebSection {
    let tab = Tab.checklists
    let api = Endpoint.checklists
    let styles = ["checklists"]
    let pages: [WebRoute] = [
        .page("/") { visit in try ListPage(visit, list: visit.checklists().currentList()).page() },
        .page("/lists") { visit in try ListsPage.page(of: visit.checklists().lists(), for: visit) },
        .page("/lists/{id}") { visit in
            let model = try visit.checklists()
            let list = try model.list(visit.id())
            // A list can be read on a full disk too, though where the device is cannot be noted then.
            if !visit.flag("refresh") { try? model.open(list.id) }
            return try ListPage(visit, list: list).page()
        },
        .get("/lists/{id}/rows") { visit in
            let list = try visit.checklists().list(visit.id())
            return Response(html: try ListPage(visit, list: list).rows())
        },
    ]

    func today(for visit: Visit) throws -> TodayPart {
        let model = try visit.checklists()
        let store = try visit.household().store
        let due = try model.dueItems(forEveryone: visit.isForEveryone)
        func section(_ title: Message, id: String, _ items: [ChecklistItem]) throws -> HTML? {
            guard !items.isEmpty else { return nil }
            let rows = try items.map { item in
                try ItemRow.html(of: item, in: store, among: visit.roster, listName: due.listNames[item.listID] ?? "")
            }
            return """
                <section id="due-\(id)"><h2 class="group-title">\(title)</h2>\
                <ul class="group rows" data-rows data-hides-done>\(rows)</ul></section>
                """
        }
        let isOwn = visit.roster.hasSeveral && !visit.isForEveryone
        let none: Message = isOwn ? "Nothing is due for you today." : "Nothing is due today."
        let nothing: HTML = """
            <p id="nothing-due" class="group panel detail">\(none) Type “tomorrow” or “every friday” \
            after an item to give it a day.</p>
            """
        let urgent = try [section("Overdue", id: "before", due.overdue), section("Due today", id: "today", due.today)]
            .compactMap(\.self)
        let whose = HTML.segments(
            [("Mine", "/today"), ("Everyone's", Visit.everyonesToday)], current: visit.todayPath, label: "Whose items")
        return try TodayPart(
            urgent: "\(if: visit.roster.hasSeveral, whose)\(urgent.isEmpty ? [nothing] : urgent)",
            later: section("Next seven days", id: "soon", due.upcoming),
            sheets: ChecklistSheets.item(lists: model.lists(), among: visit.roster))
    }

    func offlinePages(for visit: Visit) throws -> [Page] {
        let lists = try visit.checklists().lists()
        let kept: [Checklist?] = lists.isEmpty ? [nil] : lists.prefix(OfflinePages.pageLimit).map(\.list)
        return try [ListsPage.page(of: lists, for: visit)]
            + kept.map { list in try ListPage(visit, list: list, among: lists).page() }
    }

    func path(to hit: SearchHit) -> String? {
        switch hit.kind {
        case .list: "/lists/\(hit.id)"
        case .item: "/lists/\(hit.containerID ?? hit.id)?show=\(hit.id)#edit-\(hit.id)"
        default: nil
        }
    }

    func path(toImported container: UUID?) -> String { container.map { "/lists/\($0)" } ?? tab.path }
}

extension Visit {
    func checklists() throws -> ChecklistsModel { try app() }
}
