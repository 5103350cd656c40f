import CardRendering
import Cards
import Household
import KeepsakeApps

/// One card, drawn as SVG, with the tools that `editor.js` brings to life.
struct CardEditorPage {
    private let design: CardDesign
    private let store: ScopedStore
    private let privacy: PrivacyControls

    init(_ visit: Visit) throws {
        design = try visit.cards().design(visit.id())
        store = try visit.household().store
        privacy = try PrivacyControls(for: visit)
    }

    private var url: String { "/api/v1/cards/\(design.id)" }

    func page() throws -> Page {
        let card = design.card
        let fields = Attribute.fields(try Card.fields.texts(of: card, for: store), of: Card.fields.parameters)
        let area: HTML =
            #"x="\#(-card.width / 2)" y="\#(-card.height / 2)" width="\#(card.width)" height="\#(card.height)""#
        let content: HTML = """
            <h1 class="unseen">\(design.title)</h1>
            <div id="editor" class="editor" data-card="\(url)" data-limit="\(Photo.sizeLimit)" \
            data-too-large="\(Photo.tooLarge.description)">
            <svg id="stage" class="stage" viewBox="\(-card.width / 2) \(-card.height / 2) \(card.width) \
            \(card.height)" role="group" aria-label="The card">
            <clipPath id="card-edge"><rect \(area)/></clipPath><rect id="paper" \(area) fill="#fff"/>\
            <rect id="background" \(area) fill="\(card.background.rawValue)"/>
            <g id="elements" clip-path="url(#card-edge)">\(design.elements.map(CardDrawing.element))</g>\
            \(Self.overlay)</svg>
            \(tools)</div>
            <div id="records" hidden>\(try design.elements.map(record))\
            <div id="card" data-record="\(card.id)" data-url="\(url)"\([fields])></div></div>
            """
        return Page(
            tab: .cards, title: Message(verbatim: design.title), source: "/cards/\(design.id)", content: content,
            back: ("Cards", "/cards"), tools: "\(if: card.isPrivate, PrivacyControls.mark)\(menu)",
            extras: "\(CardSheets.html(cardURL: url))\(privacy.sheet(at: url))", script: "editor.js")
    }

    /// What the sheets read and save.
    private func record(of element: CardElement) throws -> HTML {
        var texts = try CardElement.fields.texts(of: element, for: store)
        // A colour control knows no alpha.
        texts["color"] = String(element.color.rawValue.prefix(7))
        return """
            <div id="record-\(element.id)" data-record="\(element.id)" data-url="/api/v1/card-elements/\(element.id)"\
            \([.fields(texts, of: CardElement.fields.parameters)])></div>
            """
    }

    private static let handles = [
        "scale -1 -1", "scale 1 -1", "scale -1 1", "scale 1 1", "width 1 0", "height 0 1", "rotate 0 -1",
    ]

    private static let overlay: HTML = """
        <g id="overlay" class="overlay" aria-hidden="true" data-keep>\
        <path id="guide-x" class="guide" d="M0 -1000V1000"/><path id="guide-y" class="guide" d="M-1000 0H1000"/>\
        <g id="selection"><rect/>\
        \(handles.map { #"<g data-handle="\#($0)"><circle r="18"/><circle r="7"/></g>"# as HTML })\
        </g></g>
        """

    private var tools: HTML {
        func tool(_ title: Message, _ icon: String, for kinds: String = "", _ attributes: Attribute...) -> HTML {
            #"<button class="tool" data-shown-for="\#(kinds)"\#(attributes)>\#(.icon(icon))\#(title)</button>"#
        }
        let any = "text photo sticker placeholder"
        let selected = [
            tool("Edit", "pencil", for: "text", .data(.edit, "text-sheet")),
            tool("Choose", "photos", for: "placeholder", .data(.replace)),
            tool("Frame", "frame", for: "photo placeholder", .data(.edit, "frame-sheet")),
            tool("Crop", "crop", for: "photo cropping", .data(.cropMode), .notPressed),
            tool("Replace", "photos", for: "photo", .data(.replace)),
            tool("Forward", "forward", for: any, .data(.raise, "1")),
            tool("Back", "backward", for: any, .data(.raise, "-1")),
            tool("Copy", "copy", for: any, .data(.duplicate)),
            tool("Delete", "trash", for: any, .data(.delete)),
        ]
        let adding = [
            tool("Photo", "photos", .data(.addPhoto)),
            tool("Text", "text", .data(.create, "new-text-sheet")),
            tool("Sticker", "star", .data(.create, "sticker-sheet")),
            tool("Background", "paint", .data(.edit, "card-sheet"), .data(.for, "card")),
        ]
        return """
            <div id="element-tools" class="tools" data-selected="none" data-keep>\(selected)
            <input id="zoom" type="range" min="1" max="8" step="0.05" aria-label="Zoom" data-shown-for="cropping">
            <p class="detail" data-shown-for="none">Touch something to move, turn or change it.</p></div>
            <div class="tools adding">\(adding)</div>
            <input id="photo-picker" type="file" accept="image/*,.heic,.heif" multiple hidden data-keep>
            """
    }

    private var menu: HTML {
        let formats: [(title: Message, path: String)] = [("PNG", "png"), ("JPEG", "jpg"), ("Large PNG", "png?scale=3")]
        let pictures = formats.map { title, path in
            HTML.menuDownload(title, icon: "export", to: "\(url)/render/\(path)")
        }
        let prints = Paper.allCases.map { paper in
            HTML.menuDownload(
                "PDF, \(paper.title)", icon: paper.warning(for: design) == nil ? "export" : "warning",
                to: "\(url)/render/pdf?paper=\(paper.rawValue)")
        }
        let warning = Paper.allCases.lazy.compactMap { $0.warning(for: design) }.first.map {
            #"<p class="detail">\#($0)</p>"# as HTML
        }
        let others: [HTML] = [
            .menuItem(
                "Duplicate card", icon: "copy",
                [.sends("POST", "\(url)/duplicate"), .data(.opens, "/cards/\(HTML.newID)"), .toast]),
            privacy.menuItem(for: design.card, at: url),
            .menuItem("Delete card", icon: "trash", [.danger, .data(.delete), .data(.for, "card")]),
        ]
        let share = HTML.menuItem("Share…", icon: "import", [.id("share"), .hidden, .data(.keep)])
        return .menu(label: "Share, print and more", items: [share] + pictures + prints + [warning ?? ""] + others)
    }
}
