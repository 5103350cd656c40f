import Cards
import Foundation
import Household
import KeepsakeApps
import KeepsakeStore

extension CommandSection {
    static let cards = CommandSection(commands: Command.card, shownBy: [CardStorage.cards.name: "card list"])
}

extension Argument {
    static let cardID = Argument(name: "ID", help: "The card's id, or enough of its start to tell it from others")
}

extension Command {
    fileprivate static let card = [new, templates, list, show, edit] + cardElements + [renderCard, copy, remove]

    private static let id = Argument.cardID
    private static let template = Option(
        name: "--template", value: "T", help: "Start from this", choices: CardTemplate.all.map(\.name))
    private static let landscape = Option(name: "--landscape", help: "Wider than high")
    private static let fields = Card.fields.parameters.except("isLandscape", "isPrivate")

    private static let new = Command(
        "card new", "Make a card", options: [template, landscape, .makePrivate] + fields.options(),
        examples: [
            "card new --template birthday", #"card new --template wedding --palette mint --name "June wedding""#,
        ]
    ) { call in
        let design = try call.cards().create(
            from: call[template].map(CardTemplate.named), isLandscape: call.has(landscape),
            isPrivate: call.has(.makePrivate)
        ) { card in try Card.fields.parse(call.texts(of: fields), into: &card, for: call.household().store) }
        try call.show("Created", design)
        if call.has(landscape), !design.card.isLandscape {
            call.terminal.warn(
                "That template is tall, so the card is too. `keepsake card templates` shows the wide ones.")
        }
        try call.tellOfPrivacy()
    }

    private static let templates = Command(
        "card templates", "Show the templates, with the palettes that suit each", examples: ["card templates"]
    ) { call in
        let terminal = call.terminal
        try call.show(CardTemplate.all.map(TemplateListing.init)) {
            for template in CardTemplate.all {
                let shape: Message = template.design.card.isLandscape ? "wide" : "tall"
                let details = Message(joining: [shape] + template.palettes.map { Message(verbatim: $0.name) })
                terminal.print("\(terminal.text(template.name))  \(terminal.text(details.description, .faint))")
            }
        }
    }

    private static let edit = Command(
        "card edit", "Change a card's name or colours, make it private, or share it", arguments: [id],
        options: fields.options() + [.makePrivate, .share],
        examples: ["card edit 3f2a --palette night", "card edit 3f2a --private"]
    ) { call in
        let isPrivate = try call.privacy()
        let texts = call.texts(of: fields)
        guard isPrivate != nil || !texts.isEmpty else {
            throw call.usageError("Give something to change, such as --name, --private or --shared.")
        }
        let design = try call.cards().edit(call.cardID()) { card in
            try Card.fields.parse(texts, into: &card, for: call.household().store)
            card.isPrivate = isPrivate ?? card.isPrivate
        }
        try call.show("Saved", design)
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
                design.allElements.count.counting("element"), design.card.isPrivate ? "private" : nil,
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

    private static let show = Command(
        "card show", "Show what is on each side of a card", arguments: [id], examples: ["card show 3f2a"]
    ) { call in
        let design = try call.cards().design(call.cardID())
        let terminal = call.terminal
        try call.show(CardListing(design)) {
            terminal.print(terminal.text(design.title))
            for side in design.usedSides {
                terminal.print(terminal.text(side.label.description, .faint))
                for element in design.elements(on: side) {
                    terminal.print("  " + terminal.text(element.label.description))
                }
            }
        }
    }

    private static let copy = Command("card copy", "Duplicate a card", arguments: [id], examples: ["card copy 3f2a"]) {
        call in
        try call.show("Created", call.cards().duplicate(call.cardID()))
    }

    private static let remove = Command("card rm", "Delete a card", arguments: [id], examples: ["card rm 3f2a"]) {
        call in
        try call.show("Deleted", call.cards().delete(call.cardID()))
    }
}

extension Call {
    func cards() throws -> CardsModel { try app() }

    func cardID() throws -> Card.ID { try cards().id(startingWith: self[.cardID]) }

    func show(_ verb: String, _ design: CardDesign) throws {
        try show(CardListing(design), or: "\(verb) \(design.title.quoted) (\(design.id.short))")
    }
}
