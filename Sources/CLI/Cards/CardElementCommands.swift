import CardRendering
import Cards
import Foundation
import Household
import Interchange
import KeepsakeApps
import KeepsakeStore

extension Option {
    static let cardSide = Option(CardElement.fields.parameters["side"])

    /// The option for a field of an element. A flag is spelled `--shadow` for `hasShadow`, and takes no value.
    fileprivate init(style field: Parameter) {
        guard case .flag = field.shape else {
            self.init(field)
            return
        }
        self.init(name: "--" + field.optionName.drop { $0 != "-" }.dropFirst(), help: field.help)
    }

    /// The flag that turns this one off.
    fileprivate var negated: Option { Option(name: "--no-" + name.dropFirst(2), help: "The opposite of \(name)") }
}

extension Command {
    static let cardElements = [addPhoto, arrange, addText, editText, removeText, addSticker]

    private static let files = Argument(name: "FILE", help: "JPEG, PNG, WebP or HEIC pictures", isRepeated: true)
    private static let text = Argument(name: "TEXT", help: "One line or several")
    private static let words = Argument(name: "WORDS", help: "Enough of the text to tell it from the card's others")
    private static let sticker = Argument(name: "STICKER", help: "The sticker", choices: Sticker.all.map(\.name))
    private static let layout = Option(
        name: "--layout", value: "L", help: "Else the most fitting", choices: Collage.Style.choices.map(\.value))
    private static let newWords = [CardElement.fields.parameters["text"]]

    private static let textEdits = (newWords + CardElement.textStyle).map(Option.init(style:)).flatMap { option in
        option.value == nil ? [option, option.negated] : [option]
    }

    private static let addPhoto = Command(
        "card add-photo", "Put photos into a card's placeholders, and arrange any more", arguments: [.cardID, files],
        options: [.cardSide] + CardElement.photoStyle.map(Option.init(style:)),
        examples: ["card add-photo 3f2a beach.heic --frame heart", "card add-photo 3f2a cake.jpg party.jpg garden.jpg"]
    ) { call in
        guard call.repeatedValues.count <= CardsModel.elementLimit else { throw CardsModel.tooManyElements }
        _ = try call.cardID()
        let photos = try call.repeatedValues.map(call.photo)
        try change(photos.count == 1 ? "Added a photo to" : "Added \(photos.count) photos to", call) { model, id in
            for element in try model.addPhotos(photos, to: id, on: call.side()) {
                try model.editElement(element.id) { try call.style(&$0, with: CardElement.photoStyle) }
            }
        }
    }

    private static let arrange = Command(
        "card arrange", "Lay out a side's photos anew", arguments: [.cardID], options: [.cardSide, layout],
        examples: ["card arrange 3f2a --layout circles"]
    ) { call in
        try change("Arranged the photos of", call) { model, id in
            try model.arrange(id, on: call.side(), as: call[layout].flatMap(Collage.Style.init))
        }
    }

    private static let addText = Command(
        "card add-text", "Put text on a card, where there is room", arguments: [.cardID, text],
        options: [.cardSide] + CardElement.textStyle.map(Option.init(style:)),
        examples: [
            #"card add-text 3f2a "Thank you" --face script"#, #"card add-text 3f2a "Dear {name}," --side inside"#,
        ]
    ) { call in
        try change("Added text to", call) { model, id in
            try model.addText(call[text], to: id, on: call.side()) { try call.style(&$0, with: CardElement.textStyle) }
        }
    }

    private static let editText = Command(
        "card edit-text", "Change a text's words or its look", arguments: [.cardID, words],
        options: textEdits,
        examples: [#"card edit-text 3f2a "Wishing you" --text "See you on Sunday!""#]
    ) { call in
        guard textEdits.contains(where: call.has) else {
            throw call.usageError("Give something to change, such as --text or --face.")
        }
        try change("Changed text on", call) { model, id in
            try model.editElement(model.design(id).text(holding: call[words]).id) { element in
                try call.style(&element, with: newWords + CardElement.textStyle)
            }
        }
    }

    private static let removeText = Command(
        "card rm-text", "Take a text off a card", arguments: [.cardID, words],
        examples: [#"card rm-text 3f2a "Many happy returns""#]
    ) { call in
        try change("Deleted text from", call) { model, id in
            try model.deleteElement(model.design(id).text(holding: call[words]).id)
        }
    }

    private static let addSticker = Command(
        "card add-sticker", "Put a sticker on a card", arguments: [.cardID, sticker], options: [.cardSide],
        examples: ["card add-sticker 3f2a balloon"]
    ) { call in
        try change("Added a sticker to", call) { model, id in
            try model.addSticker(call[sticker], to: id, on: call.side())
        }
    }

    private static func change(_ verb: String, _ call: Call, action: (CardsModel, UUID) throws -> Void) throws {
        let model = try call.cards()
        let card = try call.cardID()
        try call.asOneStep { try action(model, card) }
        try call.show(verb, model.design(card))
    }
}

extension Call {
    func side() throws -> CardSide { try CardSide(typed: self[.cardSide]) }

    /// Among several files, a refusal says which it is about.
    fileprivate func photo(at path: String) throws -> Photo {
        do {
            return try Photo(
                decoding: ImportFile.contents(of: path, for: store(), limit: Photo.sizeLimit, tooLarge: Photo.tooLarge))
        } catch let refusal as Refusal where repeatedValues.count > 1 {
            throw Refusal(refusal.kind, "\(path): \(refusal.message) No photo was added.")
        }
    }

    fileprivate func style(_ element: inout CardElement, with fields: [Parameter]) throws {
        var texts: [String: String] = [:]
        for field in fields {
            let option = Option(style: field)
            texts[field.key] = self[option]
            if option.value == nil, has(option) || has(option.negated) { texts[field.key] = String(has(option)) }
        }
        try CardElement.fields.parse(texts, into: &element, for: household().store)
    }
}
