import Household

/// One way to lay out some photos: a slot for each, in their order.
package struct Collage: Sendable {
    package enum Style: String, Labeled {
        case template, whole, mosaic, otherMosaic = "mosaic-2", thirdMosaic = "mosaic-3", rounded, prints, circles

        package var label: Message {
            switch self {
            case .template: "As in the template"
            case .whole: "Whole"
            case .mosaic: "Mosaic"
            case .otherMosaic: "Second mosaic"
            case .thirdMosaic: "Third mosaic"
            case .rounded: "Rounded"
            case .prints: "Prints"
            case .circles: "Circles"
            }
        }
    }

    package let style: Style
    package let slots: [Slot]

    private static let gap = 24.0
    private static let tilts = [-3.0, 2.5, -1.5, 3, -2.5, 1.5, 2]

    /// Every style that suits so many photos. None leaves the area, and no photo covers another.
    static func all(of photos: [Photo], in area: Area) -> [Collage] {
        let mosaics = Mosaic.all(of: photos.map(\.proportion), in: area, gap: gap)
            .map { $0.cells.map(\.box) }.distinct { $0.map(\.rounded) }
        guard let first = photos.first, let best = mosaics.first else { return [] }
        let whole = photos.count == 1 ? [Collage(style: .whole, slots: [Slot(modest(first, in: area))])] : []
        let plain = zip([Style.mosaic, .otherMosaic, .thirdMosaic], mosaics).map { style, boxes in
            Collage(style: style, slots: boxes.map { Slot($0) })
        }
        return whole + plain + [
            Collage(style: .rounded, slots: best.map { Slot($0, frame: .rounded) }),
            Collage(style: .prints, slots: best.enumerated().map { tilted($1, by: tilts[$0 % tilts.count]) }),
            Collage(style: .circles, slots: circles(photos.count, in: area)),
        ]
    }

    /// Uncropped, and with room left for words.
    private static func modest(_ photo: Photo, in area: Area) -> Box {
        var box = area.box
        box.width = min(box.width, 900)
        box.height = min(box.height, 900)
        return box.fitting(photo)
    }

    private static func tilted(_ cell: Box, by degrees: Double) -> Slot {
        var box = cell
        box.rotation = degrees
        let scale = min(cell.width / box.bounds.width, cell.height / box.bounds.height)
        box.width *= scale
        box.height *= scale
        return Slot(box, isPrint: true)
    }

    /// As large as they can be, in rows or in columns.
    private static func circles(_ count: Int, in area: Area) -> [Slot] {
        let ways = (1...min(count, 20)).flatMap { rows in
            let split = Mosaic.evenSplit(of: count, into: rows)
            return [circles(split, in: area), circles(split, in: area.transposed).map(\.transposed)]
        }
        let best = ways.max { $0[0].width < $1[0].width } ?? []
        return best.map { Slot($0.inset(by: $0.width / 40).box, frame: .circle) }
    }

    /// The squares around circles in centred rows.
    private static func circles(_ split: [Int], in area: Area) -> [Area] {
        let widest = Double(split.max() ?? 1)
        let side = min(area.width / widest, area.height / Double(split.count))
        let offset = { (place: Int, count: Int) in (Double(place) - Double(count - 1) / 2) * side }
        return split.enumerated().flatMap { row, count in
            (0..<count).map { place in
                let box = Box(x: offset(place, count), y: offset(row, split.count), width: side, height: side)
                return area.box.placing(box).bounds
            }
        }
    }
}
