import CardRendering
import Cards
import Foundation
import Household
import KeepsakeStore

/// Writes a folder that every edition of the Cards app opens.
enum CardWriter {
    private struct Transform: Encodable {
        let size: [Double]
        let offset: [Double]
        let rotation: [String: Double]

        /// That app's cards are upright, so a wide one lies on its side.
        init(_ box: Box, on card: Card) {
            // A box of 25:18 would be read back as the early stage's screen points.
            size = [box.width, box.height * (CardReader.hasEarlyProportions(box) ? 1.04 : 1)]
            offset = card.isLandscape ? [-box.y, box.x] : [box.x, box.y]
            rotation = ["degrees": box.rotation + (card.isLandscape ? 90 : 0)]
        }
    }

    private struct Image: Encodable {
        let transform: Transform
        let imageFilename: String?
        let frame: Int?
        let frameIndex: Int?
    }

    private struct Text: Encodable {
        let transform: Transform
        let text: String
        let textColor: [Double]
        let textFont: String
    }

    private struct File: Encodable {
        let id: UUID
        let backgroundColor: [Double]
        let imageElements: [Image]
        let textElements: [Text]
    }

    static func folder(from store: Store, context: DeviceContext, options: ExportOptions) throws -> ExportedFile {
        let model = CardsModel(store: store, context: context)
        let designs = try model.designs(limit: .max).records
        let renderer = CardRenderer(model)
        var parts: [ExportedFile.Part] = []
        for design in designs {
            let images = design.elements.filter { $0.kind == .image }
            parts += images.filter { !$0.isPlaceholder }.map { image in
                .init(path: image.id.uuidString) { try $0(renderer.cutout(of: image)) }
            }
            parts.append(.init(path: design.id.uuidString) { try $0(renderer.thumbnail(of: design, as: .png)) })
            let file = File(
                id: design.id, backgroundColor: design.card.background.parts,
                imageElements: images.map { image($0, on: design.card) },
                textElements: design.elements.filter { $0.kind == .text }.flatMap { lines(of: $0, on: design.card) })
            let data = Data(try StoredValue(encoding: file).json())
            parts.append(.init(path: "\(design.id).rwcard") { try $0(data) })
        }
        return ExportedFile(name: "cards", parts: parts, recordCount: designs.count, notes: losses(in: designs))
    }

    private static func image(_ element: CardElement, on card: Card) -> Image {
        let index = element.frame.flatMap(Frame.allCases.firstIndex)
        return Image(
            transform: Transform(element.box.sane, on: card),
            imageFilename: element.isPlaceholder ? nil : element.id.uuidString, frame: index, frameIndex: index)
    }

    /// That app's texts have one centred line, so each line becomes a text where it stands.
    private static func lines(of element: CardElement, on card: Card) -> [Text] {
        let box = element.box.sane
        let layout = TextLayout(of: element)
        let fillsBox = layout.lines.count == 1 && element.size == nil
        return layout.lines.filter { !$0.text.isBlank }.map { line in
            let y = line.baseline - TextLayout.baselineDrop * layout.fontSize
            let own = box.placing(Box(x: line.x, y: y, width: line.width, height: layout.fontSize * 1.2))
            return Text(
                transform: Transform(fillsBox && line.x == 0 ? box : own, on: card), text: line.text,
                textColor: element.color.parts, textFont: element.face.iOSName)
        }
    }

    private static func losses(in designs: [CardDesign]) -> [Message] {
        let elements = designs.flatMap(\.elements)
        let hasPictureOverText = designs.contains { design in
            design.elements.map(\.kind).drop { $0 == .image }.contains(.image)
        }
        let losses: [(applies: Bool, message: Message)] = [
            (designs.contains(where: \.card.isLandscape), "That app has no wide cards, so those lie on their side."),
            (
                designs.contains { $0.usedSides != [.front] },
                "That app's cards have only a front, so insides and backs were left out."
            ),
            (designs.contains { !$0.card.name.isEmpty }, "That app's cards have no names."),
            (
                elements.contains { $0.hasOutline || $0.hasShadow || $0.hasBacking },
                "Outlines, borders, shadows and backings were left out."
            ),
            (elements.contains(where: \.isLocked), "That app locks nothing."),
            (hasPictureOverText, "That app draws all text in front of all pictures."),
            (
                elements.contains { $0.lines.count > 1 || $0.size != nil },
                "Each line of a text became a text of its own."
            ),
            (elements.contains { $0.kind == .text }, "The nearest iOS fonts stand for the faces."),
            (
                elements.contains { $0.kind == .image && !$0.isPlaceholder },
                "Photos and stickers became PNGs of the part that shows, with their adjustments."
            ),
        ]
        return losses.filter(\.applies).map(\.message)
    }
}
