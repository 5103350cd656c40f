import CardRendering
import Cards
import Foundation
import HTTP
import Household
import KeepsakeApps
import KeepsakeStore

extension Endpoint {
    static let cardElements = adding + changing + arranging

    private static let fields = CardElement.fields.parameters
    private static let side = fields["side"]
    private static let changes =
        fields + [
            Parameter("box", .object, help: "Where it lies: x, y, width, height and rotation"),
            Parameter("crop", .object, help: "The part of the photo that shows: zoom, x and y"),
        ]
    private static let sticker = Parameter(
        "name", .choice(Sticker.all.map { Choice($0.name, $0.label) }), help: "The sticker")

    private static let adding: [Endpoint] = [
        photoIntent(
            "/cards/{id}/photos", "Add a photo. Give last with the last of several that are added together",
            query: ["side", "last"]
        ) { visit, photo in
            try visit.cards().addPhotos([photo], to: visit.id(), on: visit.side(), endsSeveral: visit.flag("last"))[0]
        },
        intent(
            "POST", "/cards/{id}/texts", "Add text", fields: [fields["text"], side, .newID] + CardElement.textStyle,
            status: 201
        ) { visit, intent in
            let style = try intent.texts(for: CardElement.textStyle)
            return try visit.cards().addText(
                intent.required("text"), to: visit.id(), on: intent.side(), id: intent.newID()
            ) { element in try CardElement.fields.parse(style, into: &element, for: visit.household().store) }
        },
        intent("POST", "/cards/{id}/stickers", "Add a sticker", fields: [sticker, side], status: 201) { visit, intent in
            try visit.cards().addSticker(intent.required("name"), to: visit.id(), on: intent.side())
        },
        intent("POST", "/card-elements/{id}/duplicate", "Copy an element", status: 201) { visit, _ in
            try visit.cards().duplicateElement(visit.id())
        },
    ]

    private static let changing: [Endpoint] = [
        photoIntent("/card-elements/{id}/photo", "Replace a photo") { visit, photo in
            try visit.cards().editElement(visit.id()) { $0.photo = photo }
        },
        intent("PATCH", "/card-elements/{id}", "Change an element", fields: changes + [.isTyping]) { visit, intent in
            try visit.cards().editElement(visit.id(), isTyping: intent.isTyping(), change(by: intent, for: visit))
        },
        intent(
            "PATCH", "/cards/{id}/elements", "Change several elements as one step",
            fields: [Parameter("elements", .objects, help: "For each, its id and the fields to change")]
        ) { visit, intent in
            let parts = try intent.parts("elements", allowing: changes + [.newID])
            let edits = try parts.map { part in (try part.required("id") as UUID, change(by: part, for: visit)) }
            return try CardListing(visit.cards().editElements(edits, of: visit.id()))
        },
        intent("DELETE", "/card-elements/{id}", "Delete an element") { visit, _ in
            try visit.cards().deleteElement(visit.id())
        },
        intent(
            "DELETE", "/cards/{id}/elements", "Delete several elements as one step",
            fields: [Parameter("ids", .ids, help: "The elements")]
        ) { visit, intent in
            try CardListing(visit.cards().deleteElements(intent.required("ids"), of: visit.id()))
        },
    ]

    private static let arranging: [Endpoint] = [
        intent(
            "POST", "/cards/{id}/arrange", "Lay out a side's photos anew",
            fields: [side, Parameter("layout", .choice(Collage.Style.choices), help: "Else the most fitting")]
        ) { visit, intent in
            let style = try intent.text("layout").map { try Collage.Style(typed: $0, as: "layout") }
            return try CardListing(visit.cards().arrange(visit.id(), on: intent.side(), as: style))
        },
        intent(
            "POST", "/card-elements/{id}/swap", "Exchange two photos",
            fields: [Parameter("with", .id, help: "The other photo")]
        ) { visit, intent in
            try visit.cards().swapPhotos(visit.id(), intent.required("with"))
        },
        intent(
            "POST", "/card-elements/{id}/raise", "Bring forward, or with a negative number send back",
            fields: [Parameter("by", .whole, help: "How many layers")]
        ) { visit, intent in
            try visit.cards().raiseElement(visit.id(), by: intent.required("by"))
        },
        intent(
            "POST", "/card-elements/{id}/move", "Give an element another place among the layers, the topmost first",
            fields: Parameter.placement
        ) { visit, intent in
            try visit.cards().moveElement(visit.id(), to: intent.placement())
        },
    ]

    private static func change(by intent: Intent, for visit: Visit) -> (inout CardElement) throws -> Void {
        { element in
            try CardElement.fields.parse(intent.texts(for: fields), into: &element, for: visit.household().store)
            try intent.update(&element.box, from: "box")
            try intent.update(&element.crop, from: "crop")
        }
    }

    /// A route whose body is a picture, which is decoded before the store is locked.
    private static func photoIntent(
        _ path: String, _ summary: String, query: [String] = [],
        _ action: @escaping @Sendable (Visit, Photo) throws -> CardElement
    ) -> Endpoint {
        Endpoint(
            "POST", path, summary, query: query, body: .file, bodyLimit: Photo.sizeLimit, status: 201,
            reply: .json(CardElement.self)
        ) { visit in
            let photo = try Photo(decoding: visit.request.body)
            return try visit.applyOnce(answering: { Response(status: 201, receipt: $0) }) {
                try StoredValue(encoding: action(visit, photo)).json()
            }
        }
    }
}

extension Intent {
    fileprivate func side() throws -> CardSide { try CardSide(typed: text("side")) }
}
