import Cards
import Household
import KeepsakeStore

enum CardGridPage {
    static func page(for visit: Visit) throws -> Page {
        let page = try visit.cards().designs(limit: visit.rowCount(atLeast: 48))
        let tiles = page.records.map { design -> HTML in
            """
            <li id="row-\(design.id)" data-record="\(design.id)" data-url="/api/v1/cards/\(design.id)">\
            <a id="open-\(design.id)" class="tile" href="/cards/\(design.id)" aria-label="\(design.title)">\
            \(Thumbnails.image(of: design))</a>\(if: design.card.isPrivate, PrivacyControls.mark)\
            \(if: !design.card.name.isEmpty, #"<p class="caption" dir="auto">\#(design.card.name)</p>"#)</li>
            """
        }
        let empty = HTML.emptyState(
            icon: "photos", title: "No cards yet",
            advice: "Pick a template, add a photo, and it is ready to send or print.")
        let content: HTML = """
            \(.heading("Cards"))
            <ul id="rows" class="tiles" data-rows="cards">\(tiles)</ul>\(if: page.next != nil, .more)
            \(if: tiles.isEmpty, empty)
            \(.floatingButton("New card", [.data(.create, "template-sheet")]))
            """
        return Page(
            tab: .cards, title: "Cards", source: "/cards", content: content,
            extras: templates(privacy: try PrivacyControls(for: visit)))
    }

    private static func templates(privacy: PrivacyControls) -> HTML {
        func choice(_ title: Message, _ body: Attribute, _ picture: HTML) -> HTML {
            """
            <button type="button" data-intent="POST /api/v1/cards"\([body]) \
            data-opens="/cards/\(HTML.newID)" data-close><span class="tile">\(picture)</span>\(title)</button>
            """
        }
        let blank = [
            choice("Blank", .body(["isLandscape": false]), #"<span class="blank"></span>"#),
            choice("Blank, wide", .body(["isLandscape": true]), #"<span class="blank wide"></span>"#),
        ]
        let designed = CardTemplate.occasions.map { title, templates in
            (title, templates.map { choice($0.label, .body(["template": $0.name]), Thumbnails.image(of: $0)) })
        }
        let groups = (designed + [("From scratch", blank)]).map { title, choices -> HTML in
            #"<h3 class="group-title">\#(title)</h3><div class="templates">\#(choices)</div>"#
        }
        return .sheet(
            id: "template-sheet", title: "New card", form: [.data(.includes)], confirm: "Cancel",
            fields: "\(privacy.toggle)\(groups)")
    }
}
