import Foundation
import KeepsakeStore

/// Words to look for in a header or a description, in any letter case and without regard to accents.
struct HintWords: Sendable {
    private let stems: [String]

    /// Words between commas. One with `=` must stand alone, and any other may be a part of a longer one.
    init(_ list: String) {
        stems = list.split(separator: ",").map { word in
            let folded = SearchText(fields: [String(word)]).folded
            return word.contains("=") ? " \(folded) " : folded
        }
    }

    func isIn(_ text: String) -> Bool { isIn(folded: Self.folded(text)) }

    func isIn(folded text: String) -> Bool { text.withCString { text in stems.contains { strstr(text, $0) != nil } } }

    /// Whether the text is one of the words and nothing else.
    func isAll(of text: String) -> Bool { text.utf8.count < 40 && stems.contains(Self.folded(text)) }

    static func folded(_ text: String) -> String { " \(SearchText(fields: [String(text.prefix(200))]).folded) " }
}
