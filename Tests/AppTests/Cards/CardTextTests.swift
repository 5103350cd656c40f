import CardRendering
import Cards
import Foundation
import Household
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Testing

struct CardTextTests {
    let store: Store
    let model: CardsModel
    let sentence = "We hope that the day is everything you want it to be, and that somebody else washes up. "

    init() throws {
        store = try Store.inMemory()
        model = CardsModel(store: store)
    }

    @Test func newTextLandsClearOfWordsAndPhotosInsideTheMargins() throws {
        for template in CardTemplate.all {
            let design = try model.create(from: template)
            for side in [CardSide.front, .inside] {
                let text = try model.addText("Love from all of us", to: design.id, on: side)
                let others = try model.design(design.id).elements(on: side).dropLast()
                let place = Comment(rawValue: "\(template.name), \(side.rawValue)")
                let covered = others.filter { $0.sticker == nil && overlap([$0.box, text.box]) }
                #expect(covered.isEmpty && !text.hasBacking, place)
                #expect(design.card.safeArea.contains(text.box.bounds) && TextLayout(of: text).fontSize > 40, place)
                #expect(text.color.contrast(with: design.card.background(of: side)) >= 4.5, place)
            }
        }
    }

    @Test func textBesideADarkPhotoIsDarkAndTextOnItIsLight() throws {
        let card = try model.create().id
        let night = try model.addPhoto(photo(4000, 3000, color: 0x101820), to: card)
        let beside = try model.addText("Good night", to: card)
        #expect(!overlap([night.box, beside.box]) && beside.color == .ink && !beside.hasBacking)
        try model.editElement(night.id) { $0.box = Box(width: 1300, height: 2000) }
        let over = try model.addText("Sleep well", to: card)
        #expect(over.color == .white && over.hasBacking && !overlap([beside.box, over.box]))
    }

    @Test(arguments: [true, false]) func arrangedPhotosAndAPlacedTextShareTheSide(isTextFirst: Bool) throws {
        let card = try model.create().id
        if isTextFirst { try model.addText("Summer", to: card) }
        try model.addPhotos([photo(400, 300), photo(300, 400), photo(400, 300)], to: card)
        if !isTextFirst { try model.addText("Summer", to: card) }
        try model.editElement(model.design(card).text(holding: "Summer").id) { $0.text = sentence + sentence }
        let elements = try model.design(card).elements
        #expect(!overlap(elements.map(\.box)) && !elements.contains(where: \.hasBacking))
        let areas = elements.filter { $0.photo != nil }.map(\.box.bounds)
        #expect(try #require(areas.map(\.bottom).max()) > 300 && elements.allSatisfy(\.isArranged))
    }

    @Test func aMessageKeepsItsSizeAndItsTopAsItGrows() throws {
        let design = try model.create(from: .named("birthday"))
        let sample = try #require(design.elements(on: .inside).last)
        let longer = try model.editElement(sample.id) { $0.text = String(repeating: sentence, count: 3) }
        let layout = TextLayout(of: longer)
        #expect(layout.fontSize == TextLayout(of: sample).fontSize && layout.lines.count > 6)
        #expect(longer.box.bounds.top == sample.box.bounds.top && layout.extent.height <= longer.box.height)

        let longest = try model.editElement(sample.id) { $0.text = String(repeating: sentence, count: 22) }
        #expect(try #require(longest.size) < layout.fontSize && design.card.marginWarning(for: [longest]) == nil)
    }

    @Test(arguments: Typeface.allCases) func aParagraphFitsTheBoxThatItIsGiven(face: Typeface) throws {
        let card = try model.create().id
        for words in [sentence + sentence, sentence.uppercased(), "Donaudampfschifffahrtsgesellschaftskapitän grüßt"] {
            let text = try model.addText(words, to: card) { $0.face = face }
            let layout = TextLayout(of: text)
            #expect(layout.extent.height <= text.box.height + 1 && layout.extent.width <= text.box.width + 1)
            #expect(layout.lines.map(\.text).joined().filter(\.isLetter) == words.filter(\.isLetter))
        }
    }

    @Test func aNarrowerParagraphGrowsAndALowerOneHasSmallerLetters() throws {
        let text = try model.addText(sentence, to: model.create().id)
        let narrow = try model.editElement(text.id) { $0.box.width /= 2 }
        #expect(narrow.size == text.size && narrow.box.height > text.box.height * 1.5)
        let low = try model.editElement(text.id) { $0.box.height /= 2 }
        #expect(TextLayout(of: low).extent.height <= low.box.height)
    }

    @Test(arguments: [1e300, 0, -5]) func aStoredSizeOutOfRangeCanBeDrawnAndEdited(size: Double) throws {
        var text = CardElement.text(sentence, .sans, .ink, in: Box())
        text.size = size
        let card = UUID()
        let design = CardDesign(card: Card(on: .white), elements: [text])
        try store.transaction { try model.add(design, id: card, in: $0) }
        #expect(CardElement.sizes.contains(TextLayout(of: text).fontSize))
        let edited = try model.editElement(model.design(card).elements[0].id) { $0.text += "Love" }
        #expect(CardElement.sizes.contains(try #require(edited.size)))
    }

    @Test func typingIsOneStepThoughTheBoxGrows() throws {
        let first = try model.addText("W", to: model.create().id)
        for length in [5, 20, 60, sentence.count] {
            try model.editElement(first.id, isTyping: true) { $0.text = String(sentence.prefix(length)) }
        }
        try HouseholdModel(store: store).undo()
        #expect(try model.element(first.id) == first)
    }

    @Test func lettersOutsideTheMarginsBringAWarningAndAWideBoxDoesNot() {
        let card = Card(on: .white)
        let wide = CardElement.text("Hi", .sans, .ink, in: Box(width: 1300, height: 200))
        let edge = CardElement.text("Hi", .sans, .ink, in: Box(x: 560, width: 200, height: 200))
        #expect(card.marginWarning(for: [wide]) == nil)
        #expect(card.marginWarning(for: [wide, edge])?.description.contains("“Hi” is outside") == true)
    }

    @Test func aTextOnTheBackIsASmallLineAtTheFoot() throws {
        let text = try model.addText("Made at home", to: model.create().id, on: .back)
        #expect(text.box.y > 800 && TextLayout(of: text).fontSize < 50)
    }

    @Test func aNameWithLettersThatAFaceLacksTakesAnotherFaceWholeOrBringsAWarning() throws {
        let card = try model.create().id
        let text = try model.addText("Dear {name}", to: card) { $0.face = .script }
        var job = PrintJob(try model.design(card), on: .a6)
        try job.address(to: ["Zoë", "José 🎂"])
        #expect(job.warnings.isEmpty && text.addressed(to: "Zoë").face == .script)

        for name in ["Łukasz Żółć", "Nguyễn Thị", "Çağla", "Ольга"] {
            let fonts = TextLayout(of: text.addressed(to: name)).lines.flatMap(\.runs).map(\.font)
            #expect(Set(fonts).count == 1, "\(name)")
            try job.address(to: ["Zoë", name])
            #expect(job.warnings.first?.description.contains("“\(name)”, so on their cards") == true)
        }
        try job.address(to: ["Ann \u{10FFF0}"])
        #expect(job.fontWarning?.description.contains("Ann") == true)
    }

    @Test func aNameIsTheTitleAndIsFound() throws {
        let card = try model.create(from: .named("birthday")).id
        #expect(try model.edit(card) { $0.name = "Fortieth" }.title == "Fortieth")
        #expect(try model.search("fortieth", limit: 5).map(\.id) == [card])
        #expect(refusal { try model.edit(card) { $0.name = String(repeating: "x", count: 5000) } }?.kind == .tooLarge)
    }
}
