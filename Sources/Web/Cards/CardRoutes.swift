import CardRendering
import Cards
import Foundation
import HTTP
import Household
import KeepsakeStore

extension WebRoute {
    static let cardPages: [WebRoute] = [
        get("/cards") { try CardGridPage.page(for: $0).response(for: $0) },
        get("/cards/templates/{name}") {
            try Thumbnails.response(
                for: CardTemplate.named($0.request.parameters["name"] ?? "").design, model: $0.cards())
        },
        get("/cards/previews/{id}/{digest}") { visit in
            let model = try visit.cards()
            let preview = try model.element(visit.id()).photo?.preview
            let data = try model.data(
                of: (preview?.digest == visit.request.parameters["digest"] ? preview : nil).found("photo"))
            return Response(type: data.starts(with: "RIFF".utf8) ? "image/webp" : "image/jpeg", body: Array(data))
                .cachedForGood
        },
        get("/cards/fonts/{face}") { visit in
            let name = String((visit.request.parameters["face"] ?? "").prefix(100))
            let file = Typesetter.shared.fontFile(describedAs: Typeface(rawValue: name)?.fontDescription ?? name)
            return Response(type: "font/sfnt", body: Array(file)).with("Cache-Control", "private, max-age=86400")
        },
        get("/cards/{id}") { try CardEditorPage(design: $0.cards().design($0.id())).page().response(for: $0) },
        get("/cards/{id}/thumbnail") { try Thumbnails.response(for: $0.cards().design($0.id()), model: $0.cards()) },
    ]
}

extension Visit {
    func cards() throws -> CardsModel { CardsModel(store: try store(), context: context) }
}
