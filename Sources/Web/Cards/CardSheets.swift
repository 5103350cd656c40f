import Cards
import Household

enum CardSheets {
    private static let emoji = "🎂🎉🎁🥳❤️😍😂🙏👏💐🌻🌈⭐🔥🎄🎃🐶🐱🦄🍾☕🏖️✈️🎓"

    static func html(cardURL url: String) -> HTML {
        let background: HTML = """
            \(colors(named: "background", CardColor.pastels + [.white, .ink] + CardColor.strong))\
            \(.group(nil, HTML.controls(Card.fields.parameters.except("background", "isPrivate"))))
            """
        let faces = Typeface.choices.map { face in
            choice("face", face, #"<span class="face-\#(face.value)">\#(face.label)</span>"#)
        }
        let others = HTML.controls(CardElement.fields.parameters.except("text", "face", "color", "frame"))
        let words: HTML = """
            <textarea class="field" name="text" aria-label="Text" placeholder="Your words" rows="2" dir="auto" \
            required autofocus></textarea>
            """
        let faceChoices: HTML = #"<div class="group choices" role="radiogroup" aria-label="Face">\#(faces)</div>"#
        let style: HTML = """
            \(.group(nil, [words] + others))\(faceChoices)\(colors(named: "color", [.ink, .white] + CardColor.strong))
            """
        let newText = HTML.createSheet(
            id: "new-text-sheet", title: "New text", intent: "POST \(url)/texts",
            fields: "\(.group(nil, [words]))\(faceChoices)")
        return """
            \(newText)
            \(.sheet(id: "text-sheet", title: "Text", form: [.data(.edits)], fields: style))
            \(.sheet(id: "frame-sheet", title: "Frame", form: [.data(.edits)], fields: frames))
            \(.sheet(id: "card-sheet", title: "Background", form: [.data(.edits)], fields: background))
            \(.sheet(id: "sticker-sheet", title: "Stickers", confirm: "Cancel", fields: stickers(cardURL: url)))
            """
    }

    private static func choice(_ name: String, _ choice: Choice, _ content: HTML) -> HTML {
        """
        <label title="\(choice.label)"><input type="radio" name="\(name)" value="\(choice.value)" \
        aria-label="\(choice.label)">\(content)</label>
        """
    }

    private static var frames: HTML {
        let shapes = Frame.allCases.map { frame in
            choice(
                "frame", Choice(frame.rawValue, frame.label),
                """
                <svg viewBox="-80 -80 160 160" aria-hidden="true">\
                <path d="\(CardDrawing.path(frame.outline(width: 110, height: 110)))"/></svg>
                """
            )
        }
        return """
            <div class="group choices frames" role="radiogroup" aria-label="Frame">\
            \(choice("frame", Choice("", "None"), "None"))\(shapes)</div>
            """
    }

    private static func colors(named name: String, _ colors: [CardColor]) -> HTML {
        let swatches = colors.map { color -> HTML in
            """
            <button type="button" data-sets="\(name)" data-value="\(color.rawValue)" aria-label="Colour \
            \(color.rawValue)">\
            <svg viewBox="0 0 44 44" aria-hidden="true"><circle cx="22" cy="22" r="17" fill="\(color.rawValue)"/>\
            </svg></button>
            """
        }
        return """
            <div class="group"><div class="swatches">\(swatches)</div><label class="field">Any colour\
            <input type="color" name="\(name)"></label></div>
            """
    }

    private static func stickers(cardURL url: String) -> HTML {
        let drawn = Sticker.all.map { sticker -> HTML in
            """
            <button type="button" data-intent="POST \(url)/stickers"\([.body(["name": sticker.name])]) \
            data-close aria-label="\(sticker.label)">\
            <svg viewBox="-54 -54 108 108" aria-hidden="true">\(CardDrawing.layers(sticker.layers))</svg></button>
            """
        }
        let typed = emoji.map { character -> HTML in
            let body = Attribute.body(["text": String(character)])
            return """
                <button type="button" data-intent="POST \(url)/texts"\([body]) data-close>\
                \(String(character))</button>
                """
        }
        return #"<div class="stickers">\#(drawn)\#(typed)</div>"#
    }
}
