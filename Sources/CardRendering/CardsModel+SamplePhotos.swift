import Cards
import Household
import KeepsakeStore

extension CardsModel {
    private static let landscapeColors = [
        (sky: "#f9b8a8", land: "#4a5d8f"), (sky: "#ffd9a0", land: "#5b8c5a"), (sky: "#9cc7ec", land: "#eef4fb"),
    ]

    /// Puts a drawn landscape on each of the three newest cards, as the sample data needs it.
    package func addSamplePhotos() throws {
        for (design, colors) in zip(try designs(limit: Self.landscapeColors.count).records, Self.landscapeColors) {
            let hills = ["M0 62 22 38 40 56 62 30 100 66", "M0 74Q30 56 55 72T100 68", "M0 88Q45 72 100 86"].map {
                ridge in
                #"<path d="\#(ridge)V100H0z" fill="\#(colors.land)" opacity=".55"/>"#
            }
            let drawing = """
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
                <path d="M0 0h100v100H0z" fill="\(colors.sky)"/><circle cx="34" cy="30" r="11" fill="#fff8e0"/>
                \(hills.joined())</svg>
                """
            try addPhoto(Photo(decoding: CardRenderer.png(ofOwnSVG: drawing, size: 1200)), to: design.id)
        }
    }
}
