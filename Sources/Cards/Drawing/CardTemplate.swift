import Household

/// A card to start from. Its placeholders take the first photos that are added.
public struct CardTemplate: Hashable, Sendable {
    /// Its name, such as `birthday`.
    public let name: String
    package let label: Message
    /// What it looks like.
    public let design: CardDesign

    /// Every template, in the order in which to offer them.
    public static let all = [
        CardTemplate(
            "birthday", label: "Birthday", 0xFFF1D6,
            [
                sticker("bunting", -330, -890, 700, 4), sticker("bunting", 330, -890, 700, -4),
                sticker("confetti", 430, -520, 360), sticker("confetti", -450, 230, 320, 80),
                photo(.circle, 0, -170, 900, 900), sticker("balloons", -450, -450, 440, -12),
                sticker("cake", 400, 170, 380, 8),
                text("Happy", .script, 0xE5484D, 0, 480, 800, 250),
                text("BIRTHDAY", .display, 0x26283B, 0, 720, 1060, 230),
            ]),
        CardTemplate(
            "thanks", label: "Thanks", 0xDDEEDF,
            [
                sticker("leaf", -500, -800, 300, -80), sticker("leaf", 520, 180, 280, 70),
                paper(0, -290, 940, 1080, -3), photo(nil, -3, -350, 840, 860, -3),
                sticker("tape", -20, -830, 340, -7), sticker("flower", 420, 230, 260, 10),
                sticker("tulip", -460, 170, 330, -14),
                text("Thank you", .script, 0x1F5C43, 0, 560, 1080, 320),
                text("so very much", .italic, 0x1F5C43, 0, 790, 620, 110),
            ]),
        CardTemplate(
            "holidays", label: "Holidays", 0x14304A,
            [
                sticker("snowflake", -530, -880, 160, 10), sticker("snowflake", 520, -860, 120),
                sticker("snowflake", 540, -350, 130, 20), sticker("snowflake", -550, -230, 100),
                text("Warm wishes", .script, 0xFCCB45, 0, -700, 940, 260),
                text("FOR THE HOLIDAYS", .sans, 0xFFFFFF, 0, -510, 700, 80), photo(.octagon, 0, 60, 900, 900),
                sticker("tree", -450, 700, 480), sticker("tree", -170, 790, 300), sticker("gift", 110, 830, 210, -6),
                sticker("snowman", 420, 720, 450),
            ]),
        CardTemplate(
            "love", label: "Love", 0xFFE0E3,
            [
                sticker("heart", -480, -800, 190, -20), sticker("heart", 500, 240, 170, 18),
                sticker("heart", 380, 380, 90, -10), sticker("sparkle", 480, -820, 190),
                photo(.heart, 0, -190, 1020, 1020), text("You & me", .italic, 0xB4233F, 0, 590, 980, 270),
                text("today and always", .typewriter, 0xB4233F, 0, 790, 660, 90),
            ]),
        CardTemplate(
            "baby", label: "Baby", 0xD3EAF7,
            [
                sticker("sun", 450, -790, 300), sticker("cloud", -440, -780, 340),
                text("Hello,\nlittle one", .handwriting, 0x2B4C7E, 0, -520, 820, 400),
                photo(.cloud, 0, 190, 1120, 960), sticker("rainbow", -360, 750, 480, -6),
                sticker("star", 450, 740, 200, 14), sticker("star", 250, 860, 110, -12),
            ]),
        CardTemplate(
            "congratulations", label: "Congratulations", 0x3A2A72,
            [
                sticker("confetti", -420, -760, 420), sticker("confetti", 430, -740, 400, 120),
                sticker("confetti", 470, 200, 300, 200), photo(.diamond, 0, -180, 1060, 1060),
                sticker("crown", 0, -760, 300), sticker("sparkle", -450, 190, 240),
                text("YOU DID IT!", .display, 0xFCCB45, 0, 570, 1100, 230),
                text("Congratulations", .italic, 0xFFFFFF, 0, 770, 800, 150),
            ]),
        CardTemplate(
            "postcard", label: "Postcard", 0xFBE7C6, isLandscape: true,
            [
                paper(-470, -130, 860, 800, -5), photo(nil, -470, -130, 800, 740, -5), paper(440, -230, 860, 640, 4),
                photo(nil, 440, -230, 800, 580, 4),
                sticker("sun", 850, -500, 260), sticker("mountains", -720, 440, 380),
                sticker("paper plane", -280, 470, 200),
                text("Greetings", .script, 0xD9541E, 420, 290, 860, 280),
                text("wish you were here", .typewriter, 0x26283B, 420, 500, 760, 90),
            ]),
    ]

    /// The template with this name.
    public static func named(_ name: String) throws -> CardTemplate {
        guard let template = all.first(where: { $0.name.isSameName(as: name) }) else {
            throw Refusal(
                .notFound,
                "There is no template \(name.quoted). Choose one of: \(all.map(\.name).joined(separator: ", ")).")
        }
        return template
    }

    private init(
        _ name: String, label: Message, _ background: Int, isLandscape: Bool = false, _ elements: [CardElement]
    ) {
        self.label = label
        self.name = name
        design = CardDesign(card: Card(background: CardColor(background), isLandscape: isLandscape), elements: elements)
    }

    private static func sticker(
        _ name: String, _ x: Double, _ y: Double, _ size: Double, _ turn: Double = 0
    ) -> CardElement {
        CardElement(box: Box(x: x, y: y, width: size, height: size, rotation: turn), sticker: name)
    }

    private static func paper(
        _ x: Double, _ y: Double, _ width: Double, _ height: Double, _ turn: Double
    ) -> CardElement {
        CardElement(box: Box(x: x, y: y, width: width, height: height, rotation: turn), sticker: "paper")
    }

    private static func photo(
        _ frame: Frame?, _ x: Double, _ y: Double, _ width: Double, _ height: Double, _ turn: Double = 0
    ) -> CardElement {
        .image(nil, frame: frame, in: Box(x: x, y: y, width: width, height: height, rotation: turn))
    }

    private static func text(
        _ text: String, _ face: Typeface, _ color: Int, _ x: Double, _ y: Double, _ width: Double, _ height: Double
    ) -> CardElement {
        .text(text, face, CardColor(color), in: Box(x: x, y: y, width: width, height: height))
    }
}
