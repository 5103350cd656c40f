import Cards
import Foundation
import Household
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Testing

func photo(_ width: Int, _ height: Int, color: Int = 0x808080, focus: (x: Double, y: Double) = (0.5, 0.5)) -> Photo {
    var photo = Photo(
        original: Blob(Data("\(width) \(height)".utf8)), preview: Blob(Data([2])), width: width, height: height)
    var survey = Photo.Survey()
    (survey.color, survey.focusX, survey.focusY) = (CardColor(color), focus.x, focus.y)
    photo.survey = survey
    return photo
}

/// Whether any two of the boxes share more than what rounding gives.
func overlap(_ boxes: [Box]) -> Bool {
    let areas = boxes.map { $0.bounds.inset(by: 1) }
    return areas.indices.contains { one in areas[..<one].contains { $0.overlaps(areas[one]) } }
}

struct CardLayoutTests {
    let store: Store
    let model: CardsModel
    let three = [photo(3000, 4000), photo(4000, 3000), photo(1600, 900)]

    init() throws {
        store = try Store.inMemory()
        model = CardsModel(store: store)
    }

    func photos(on card: Card.ID, _ side: CardSide = .front) throws -> [CardElement] {
        try model.design(card).elements(on: side).filter { $0.photo != nil }
    }

    @Test func noLayoutOfAnyTemplatePilesPhotosOrCoversText() {
        var random = SeededRandom(seed: 20)
        let shapes = [(4, 3), (3, 4), (16, 9), (9, 16), (1, 1), (8, 1)]
        for template in CardTemplate.all {
            let texts = template.design.elements.filter { $0.kind == .text }
            for count in 1...9 {
                let added = (0..<count).compactMap { _ in shapes.randomElement(using: &random) }
                let elements = added.map { CardElement.image(photo($0, $1), in: Box(width: 50, height: 50)) }
                let design = CardDesign(card: template.design.card, elements: texts + elements)
                let collages = design.collages(on: .front)
                #expect(collages.count >= 4)
                for collage in collages {
                    let boxes = collage.slots.map(\.box)
                    let place = Comment(rawValue: "\(template.name), \(count), \(collage.style)")
                    #expect(boxes.count == count && boxes.allSatisfy { min($0.width, $0.height) > 90 }, place)
                    #expect(boxes.allSatisfy { design.card.safeArea.inset(by: -2).contains($0.bounds) }, place)
                    #expect(texts.allSatisfy { text in !boxes.contains { overlap([$0, text.box]) } }, place)
                    // A template's own prints may lie over each other's corners.
                    #expect(collage.style == .template || !overlap(boxes), place)
                }
            }
        }
    }

    @Test func cellsFollowTheShapesOfTheirPhotos() throws {
        let card = try model.create().id
        let added = try model.addPhotos([photo(4000, 3000), photo(3000, 4000), photo(3000, 4000)], to: card)
        #expect(added.map { $0.box.width > $0.box.height } == [true, false, false])
    }

    @Test(arguments: [true, false]) func threePhotosOnBirthdayAreArrangedUnderItsStickers(together: Bool) throws {
        let card = try model.create(from: .named("birthday")).id
        for batch in together ? [three] : three.map({ [$0] }) { try model.addPhotos(batch, to: card) }
        let front = try model.design(card).elements
        #expect(!overlap(front.filter { $0.sticker == nil }.map(\.box)) && front.last?.kind == .text)
        #expect(try photos(on: card).map(\.photo) == three && photos(on: card).allSatisfy { $0.frame == nil })
        try HouseholdModel(store: store).undo()
        #expect(try photos(on: card).count == (together ? 0 : 2))
    }

    @Test func severalPhotosTakeThePlaceOfSparePlaceholdersAndOneDoesNot() throws {
        let placeholders = try [1, 2].map { count in
            let card = try model.create(from: .named("our-year")).id
            try model.addPhotos(Array(three.prefix(count)), to: card)
            return try model.design(card).elements.count(where: \.isPlaceholder)
        }
        #expect(placeholders == [3, 0])
    }

    @Test func aPhotoPlacedByHandStaysUnlessSeveralWouldCoverIt() throws {
        let card = try model.create().id
        let first = try model.addPhoto(three[0], to: card).id
        let corner = try model.editElement(first) { $0.box = Box(x: -300, y: -600, width: 400, height: 500) }
        try model.addPhotos(three, to: card)
        #expect(try model.element(first) == corner && !overlap(photos(on: card).map(\.box)))

        let full = try model.create(from: .named("love")).id
        try model.editElement(model.addPhoto(three[0], to: full).id) { $0.box.x += 10 }
        try model.addPhotos(three, to: full)
        #expect(try !overlap(photos(on: full).map(\.box)))
    }

    @Test func aFrameAndACropThatTheUserChoseOutlastTheLayout() throws {
        let card = try model.create().id
        let first = try model.addPhoto(three[1], to: card).id
        try model.editElement(first) { ($0.frame, $0.crop.zoom) = (.circle, 2) }
        try model.addPhoto(three[2], to: card)
        #expect(try model.element(first).crop.zoom == 2)
        #expect(try photos(on: card).map(\.frame) == [.circle, nil] && !overlap(photos(on: card).map(\.box)))
    }

    @Test func theCropStartsWithTheFocusInSight() throws {
        let card = try model.create(from: .named("birthday")).id
        let element = try model.addPhoto(photo(4000, 1000, focus: (0.85, 0.5)), to: card)
        let whole = try #require(element.photoBox)
        #expect(abs(whole.x + 0.35 * whole.width) < element.box.width / 4)
    }

    @Test func aSwapExchangesPhotosWithTheirAdjustmentsAndKeepsTheBoxes() throws {
        let card = try model.create().id
        let before = try model.addPhotos(three, to: card)
        try model.editElement(before[0].id) { $0.isBlackAndWhite = true }
        try model.swapPhotos(before[0].id, before[2].id)
        let after = try photos(on: card)
        #expect(after.map(\.photo) == three.reversed() && after.map(\.box) == before.map(\.box))
        #expect(after.map(\.isBlackAndWhite) == [false, false, true])
        #expect(refusal { try model.swapPhotos(before[0].id, model.addText("Hi", to: card).id) }?.kind == .invalid)
    }

    @Test func aLockedElementIsNeitherMovedNorDeleted() throws {
        let card = try model.create().id
        let ids = try model.addPhotos(three, to: card).map(\.id)
        let locked = try model.editElement(ids[0]) { $0.isLocked = true }
        #expect(refusal { try model.editElement(ids[0]) { $0.box.x += 5 } }?.kind == .conflict)
        #expect(refusal { _ = try model.deleteElements(ids.reversed(), of: card) }?.kind == .conflict)
        try model.arrange(card, on: .front, as: .circles)
        #expect(try photos(on: card).map(\.frame) == [nil, .circle, .circle] && model.element(ids[0]) == locked)
        #expect(try !overlap(photos(on: card).map(\.box)))
    }

    @Test func eachSideHasItsOwnLayersAndTheFrontIsWhatReleasedProgramsRead() throws {
        let card = try model.create().id
        let front = try model.addText("Front", to: card).id
        let inside = try ["One", "Two", "Three"].map { try model.addText($0, to: card, on: .inside).id }
        try model.raiseElement(inside[1], by: -5)
        _ = try model.moveElement(inside[2], to: .after(inside[0]))
        let design = try model.duplicate(card)
        #expect(design.elements(on: .inside).map(\.text) == ["Two", "Three", "One"])
        #expect(try model.design(card).elements.map(\.id) == [front] && design.title == "Front")
        #expect(refusal { try model.addText("Hi", to: card, on: CardSide(rawValue: "edge")) }?.kind == .invalid)
    }

    @Test func aCardThatTurnsLaysOutItsPhotosAgain() throws {
        let card = try model.create().id
        try model.addPhotos(three, to: card)
        let turned = try model.edit(card) { $0.isLandscape = true }
        let boxes = turned.elements.map(\.box)
        #expect(!overlap(boxes) && boxes.allSatisfy { turned.card.area.contains($0.bounds) })
    }

    @Test func aTemplateThatTurnsKeepsItsTextsApartAndOnTheCard() throws {
        for name in ["birthday", "birthday-golden", "wedding"] {
            let first = try model.create(from: .named(name))
            let turned = try model.edit(first.id) { $0.isLandscape.toggle() }
            for side in CardSide.all {
                let boxes = turned.elements(on: side).filter { $0.kind == .text }.map(\.box)
                let isOnCard = boxes.allSatisfy { turned.card.area.contains($0.bounds) }
                #expect(isOnCard && !overlap(boxes.map { $0.bounds.inset(by: 5).box }), "\(name)")
            }
            let back = try model.edit(first.id) { $0.isLandscape.toggle() }
            #expect(back.elements.map { $0.box.width.rounded() } == first.elements.map(\.box.width))
        }
    }

    @Test func aFullCardIsArrangedAndThenRefusesMore() throws {
        let card = try model.create().id
        let boxes = try model.addPhotos((0..<30).map { three[$0 % 3] }, to: card).map(\.box)
        #expect(!overlap(boxes))
        let elements = (0..<CardsModel.elementLimit).map { _ in CardElement.image(three[0], in: Box()) }
        let full = UUID()
        try store.transaction {
            try model.add(CardDesign(card: Card(on: .white), elements: elements), id: full, in: $0)
        }
        #expect(refusal { try model.addPhoto(three[0], to: full) }?.kind == .tooLarge)
    }
}
