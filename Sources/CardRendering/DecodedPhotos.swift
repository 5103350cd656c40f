import Cards
import Foundation
import Household
import Synchronization

/// The photos of some elements, each decoded once and no larger than it is drawn. They wait on disk.
final class DecodedPhotos {
    /// No photo is decoded larger, however far it is zoomed.
    private static let pixelLimit = 30e6

    private let vips: Vips
    private let paths: [CardElement.ID: String]
    private var kept: [CardElement.ID: Bitmap] = [:]

    /// Whether a photo stays in memory once it is drawn. A PDF stores a bitmap once, however many pages show it.
    var isKeeping = false

    /// Decodes on every core.
    ///
    /// - Parameter scale: The pixels of the output for one unit of the card.
    init(
        of elements: [CardElement], scale: Double, vips: Vips, bytes: @escaping @Sendable (Photo) throws -> Data
    ) throws {
        let results = Mutex<[CardElement.ID: Result<String, any Error>]>([:])
        DispatchQueue.concurrentPerform(iterations: elements.count) { offset in
            let element = elements[offset]
            guard element.kind == .image, let photo = element.photo, let place = element.photoBox else { return }
            let factor = min(scale, (Self.pixelLimit / place.width / place.height).squareRoot())
            let pixels = { (length: Double) in Int((length * factor).rounded(.up).clamped(to: 1...32000)) }
            let path = Result {
                try vips.thumbnail(
                    of: vips.file(holding: bytes(photo)), width: pixels(place.width), height: pixels(place.height),
                    as: ".v")
            }
            results.withLock { $0[element.id] = path }
        }
        self.vips = vips
        paths = try results.withLock { $0 }.mapValues { try $0.get() }
    }

    func bitmap(of element: CardElement.ID, in tone: Tone?) throws -> Bitmap? {
        if let bitmap = kept[element] { return bitmap }
        guard let path = paths[element] else { return nil }
        let bitmap = try Bitmap(vipsFile: vips.contents(of: path))
        if let tone { bitmap.apply(tone) }
        if isKeeping { kept[element] = bitmap }
        return bitmap
    }
}
