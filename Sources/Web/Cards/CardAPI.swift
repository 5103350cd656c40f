import CardRendering
import Cards
import Foundation
import HTTP
import Household
import KeepsakeApps
import KeepsakeStore

extension Endpoint {
    static let cards = wholeCards + elements

    private static let cardFields = Card.fields.parameters
    private static let elementFields = CardElement.fields.parameters
    private static let styleFields = elementFields.except("text", "frame")
    private static let template = Parameter(
        "template", .choice(CardTemplate.all.map { Choice($0.name, $0.label) }), help: "What to start from")
    private static let sticker = Parameter(
        "name", .choice(Sticker.all.map { Choice($0.name, $0.label) }), help: "The sticker")
    private static let geometry = [
        Parameter("box", .object, help: "Where it lies: x, y, width, height and rotation"),
        Parameter("crop", .object, help: "The part of the photo that shows: zoom, x and y"),
    ]

    private static let wholeCards: [Endpoint] = [
        read("/cards", "Cards, the newest first", query: paging) { visit in
            let cursor = try visit.request.query["after"].map(PageCursor.init(typed:))
            let page = try visit.cards().designs(after: cursor, limit: visit.pageLength())
            return ItemPage(items: page.records.map(CardListing.init), next: page.next?.description)
        },
        read("/cards/{id}", "One card") { visit in try CardListing(visit.cards().design(visit.id())) },
        Endpoint(
            "GET", "/cards/{id}/render/{format}", "A card as png, jpg or pdf", query: ["scale", "paper"], reply: .file
        ) { visit in
            let model = try visit.cards()
            let format = try CardRenderer.Format(typed: visit.request.parameters["format"] ?? "", as: "format")
            let design = try model.design(visit.id())
            let paper = try Paper(typed: visit.request.query["paper"] ?? "5x7", as: "paper")
            let scale = try visit.number("scale", in: CardRenderer.scales) ?? 1
            let data = try CardRenderer(model).render(design, as: format, scale: scale, paper: paper)
            let response = Response(type: format.mediaType, body: Array(data)).asDownload(named: "card.\(format)")
            guard format == .pdf, let warning = paper.warning(for: design) else { return response }
            return response.warning(warning)
        },
        intent(
            "POST", "/cards", "Create a card", fields: [template] + cardFields.except("background") + [.newID],
            status: 201
        ) {
            visit, intent in
            let template = try intent.text("template").map(CardTemplate.named)
            let isLandscape = try intent.optional("isLandscape") ?? false
            let isPrivate = try intent.optional("isPrivate") ?? false
            return try CardListing(
                visit.cards().create(from: template, isLandscape: isLandscape, isPrivate: isPrivate, id: intent.newID())
            )
        }.tellingOfPrivacy,
        intent("PATCH", "/cards/{id}", "Change a card", fields: cardFields + [.isTyping]) { visit, intent in
            let design = try visit.cards().edit(visit.id()) { card in
                try Card.fields.parse(intent.texts(for: cardFields), into: &card, for: visit.household().store)
            }
            return CardListing(design)
        }.tellingOfPrivacy,
        intent("POST", "/cards/{id}/duplicate", "Copy a card", fields: [.newID], status: 201) { visit, intent in
            try CardListing(visit.cards().duplicate(visit.id(), as: intent.newID()))
        },
        intent("DELETE", "/cards/{id}", "Delete a card") { visit, _ in try CardListing(visit.cards().delete(visit.id()))
        },
    ]

    private static let elements: [Endpoint] = [
        photoIntent("/cards/{id}/photos", "Add a photo") { model, id, photo in try model.addPhoto(photo, to: id) },
        photoIntent("/card-elements/{id}/photo", "Replace a photo") { model, id, photo in
            try model.editElement(id) { $0.photo = photo }
        },
        intent("POST", "/cards/{id}/texts", "Add text", fields: elementFields.except("frame"), status: 201) {
            visit, intent in
            try visit.cards().addText(intent.required("text"), to: visit.id()) { element in
                try CardElement.fields.parse(
                    intent.texts(for: styleFields), into: &element, for: visit.household().store)
            }
        },
        intent("POST", "/cards/{id}/stickers", "Add a sticker", fields: [sticker], status: 201) { visit, intent in
            try visit.cards().addSticker(intent.required("name"), to: visit.id())
        },
        intent("PATCH", "/card-elements/{id}", "Change an element", fields: elementFields + geometry + [.isTyping]) {
            visit, intent in
            try visit.cards().editElement(visit.id(), isTyping: intent.isTyping()) { element in
                try CardElement.fields.parse(
                    intent.texts(for: elementFields), into: &element, for: visit.household().store)
                try intent.update(&element.box, from: "box")
                try intent.update(&element.crop, from: "crop")
            }
        },
        intent(
            "POST", "/card-elements/{id}/raise", "Bring forward, or with a negative number send back",
            fields: [Parameter("by", .whole, help: "How many layers")]
        ) { visit, intent in
            try visit.cards().raiseElement(visit.id(), by: intent.required("by"))
        },
        intent("POST", "/card-elements/{id}/duplicate", "Copy an element", status: 201) { visit, _ in
            try visit.cards().duplicateElement(visit.id())
        },
        intent("DELETE", "/card-elements/{id}", "Delete an element") { visit, _ in
            try visit.cards().deleteElement(visit.id())
        },
    ]

    /// A route whose body is a picture, which is decoded before the store is locked.
    private static func photoIntent(
        _ path: String, _ summary: String, _ action: @escaping @Sendable (CardsModel, UUID, Photo) throws -> CardElement
    ) -> Endpoint {
        Endpoint(
            "POST", path, summary, body: .file, bodyLimit: Photo.sizeLimit, status: 201, reply: .json(CardElement.self)
        ) { visit in
            let photo = try Photo(decoding: visit.request.body)
            return try visit.applyOnce(answering: { Response(status: 201, receipt: $0) }) {
                try StoredValue(encoding: action(visit.cards(), visit.id(), photo)).json()
            }
        }
    }
}
