import CardRendering
import Cards
import Foundation
import HTTP
import Household
import KeepsakeStore
import Synchronization

/// Small pictures of cards. Their addresses change with their content, so a browser keeps them too.
enum Thumbnails {
    private static let cacheLimit = 400
    private static let cache = Mutex<[CardDesign: Data]>([:])

    static func image(of design: CardDesign) -> HTML {
        let version = UUID(digestOf: Data(CardListing(design).jsonText.utf8))
        return #"<img src="/cards/\#(design.id)/thumbnail?v=\#(version)" alt="" loading="lazy" \#(size(of: design))>"#
    }

    static func size(of design: CardDesign) -> HTML {
        #"width="\#(Int(design.card.width) / 5)" height="\#(Int(design.card.height) / 5)""#
    }

    static func response(for design: CardDesign, model: CardsModel) throws -> Response {
        let data = try cache.withLock { $0[design] } ?? CardRenderer(model).thumbnail(of: design, as: .jpg, scale: 2)
        cache.withLock { cache in
            if cache.count >= cacheLimit { cache.remove(at: cache.startIndex) }
            cache[design] = data
        }
        return Response(type: "image/jpeg", body: Array(data)).cachedForGood
    }
}
