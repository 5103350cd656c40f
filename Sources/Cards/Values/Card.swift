import Foundation
import Household

/// A card without its elements, which are records of their own.
public struct Card: Codable, Identifiable, Hashable, Sendable {
    /// The card's id, which never changes.
    public internal(set) var id = UUID()
    /// What its maker calls it. It may be empty.
    public var name = ""
    /// The colour behind everything on its front.
    public var background = CardColor.white
    /// The same for its inside.
    public var insideBackground = CardColor.white
    /// The same for its back.
    public var backBackground = CardColor.white
    /// Whether it is wider than high.
    public var isLandscape = false
    /// The name of the template that it was made from.
    package var template: String?
    /// The name of the palette that its colours were last taken from.
    package var palette: String?
    package var makerID: Person.ID?
    package var privateTo: Person.ID?

    /// Whether only its maker sees it. Nobody else can change that.
    public var isPrivate: Bool {
        get { privateTo != nil }
        set { setPrivate(newValue) }
    }

    /// Its width in the units of a ``Box``.
    public var width: Double { isLandscape ? 2000 : 1300 }
    /// Its height in the units of a ``Box``.
    public var height: Double { isLandscape ? 1300 : 2000 }

    /// The colour behind everything on a side.
    public func background(of side: CardSide) -> CardColor {
        switch side {
        case .inside: insideBackground
        case .back: backBackground
        default: background
        }
    }

    /// All of one side.
    package var area: Area { Box(width: width, height: height).bounds }
    /// What a printer reaches and a cutter spares: 5 mm from the edges, or more on larger paper.
    package var safeArea: Area { area.inset(by: 70) }
}

extension Card: Concealable {
    /// A card that is in no store, as for a preview.
    public init(on background: CardColor, isLandscape: Bool = false) {
        self.init(background: background, isLandscape: isLandscape)
    }

    package static let fields = Fields(of: Card(), fields(of:))

    private static func fields(of key: CodingKeys) -> [Field<Card, Card>] {
        switch key {
        case .id, .makerID, .template: []
        case .name: [Field("name", \.name, as: .cardName, label: "Name", help: "What to call it")]
        case .background:
            [
                Field(
                    "background", \.background, as: .color, label: "Background",
                    help: "The colour behind the front, as #rrggbb")
            ]
        case .insideBackground:
            [
                Field(
                    "insideBackground", \.insideBackground, as: .color, label: "Background",
                    help: "The colour behind the inside")
            ]
        case .backBackground:
            [
                Field(
                    "backBackground", \.backBackground, as: .color, label: "Background",
                    help: "The colour behind the back")
            ]
        case .palette: [Field("palette", \.palette, as: .palette, label: "Palette", help: "The colours to take")]
        case .isLandscape:
            [Field("isLandscape", \.isLandscape, as: .flag, label: "Landscape", help: "Whether it is wider than high")]
        case .privateTo: [.privacy(\.isPrivate)]
        }
    }
}
