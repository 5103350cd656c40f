import KeepsakeStore

/// A translated sentence, with `{1}` and so on for its arguments and `{n}` for its count.
struct Pattern: Sendable {
    enum Part: Sendable {
        case words(String)
        case argument(Int)
        case count
    }

    private(set) var parts: [Part] = []

    init(_ text: String) {
        var rest = text[...]
        while let slot = rest.takeSlot() {
            parts.append(.words(String(slot.before)))
            let argument = Int(slot.inside).map { position in Part.argument(position - 1) }
            parts.append(argument ?? .count)
        }
        parts.append(.words(String(rest)))
    }

    func filled(count: @autoclosure () -> String = "", argument: (Int) -> String) -> String {
        var text = ""
        for part in parts {
            switch part {
            case .words(let words): text += words
            case .argument(let index): text += argument(index)
            case .count: text += count()
            }
        }
        return text
    }
}
