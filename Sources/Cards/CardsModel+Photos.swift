import Foundation
import Household
import KeepsakeStore

extension CardsModel {
    /// Puts a photo into the front's first placeholder, or else arranges it with the others.
    @discardableResult
    public func addPhoto(_ photo: Photo, to card: Card.ID) throws -> CardElement {
        try addPhotos([photo], to: card)[0]
    }

    /// Fills a side's placeholders, and arranges any more photos with those, clear of the text.
    ///
    /// Several photos take the place of placeholders that are left over. A photo that was placed by hand stays,
    /// unless several would otherwise cover it.
    @discardableResult
    public func addPhotos(_ photos: [Photo], to card: Card.ID, on side: CardSide = .front) throws -> [CardElement] {
        try addPhotos(photos, to: card, on: side, endsSeveral: photos.count > 1)
    }

    /// - Parameter endsSeveral: Whether these are the last of several that the user has chosen together.
    package func addPhotos(
        _ photos: [Photo], to card: Card.ID, on side: CardSide, endsSeveral: Bool
    ) throws -> [CardElement] {
        let title: Message = photos.count == 1 ? "Added a photo" : "Added \(photos.count.counting("photo"))"
        return try store.transaction(title) { transaction in
            guard !photos.isEmpty else { return [] }
            var before = try design(card)
            before.lowerLoneTexts(on: side)
            try save(before.elements(on: side), in: transaction)
            let placeholders = before.elements(on: side).filter(\.isPlaceholder)
            var ids = try zip(placeholders, photos).map { try fill($0.id, with: $1).id }
            ids += try photos.dropFirst(ids.count).map { try insert($0, on: side, of: card, in: transaction) }
            let spare = endsSeveral ? placeholders.dropFirst(photos.count).filter { !$0.isLocked } : []
            for placeholder in spare { try transaction.remove(placeholder.id, from: CardStorage.elements) }
            if photos.count > placeholders.count || !spare.isEmpty {
                var design = try design(card)
                var moving = design.elements(on: side).filter { $0.photo != nil && $0.isArranged }
                if endsSeveral, design.wouldPile(moving, on: side) { moving = design.movablePhotos(on: side) }
                design.lay(moving, as: design.collages(of: moving, on: side).first)
                try save(design.elements(on: side), in: transaction)
            }
            return try ids.map(element)
        }
    }

    /// Lays out a side's photos anew, but for those that are locked. Its empty placeholders go.
    ///
    /// - Parameter style: Without one, the most fitting.
    @discardableResult
    package func arrange(_ card: Card.ID, on side: CardSide, as style: Collage.Style?) throws -> CardDesign {
        try store.transaction("Arranged the photos") { transaction in
            var design = try design(card)
            let collages = design.collages(on: side)
            guard !collages.isEmpty else {
                throw Refusal(.invalid, "That side has no photo that can be moved. Add one, or unlock one.")
            }
            if let style, !collages.contains(where: { $0.style == style }) {
                let names = collages.map(\.style.rawValue).joined(separator: ", ")
                throw Refusal(.invalid, "\(style.rawValue.quoted) does not suit these photos. Choose one of: \(names).")
            }
            design.lay(design.movablePhotos(on: side), as: collages.first { $0.style == style } ?? collages.first)
            try save(design.elements(on: side), in: transaction)
            for placeholder in design.elements(on: side) where placeholder.isPlaceholder && !placeholder.isLocked {
                try transaction.remove(placeholder.id, from: CardStorage.elements)
            }
            return try self.design(card)
        }
    }

    /// Exchanges two photos of a card, with their adjustments. The boxes and the frames stay.
    @discardableResult
    public func swapPhotos(_ first: CardElement.ID, _ second: CardElement.ID) throws -> CardElement {
        try store.transaction("Swapped two photos") { _ in
            let pair = try [first, second].map(element)
            guard pair.allSatisfy({ $0.kind == .image && $0.sticker == nil }), pair[0].cardID == pair[1].cardID else {
                throw Refusal(.invalid, "Only two photos of one card can be swapped.")
            }
            for (target, source) in zip(pair, pair.reversed()) {
                try target.requireUnlocked()
                try editElement(target.id) { element in
                    element.photo = source.photo
                    element.brightness = source.brightness
                    element.warmth = source.warmth
                    element.isBlackAndWhite = source.isBlackAndWhite
                }
            }
            return try element(first)
        }
    }

    private func fill(_ placeholder: CardElement.ID, with photo: Photo) throws -> CardElement {
        try editElement(placeholder) { element in
            element.photo = photo
            element.slot = element.slot ?? Slot(element.box, frame: element.frame)
        }
    }

    /// Just above the side's other photos, so that what lies over those lies over this one too.
    private func insert(
        _ photo: Photo, on side: CardSide, of card: Card.ID, in transaction: StoreTransaction
    ) throws -> CardElement.ID {
        let topmost = try design(card).elements(on: side).last { $0.photo != nil }
        var element = CardElement(side: side, photo: photo)
        element.take(Slot(Box(width: 10, height: 10)))
        try insert(element, into: card, in: transaction)
        if let topmost { try transaction.move(element.id, in: CardStorage.elements, to: .after(topmost.id)) }
        return element.id
    }
}
