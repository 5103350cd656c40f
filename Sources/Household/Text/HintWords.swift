import Foundation
import KeepsakeStore

/// Words to look for in a header or a description, in any letter case and without regard to accents.
package struct HintWords: Sendable {
    private let stems: [[CChar]]
    private let wholeTexts: Set<String>

    /// Words between commas. One with `=` must stand alone, and any other may be a part of a longer one.
    package init(_ list: String) {
        let words = list.split(separator: ",").map { (isAlone: $0.contains("="), text: Self.folded(String($0))) }
        stems = words.map { word in
            let stem = word.isAlone ? word.text : String(word.text.dropFirst().dropLast())
            return Array(stem.utf8CString)
        }
        wholeTexts = Set(words.map(\.text))
    }

    package func isIn(_ text: String) -> Bool { isIn(folded: Self.folded(text)) }

    package func isIn(folded text: String) -> Bool {
        text.withCString { text in stems.contains { strstr(text, $0) != nil } }
    }

    /// Whether the text is one of the words and nothing else.
    package func isAll(of text: String) -> Bool {
        !text.isEmpty && text.utf8.count < 40 && isAll(ofFolded: Self.folded(text))
    }

    package func isAll(ofFolded text: String) -> Bool { wholeTexts.contains(text) }

    /// Whether the text starts with one of the words.
    package func starts(_ text: String) -> Bool {
        let folded = Self.folded(text)
        return wholeTexts.contains(where: folded.hasPrefix)
    }

    /// Its first words in lower case, with a space around each.
    package static func folded(_ text: String) -> String {
        quicklyFolded(text) ?? " \(SearchText(fields: [String(text.prefix(200))]).folded) "
    }

    /// The same for short texts in Latin, Greek or Cyrillic letters, quickly enough for every cell of a table.
    private static func quicklyFolded(_ text: String) -> String? {
        guard text.utf8.count <= 200 else { return nil }
        var bytes: [UInt8] = []
        bytes.reserveCapacity(text.utf8.count + 2)
        bytes.append(0x20)
        for scalar in text.unicodeScalars {
            if !scalar.isASCII {
                guard let letter = foldedLetters[scalar] else { return nil }
                bytes += letter
            } else if scalar == "'" {
                return nil
            } else if (0x30...0x39).contains(scalar.value) || (0x61...0x7A).contains(scalar.value | 0x20) {
                bytes.append(UInt8(scalar.value | 0x20))
            } else if bytes.last != 0x20 {
                bytes.append(0x20)
            }
        }
        if bytes.count == 1 || bytes.last != 0x20 { bytes.append(0x20) }
        return String(decoding: bytes, as: UTF8.self)
    }

    private static let foldedLetters: [Unicode.Scalar: [UInt8]] = {
        let scalars = [0xC0..<0x180, 0x391..<0x3CF, 0x400..<0x460].joined().compactMap { Unicode.Scalar($0) }
        let letters = scalars.filter(\.properties.isAlphabetic)
        return Dictionary(
            uniqueKeysWithValues: letters.map { ($0, Array(SearchText(fields: [String($0)]).folded.utf8)) })
    }()
}
