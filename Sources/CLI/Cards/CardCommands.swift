import CardRendering
import Cards
import Foundation
import Household
import Interchange
import KeepsakeApps
import KeepsakeStore

extension CommandSection {
    static let cards = CommandSection(commands: Command.card, shownBy: [CardStorage.cards.name: "card list"])
}

extension Command {
    fileprivate static let card = [new, list, edit, addPhoto, addText, addSticker, render, copy, remove]

    private static let id = Argument(name: "ID", help: "The card's id, or enough of its start to tell it from others")
    private static let file = Argument(name: "FILE", help: "A JPEG, PNG, WebP or HEIC picture")
    private static let text = Argument(name: "TEXT", help: "One line or several")
    private static let sticker = Argument(name: "STICKER", help: "The sticker", choices: Sticker.all.map(\.name))
    private static let template = Option(
        name: "--template", value: "T", help: "Start from this", choices: CardTemplate.all.map(\.name))
    private static let landscape = Option(name: "--landscape", help: "Wider than high")
    private static let fields = CardElement.fields.parameters
    private static let target = Option(
        name: "--to", value: "FILE", help: "Where to write it: a .png, .jpg or .pdf", isRequired: true)
    private static let scale = Option(
        name: "--scale", value: "N", help: "A picture of N times 1300 x 2000 pixels, up to 4")
    private static let paper = Option(
        name: "--paper", value: "P", help: "A PDF's paper (5x7)", choices: Paper.allCases.map(\.rawValue))

    private static let new = Command(
        "card new", "Make a card", options: [template, landscape, .makePrivate],
        examples: ["card new --template birthday"]
    ) { call in
        try call.show(
            "Created",
            call.cards().create(
                from: call[template].map(CardTemplate.named), isLandscape: call.has(landscape),
                isPrivate: call.has(.makePrivate)))
        try call.tellOfPrivacy()
    }

    private static let edit = Command(
        "card edit", "Make a card private, or share it", arguments: [id], options: [.makePrivate, .share],
        examples: ["card edit 3f2a --private"]
    ) { call in
        guard let isPrivate = try call.privacy() else { throw call.usageError("Give either --private or --shared.") }
        let model = try call.cards()
        try call.show("Saved", model.edit(model.id(startingWith: call[id])) { $0.isPrivate = isPrivate })
        try call.tellOfPrivacy()
    }

    private static let list = Command("card list", "Show the cards, the newest first", examples: ["card list"]) {
        call in
        let model = try call.cards()
        let terminal = call.terminal
        let count = try call.showPages(as: CardListing.init) { cursor in
            let page = try model.designs(after: cursor.flatMap(PageCursor.init))
            return (page.records, page.next?.description)
        } or: { design in
            let details = Message(joining: [
                design.elements.count.counting("element"), design.card.isPrivate ? "private" : nil,
            ])
            terminal.print(
                """
                \(terminal.text(design.id.short, .faint))  \(terminal.text(design.title))  \
                \(terminal.text(details.description, .faint))
                """
            )
        }
        if count == 0, !call.has(.json) { terminal.note("No cards yet. Make one with `keepsake card new`.") }
    }

    private static let addPhoto = Command(
        "card add-photo", "Put a photo on a card, or into its placeholder", arguments: [id, file],
        options: fields.options("frame"),
        examples: ["card add-photo 3f2a beach.heic --frame heart"]
    ) { call in
        let photo = try Photo(
            decoding: ImportFile.contents(
                of: call[file], for: call.store(), limit: Photo.sizeLimit, tooLarge: Photo.tooLarge))
        try add("a photo", call) { model, id in
            let element = try model.addPhoto(photo, to: id)
            try model.editElement(element.id) { try call.style(&$0) }
        }
    }

    private static let addText = Command(
        "card add-text", "Put text on a card", arguments: [id, text],
        options: fields.except("text", "frame").options(),
        examples: [#"card add-text 3f2a "Thank you" --face script"#]
    ) { call in
        try add("text", call) { model, id in
            try model.addText(call[text], to: id, style: call.style)
        }
    }

    private static let addSticker = Command(
        "card add-sticker", "Put a sticker on a card", arguments: [id, sticker],
        examples: ["card add-sticker 3f2a balloon"]
    ) { call in
        try add("a sticker", call) { model, id in try model.addSticker(call[sticker], to: id) }
    }

    private static let render = Command(
        "card render", "Write a card as a picture or a true-size PDF", arguments: [id],
        options: [target, scale, paper, .force],
        examples: ["card render 3f2a --to card.png", "card render 3f2a --to card.pdf --paper a4-folded"]
    ) { call in
        let model = try call.cards()
        let path = call[target] ?? ""
        let design = try model.design(model.id(startingWith: call[id]))
        let format = try CardRenderer.Format(
            typed: URL(fileURLWithPath: path).pathExtension.lowercased().replacing("jpeg", with: "jpg"),
            as: "file extension")
        let paper = call[paper].flatMap(Paper.init) ?? .fiveBySeven
        let data = try CardRenderer(model).render(
            design, as: format, scale: call.number(scale, in: CardRenderer.scales) ?? 1, paper: paper)
        let written = try ExportedFile(name: "card.\(format)", data: data, recordCount: 1).write(
            to: path, replacing: call.has(.force), sparing: call.store())
        try call.show(["path": written], or: "Wrote \(written)")
        if format == .pdf, let warning = paper.warning(for: design) { call.terminal.warn(warning.description) }
    }

    private static let copy = Command("card copy", "Duplicate a card", arguments: [id], examples: ["card copy 3f2a"]) {
        call in
        try call.show("Created", call.cards().duplicate(call.cards().id(startingWith: call[id])))
    }

    private static let remove = Command("card rm", "Delete a card", arguments: [id], examples: ["card rm 3f2a"]) {
        call in
        try call.show("Deleted", call.cards().delete(call.cards().id(startingWith: call[id])))
    }

    private static func add(_ what: String, _ call: Call, action: (CardsModel, UUID) throws -> Void) throws {
        let model = try call.cards()
        let card = try model.id(startingWith: call[id])
        try call.asOneStep { try action(model, card) }
        try call.show("Added \(what) to", model.design(card))
    }
}

extension Call {
    fileprivate func cards() throws -> CardsModel { try app() }

    fileprivate func style(_ element: inout CardElement) throws {
        try CardElement.fields.parse(texts(of: CardElement.fields.parameters), into: &element, for: household().store)
    }

    fileprivate func show(_ verb: String, _ design: CardDesign) throws {
        try show(CardListing(design), or: "\(verb) \(design.title.quoted) (\(design.id.short))")
    }
}
