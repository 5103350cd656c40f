import HTTP
import Household
import KeepsakeApps

enum SearchPage {
    static func page(for visit: Visit) throws -> Page {
        let text = visit.request.query["q"] ?? ""
        let hits = try visit.household().search(text, limit: 30)
        let groups = Site.apps.compactMap { app -> HTML? in
            let rows = hits.compactMap { hit in app.path(to: hit).map { row(of: hit, to: $0) } }
            return rows.isEmpty ? nil : .group(app.tab.title, rows)
        }
        let empty = HTML.emptyState(
            icon: "search", title: text.isBlank ? "Search everything" : "Nothing found",
            advice: "Items, notes, tags, expenses, exercises and cards. The start of a word is enough.")
        let content: HTML = """
            \(.heading("Search"))<form id="filters" class="filters" data-filters role="search">\
            \(.searchField("Search everything", name: "q", value: text, [.autofocus]))</form>
            <div id="hits">\(groups)</div>\(if: hits.isEmpty, empty)
            """
        return Page(
            tab: .search, title: "Search", source: "/search".withQuery(["q": text.isEmpty ? nil : text]),
            content: content)
    }

    private static func row(of hit: SearchHit, to path: String) -> HTML {
        """
        <a class="field hit" href="\(path)"><span class="words"><span dir="auto">\(hit.title)</span>\
        <span class="detail">\(hit.detail)</span></span></a>
        """
    }
}
