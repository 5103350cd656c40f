import CardRendering
import Cards
import Foundation
import HTTP
import Household
import KeepsakeStore

extension WebRoute {
    static let cardAPI = wholeCardAPI + elementAPI

    private static let textFields: Set = ["text", "face", "color", "alignment"]

    private static let wholeCardAPI: [WebRoute] = [
        get("/api/v1/cards") { visit in
            let page = try visit.cards().designs(
                after: visit.request.query["after"].map(PageCursor.init(typed:)), limit: visit.pageLength())
            return try Response(items: page.records.map(CardListing.init), next: page.next?.description)
        },
        get("/api/v1/cards/{id}") { try Response(encoding: CardListing($0.cards().design($0.id()))) },
        get("/api/v1/cards/{id}/render/{format}") { visit in
            let model = try visit.cards()
            let format = try CardRenderer.Format(typed: visit.request.parameters["format"] ?? "", as: "format")
            let design = try model.design(visit.id())
            let paper = try Paper(typed: visit.request.query["paper"] ?? "5x7", as: "paper")
            let data = try CardRenderer(model).render(
                design, as: format, scale: visit.number("scale", in: CardRenderer.scales) ?? 1, paper: paper)
            let response = Response(type: format.mediaType, body: Array(data)).asDownload(named: "card.\(format)")
            return (format == .pdf ? paper.warning(for: design) : nil).map {
                response.with("Keepsake-Warning", $0.percentEncoded)
            } ?? response
        },
        intent("POST", "/cards", fields: ["template", "isLandscape", "id"], status: 201) {
            try CardListing(
                $0.cards().create(
                    from: $1.text("template").map(CardTemplate.named), isLandscape: $1.optional("isLandscape") ?? false,
                    id: $1.newID()))
        },
        intent("PATCH", "/cards/{id}", fields: ["background", "isLandscape", "isTyping"]) { visit, intent in
            let design = try visit.cards().edit(visit.id()) { card in
                try intent.update(&card.background, from: "background")
                try intent.update(&card.isLandscape, from: "isLandscape")
            }
            return CardListing(design)
        },
        intent("POST", "/cards/{id}/duplicate", fields: ["id"], status: 201) {
            try CardListing($0.cards().duplicate($0.id(), as: $1.newID()))
        },
        intent("DELETE", "/cards/{id}") { visit, _ in try CardListing(visit.cards().delete(visit.id())) },
    ]

    private static let elementAPI: [WebRoute] = [
        photoIntent("/cards/{id}/photos") { try $0.addPhoto($2, to: $1) },
        photoIntent("/card-elements/{id}/photo") { model, id, photo in try model.editElement(id) { $0.photo = photo } },
        intent("POST", "/cards/{id}/texts", fields: textFields, status: 201) { visit, intent in
            try visit.cards().addText(intent.required("text"), to: visit.id(), style: intent.style)
        },
        intent("POST", "/cards/{id}/stickers", fields: ["name"], status: 201) {
            try $0.cards().addSticker($1.required("name"), to: $0.id())
        },
        intent("PATCH", "/card-elements/{id}", fields: textFields.union(["box", "crop", "frame", "isTyping"])) {
            visit, intent in
            try visit.cards().editElement(visit.id(), isTyping: intent.isTyping()) { element in
                try intent.style(&element)
                try intent.update(&element.text, from: "text")
                try intent.update(&element.box, from: "box")
                try intent.update(&element.crop, from: "crop")
                if let name = try intent.text("frame") {
                    element.frame = name.isEmpty ? nil : try Frame(typed: name, as: "frame")
                }
            }
        },
        intent("POST", "/card-elements/{id}/raise", fields: ["by"]) {
            try $0.cards().raiseElement($0.id(), by: $1.required("by"))
        },
        intent("POST", "/card-elements/{id}/duplicate", status: 201) { visit, _ in
            try visit.cards().duplicateElement(visit.id())
        },
        intent("DELETE", "/card-elements/{id}") { visit, _ in try visit.cards().deleteElement(visit.id()) },
    ]

    /// A route whose body is a picture, which is decoded before the store is locked.
    private static func photoIntent(
        _ pattern: String, _ action: @escaping @Sendable (CardsModel, UUID, Photo) throws -> CardElement
    ) -> WebRoute {
        WebRoute("POST", "/api/v1" + pattern, bodyLimit: Photo.sizeLimit) { visit in
            let photo = try Photo(decoding: visit.request.body)
            return try visit.applyOnce(answering: { Response(status: 201, receipt: $0) }) {
                try StoredValue(encoding: action(visit.cards(), visit.id(), photo)).json()
            }
        }
    }
}

extension Intent {
    fileprivate func style(_ element: inout CardElement) throws {
        try update(&element.face, from: "face")
        try update(&element.color, from: "color")
        try update(&element.alignment, from: "alignment")
    }
}
