import HTTP
import Household
import Overview

enum SearchPage {
    static func page(for visit: Visit) throws -> Page {
        let text = visit.request.query["q"] ?? ""
        let hits = try SearchModel(store: visit.store(), context: visit.context).hits(for: text, limit: 30)
        let groups = hits.grouped { destination(of: $0).section.title }.map { title, hits in
            let rows = hits.map { hit -> HTML in
                """
                <a class="field hit" href="\(destination(of: hit).path)"><span class="words"><span dir="auto">\
                \(hit.title)</span><span class="detail">\(hit.detail)</span></span></a>
                """
            }
            return HTML.group(title, rows)
        }
        let empty = HTML.emptyState(
            icon: "search", title: text.isBlank ? "Search everything" : "Nothing found",
            advice: "Items, notes, tags, expenses, exercises and cards. The start of a word is enough.")
        let content: HTML = """
            \(.heading("Search"))<form id="filters" class="filters" data-filters role="search">\
            \(.searchField("Search everything", name: "q", value: text, attributes: "autofocus"))</form>
            <div id="hits">\(groups)</div>\(if: hits.isEmpty, empty)
            """
        return Page(
            section: .search, title: "Search", source: "/search".withQuery(["q": text.isEmpty ? nil : text]),
            content: content)
    }

    /// A fragment `#edit-ID` has the page open that record's sheet.
    private static func destination(of hit: SearchModel.Hit) -> (section: Section, path: String) {
        let day = hit.day ?? .epoch
        return switch hit.kind {
        case .list: (.checklists, "/lists/\(hit.id)")
        case .item: (.checklists, "/lists/\(hit.containerID ?? hit.id)?show=\(hit.id)#edit-\(hit.id)")
        case .expense: (.expenses, "/expenses?month=\(Month(of: day))&rows=100000#edit-\(hit.id)")
        case .exercise: (.workouts, "/workouts#edit-\(hit.id)")
        case .routine: (.workouts, "/workouts/routines/\(hit.id)")
        case .workout: (.workouts, "/workouts/history?day=\(day)#edit-\(hit.id)")
        case .card: (.cards, "/cards/\(hit.id)")
        }
    }
}
