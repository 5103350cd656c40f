import Foundation
import KeepsakeStore

/// Words to look for in a header or a description, in any letter case and without regard to accents.
struct HintWords: Sendable {
    private let stems: [String]
    private let wholeTexts: Set<String>

    /// Words between commas. One with `=` must stand alone, and any other may be a part of a longer one.
    init(_ list: String) {
        let words = list.split(separator: ",").map { (isAlone: $0.contains("="), text: Self.folded(String($0))) }
        stems = words.map { $0.isAlone ? $0.text : String($0.text.dropFirst().dropLast()) }
        wholeTexts = Set(words.map(\.text))
    }

    func isIn(_ text: String) -> Bool { isIn(folded: Self.folded(text)) }

    func isIn(folded text: String) -> Bool { text.withCString { text in stems.contains { strstr(text, $0) != nil } } }

    /// Whether the text is one of the words and nothing else.
    func isAll(of text: String) -> Bool { text.utf8.count < 40 && isAll(ofFolded: Self.folded(text)) }

    func isAll(ofFolded text: String) -> Bool { wholeTexts.contains(text) }

    /// Whether the text starts with one of the words.
    func starts(_ text: String) -> Bool {
        let folded = Self.folded(text)
        return wholeTexts.contains(where: folded.hasPrefix)
    }

    /// Its first words in lower case, with a space around each.
    static func folded(_ text: String) -> String {
        guard text.utf8.count <= 200, text.utf8.allSatisfy({ $0 < 0x80 && $0 != UInt8(ascii: "'") }) else {
            return " \(SearchText(fields: [String(text.prefix(200))]).folded) "
        }
        // The same for plain ASCII, quickly enough for every cell of a table.
        var bytes: [UInt8] = [0x20]
        bytes.reserveCapacity(text.utf8.count + 2)
        for byte in text.utf8 {
            if (0x30...0x39).contains(byte) || (0x61...0x7A).contains(byte | 0x20) {
                bytes.append(byte | 0x20)
            } else if bytes.last != 0x20 {
                bytes.append(0x20)
            }
        }
        if bytes.count == 1 || bytes.last != 0x20 { bytes.append(0x20) }
        return String(decoding: bytes, as: UTF8.self)
    }
}
