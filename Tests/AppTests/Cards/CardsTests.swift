import CardRendering
import Cards
import Foundation
import Household
import Interchange
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Testing

struct CardsTests {
    let store: Store
    let model: CardsModel
    let photo = Photo(original: Blob(Data([1])), preview: Blob(Data([2])), width: 400, height: 200)

    init() throws {
        store = try Store.inMemory()
        model = CardsModel(store: store)
    }

    @Test func layersMixTextAndPictures() throws {
        let card = try model.create().id
        let ids = try [
            model.addText("Hi", to: card), model.addPhoto(photo, to: card), model.addSticker("star", to: card),
        ].map(\.id)
        try model.raiseElement(ids[0], by: 1)
        try model.raiseElement(ids[2], by: .min)
        #expect(try model.design(card).elements.map(\.id) == ids.reversed())
    }

    @Test func aSentenceWrapsAndLandsOnTheCard() throws {
        let card = try model.create()
        for _ in 0..<4 { try model.addPhoto(photo, to: card.id) }
        let sentence = "Thank you so much for the lovely jumper, which I wear every single day of the week"
        let text = try model.addText(sentence, to: card.id)
        let lines = TextLayout(of: text).lines.map(\.text)
        #expect(lines.count > 1 && lines.joined(separator: " ") == sentence)
        #expect(abs(text.box.x) + text.box.width / 2 <= card.card.width / 2)
        #expect(try TextLayout(of: model.addText("Happy birthday to you", to: card.id)).lines.count == 1)
    }

    @Test func aPhotoFillsATemplatesPlaceholderAndAlwaysCoversIt() throws {
        let design = try model.create(from: .named("love"))
        let filled = try model.addPhoto(photo, to: design.id)
        #expect(filled.id == design.elements.first(where: \.isPlaceholder)?.id && filled.frame == .heart)
        let moved = try model.editElement(filled.id) {
            ($0.crop.x, $0.crop.y, $0.crop.zoom, $0.box.x) = (9, 9, 0.1, 1e300)
        }
        let shown = try #require(moved.photoBox)
        #expect(
            [shown.x, shown.y, shown.width, shown.height, moved.box.x].map { $0.rounded() } == [
                510, 0, 2040, 1020, 650,
            ])
    }

    @Test func cardsThatShareAPhotoKeepItWhenOneIsDeleted() throws {
        let first = try model.create().id
        try model.addPhoto(photo, to: first)
        let copy = try model.duplicate(first)
        try model.delete(first)
        try store.eraseHistory()
        #expect(try model.data(of: #require(model.design(copy.id).elements[0].photo).original) == Data([1]))
        #expect(try model.designs().records.map(\.id) == [copy.id])
    }

    @Test func anUndoNeverLeavesAnElementWithoutItsCard() throws {
        let card = try model.create().id
        let step = try #require(try store.nextUndo())
        try model.addText("Hi", to: card)
        #expect(refusal { try HouseholdModel(store: store, context: .fixed()).undo(step: step.id) }?.kind == .conflict)
    }

    @Test func everyStickerIsWhole() {
        #expect(
            Sticker.all.count >= 24 && Sticker.all.allSatisfy { $0.layers.allSatisfy { $0.outline.segments.count > 1 } }
        )
    }

    @Test func damagedCardFilesNeverTrap() throws {
        let transform = #""transform":{"size":[1e308,0],"offset":[1,-2],"rotation":{"degrees":3}}"#
        let card =
            """
            {"backgroundColor":[2,-1],"imageElements":[{\(transform),"frame":99}],"textElements":[{\(transform),\
            "text":"a","textColor":[]}]}
            """
        #expect(try store.importing(card).added == 1)
        #expect(try survivesMutation(of: Data(card.utf8)))
    }
}
