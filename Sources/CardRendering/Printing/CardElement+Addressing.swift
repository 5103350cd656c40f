import Cards
import Foundation

extension CardElement {
    /// A text as it is printed for someone.
    package func addressed(to name: String) -> CardElement {
        guard hasNameMark else { return self }
        var copy = self
        copy.text = text.replacingOccurrences(of: Self.nameMark, with: name, options: .caseInsensitive)
        copy.face = face.suiting(name)
        return copy
    }
}

extension Typeface {
    /// The nearest face that has all the letters of a name. Single letters from another font would spoil the word.
    func suiting(_ name: String) -> Typeface {
        guard let standIn, !hasLetters(of: name), standIn.hasLetters(of: name) else { return self }
        return standIn
    }

    /// For the faces that have few letters.
    private var standIn: Typeface? {
        switch self {
        case .script: .italic
        case .handwriting: .sans
        case .display: .heavy
        case .sans, .heavy, .serif, .italic, .typewriter: nil
        }
    }

    private func hasLetters(of text: String) -> Bool {
        let runs = Typesetter.shared.runs(of: "a \(text)", in: self).filter { !$0.isEmoji }
        return Set(runs.map(\.font)).count == 1
    }
}
