import Checklists
import Foundation
import HTTP
import Household
import KeepsakeApps
import KeepsakeStore

/// One list with its items. Before there is any list, it shows the one that the first item will make.
struct ListPage {
    private let visit: Visit
    private let model: ChecklistsModel
    private let list: Checklist?

    /// Given where many pages are made at once.
    private let allLists: [ChecklistSummary]?

    init(_ visit: Visit, list: Checklist?, among allLists: [ChecklistSummary]? = nil) throws {
        self.allLists = allLists
        self.visit = visit
        self.list = list
        model = try visit.checklists()
    }

    func page() throws -> Page {
        let lists = try allLists ?? model.lists()
        let summary = lists.first { $0.id == list?.id }
        let privacy = try PrivacyControls(for: visit)
        let sheets = [
            ChecklistSheets.item(lists: lists, among: list?.isPrivate == true ? Roster([]) : visit.roster),
            ChecklistSheets.lists(privacy: privacy),
            list.flatMap { privacy.sheet(at: "/api/v1/lists/\($0.id)") } ?? "",
        ]
        let content: HTML = """
            \(header(summary))
            <ul id="rows" class="group rows" data-rows="\(list?.id.uuidString ?? "first")" aria-label="Items"\
            \(if: list?.hidesDone == true, " data-hides-done")>\(try rows())</ul>
            \(composer)
            \(emptyState(summary))
            """
        return Page(
            tab: .checklists, title: Message(verbatim: list?.name ?? ChecklistsModel.firstListName),
            source: list.map { "/lists/\($0.id)".withQuery(["show": visit.request.query["show"]]) } ?? "/",
            content: content,
            sidebar: ListsPage.sidebar(of: lists, current: list?.id), back: ("Lists", "/lists"),
            tools: summary.map { menu($0, privacy: privacy) },
            extras: "\(sheets)\(ItemRow.template)",
            script: "checklists.js")
    }

    /// The rows after `?after=`: a page of them, or as many as `?rows=` says are loaded already.
    func rows() throws -> HTML {
        guard let list else { return "" }
        let cursor = visit.request.query["after"].flatMap(PageCursor.init)
        // In a copy for offline use, done items must not crowd the open ones out.
        let isCrowded = try visit.flag("offline") && model.summary(of: list.id).total > OfflinePages.rowLimit
        let page = try model.outline(
            of: list.id, includingDone: !list.hidesDone && !isCrowded, after: cursor, limit: visit.rowCount())
        // What a search has found stands first if it is hidden or far down.
        let found = visit.request.query["show"].flatMap(UUID.init(uuidString:)).flatMap { id in
            page.records.contains { $0.id == id } ? nil : try? model.item(id)
        }
        let more = page.next.map { next -> HTML in
            #"<li id="more" class="more" data-more="/lists/\#(list.id)/rows?after=\#(next.description)">Loading…</li>"#
        }
        let store = try visit.household().store
        let lifted = try found.map {
            try ItemRow.html(of: $0, in: store, among: visit.roster, remark: "Found by search")
        }
        let rows = try page.records.map { try ItemRow.html(of: $0, in: store, among: visit.roster) }
        return "\(lifted)\(rows)\(more)"
    }

    private func header(_ summary: ChecklistSummary?) -> HTML {
        guard let summary else {
            return """
                <header id="heading" class="heading">\(.badge(.list))<div><h1>\(ChecklistsModel.firstListName)</h1>
                <p class="subtitle">Nothing here yet</p></div></header>
                """
        }
        let progress: Message =
            switch (summary.remaining, summary.done) {
            case (0, 0): "Nothing here yet"
            case (0, _): "All done"
            case (let remaining, 0): "\(remaining.grouped) to do"
            case (let remaining, let done): "\(remaining.grouped) to do · \(done.grouped) done"
            }
        return """
            <header id="heading" class="heading" data-record="\(summary.id)" data-url="/api/v1/lists/\(summary.id)">
            \(.badge(summary.list.icon))<div><h1 data-field="name" dir="auto">\(summary.list.name)</h1>
            <p class="subtitle" data-total>\(if: summary.list.isPrivate, "\(PrivacyControls.mark) ")\
            \(progress)\(if: summary.list.hidesDone && summary.done > 0, " (hidden)")</p>
            </div></header>
            """
    }

    private var composer: HTML {
        """
        <form id="composer" class="composer" data-list="\(list?.id.uuidString ?? "")">
        <input id="new-item" aria-label="New item" placeholder="Add an item" autocomplete="off" enterkeyhint="enter" \
        dir="auto" data-keep>
        <button id="add-item" class="round-button" aria-label="Add" disabled data-keep>\(.icon("plus"))</button>
        </form>
        """
    }

    private func emptyState(_ summary: ChecklistSummary?) -> HTML? {
        guard let summary, summary.total > 0 else {
            return .emptyState(
                icon: "checklist", title: "Start your list",
                advice:
                    """
                    Type an item and press Return, or paste many lines. Words such as “tomorrow”, “every monday” and \
                    #tag are understood.
                    """
            )
        }
        guard summary.remaining == 0, summary.list.hidesDone else { return nil }
        return .emptyState(
            icon: "check", title: "All done", advice: "To use this list again, choose Uncheck all in the menu.")
    }

    private func menu(_ summary: ChecklistSummary, privacy: PrivacyControls) -> HTML {
        let url = "/api/v1/lists/\(summary.id)"
        let hides = summary.list.hidesDone

        return .menu(
            label: "List actions",
            items: [
                .menuItem(
                    "Rename or change icon", icon: "pencil", [.data(.edit, "list-sheet"), .data(.for, "heading")]),
                .menuItem(
                    hides ? "Show done" : "Hide done", icon: hides ? "eye" : "eye-off",
                    [.sends("PATCH", url), .body(["hidesDone": !hides])]),
                .menuItem(
                    "Uncheck all", icon: "circle", [.sends("POST", "\(url)/uncheck-all"), .toast],
                    isEnabled: summary.done > 0),
                .menuItem(
                    "Clear done", icon: "chores", [.sends("POST", "\(url)/clear-done"), .toast],
                    isEnabled: summary.done > 0),
                .menuItem(
                    "Duplicate list", icon: "copy",
                    [.sends("POST", "\(url)/duplicate"), .data(.opens, "/lists/\(HTML.newID)"), .toast]),
                privacy.menuItem(for: summary.list, at: url),
                .menuItem("Delete list", icon: "trash", [.danger, .data(.delete), .data(.for, "heading")]),
            ])
    }
}
