import Cards
import Household

extension PrintJob {
    private static let sharpEnough = 150.0

    /// What would not come out as it is meant to.
    package var warnings: [Message] {
        let longestName = names.max { $0.count < $1.count }
        let addressed = elements.map { longestName.map($0.addressed) ?? $0 }
        let placeholders = elements.count(where: \.isPlaceholder)
        let emptyPlaces: Message = "\(placeholders.counting("empty place")) for a photo will print in grey."
        return [
            blurWarning, fontWarning, faceWarning, design.card.marginWarning(for: addressed),
            placeholders > 0 ? emptyPlaces : nil, nameWarning,
        ].compactMap(\.self)
    }

    /// A warning if there is a place for a name, and no names.
    package var nameWarning: Message? {
        guard names.isEmpty, elements.contains(where: \.hasNameMark) else { return nil }
        return "\(CardElement.nameMark) will print as it stands. Give a list of names to fill it in."
    }

    /// A warning if a text or a name would have boxes in place of letters.
    package var fontWarning: Message? {
        let texts = elements.filter { $0.kind == .text }.map(\.text) + names
        return texts.first { !Typesetter.shared.canDraw($0, in: .sans) }.map {
            """
            No font on this computer has all the letters of \($0.quoted), so they show as boxes. For Chinese, \
            Japanese and Korean, install fonts-noto-cjk.
            """
        }
    }

    /// A warning if a name makes its text take another face.
    private var faceWarning: Message? {
        for face in elements.filter(\.hasNameMark).map(\.face).distinct(by: \.self) {
            guard let name = names.first(where: { face.suiting($0) != face }) else { continue }
            return """
                \(face.label) lacks letters of names such as \(name.quoted), so on their cards that text is in \
                \(face.suiting(name).label).
                """
        }
        return nil
    }

    /// A warning if a photo would print with under 150 dots an inch.
    package var blurWarning: Message? {
        let resolutions = elements.compactMap { element in
            element.photoBox.map { Double(element.photo?.width ?? 0) / ($0.width * scale / 72) }
        }.filter { $0 < Self.sharpEnough }
        return resolutions.min().map {
            """
            \(resolutions.count.counting("photo")) may print blurred on \(paper.label), at \(Int($0)) dpi. \
            Use a larger original, or make it smaller on the card.
            """
        }
    }
}

extension Card {
    /// A warning if the letters of one of these texts leave the safe area.
    package func marginWarning(for elements: [CardElement]) -> Message? {
        let outside = elements.filter { $0.kind == .text }.first { text in
            let letters = text.box.sane.placing(TextLayout(of: text).extent.box)
            return !safeArea.inset(by: -1).contains(letters.bounds)
        }
        return outside.map { "\($0.text.quoted) is outside the safe margins, and may be cut off in print." }
    }
}
