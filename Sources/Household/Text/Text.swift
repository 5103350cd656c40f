import Foundation

extension String {
    /// The most Unicode scalars that a name may have.
    package static let nameLimit = 10_000

    /// This text as a name: one line, trimmed, neither blank nor over the limit.
    package func asName(limit: Int = nameLimit) throws -> String {
        guard unicodeScalars.count <= limit else {
            throw Refusal(.tooLarge, "A name can have at most \(limit.grouped) characters. Shorten it.")
        }
        guard !isBlank else { throw Refusal(.invalid, "A name cannot be blank. Type at least one character.") }
        return withoutControlCharacters.trimmed
    }

    /// This text as a note, which may have several lines or none.
    package func asNote() throws -> String {
        guard utf8.count <= Self.nameLimit * 10 else {
            throw Refusal(.tooLarge, "A note can have at most \((Self.nameLimit * 10).grouped) bytes. Shorten it.")
        }
        guard unicodeScalars.contains(where: \.isControl) else { return trimmed }
        let lines = split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        return lines.map { String($0).withoutControlCharacters }.joined(separator: "\n").trimmed
    }

    /// The whole number that this spells, or nil if it is blank.
    package func asNumber(in range: ClosedRange<Int>, of what: Message) throws -> Int? {
        guard !isBlank else { return nil }
        guard let number = Int(trimmingCharacters(in: .whitespaces)), range.contains(number) else {
            throw Refusal(
                .invalid,
                "\(what) must be a whole number from \(range.lowerBound) to \(range.upperBound.grouped), not \(quoted)."
            )
        }
        return number
    }

    /// Its parts between white space.
    package var words: [String] { split(whereSeparator: \.isWhitespace).map(String.init) }

    /// Its words, with one space between them.
    package var singleSpaced: String {
        var last: Unicode.Scalar = " "
        let isSoAlready = unicodeScalars.allSatisfy { scalar in
            let before = exchange(&last, with: scalar)
            return scalar == " " ? before != " " : scalar.isSurelyVisible
        }
        return isSoAlready && last != " " ? self : words.joined(separator: " ")
    }

    /// Without white space at its ends. Most texts have none, and are not copied.
    package var trimmed: String {
        guard let first = unicodeScalars.first, let last = unicodeScalars.last else { return self }
        return first.isSurelyVisible && last.isSurelyVisible ? self : trimmingCharacters(in: .whitespacesAndNewlines)
    }

    package var isASCII: Bool { utf8.allSatisfy { $0 < 0x80 } }

    /// Whether nothing of it can be seen.
    package var isBlank: Bool { unicodeScalars.allSatisfy(\.isInvisible) }

    /// With a space for each run of line breaks, tabs and terminal codes.
    package var withoutControlCharacters: String {
        guard unicodeScalars.contains(where: \.isControl) else { return self }
        return unicodeScalars.split(whereSeparator: \.isControl).map { String($0) }.joined(separator: " ")
    }

    /// With a capital first letter.
    package var asSentence: String { prefix(1).uppercased() + dropFirst() }

    /// Whether people would take the two for the same name.
    package func isSameName(as other: String) -> Bool { lowercased() == other.lowercased() }

    /// The same for all spellings of one name, as an index needs it.
    package var nameKey: String { lowercased().precomposedStringWithCanonicalMapping }

    /// This name, or if that is taken, the name with the lowest free number after it.
    package func numbered(limit: Int, unless isFree: (String) throws -> Bool) rethrows -> String {
        let stem = String(unicodeScalars.prefix(limit - 5))
        var candidate = unicodeScalars.count > limit ? stem : self
        var number = 1
        while try !isFree(candidate) {
            number += 1
            candidate = "\(stem) \(number)"
        }
        return candidate
    }
}

extension Locale {
    /// The one of the two marks that people type here.
    package var decimalMark: Character { decimalSeparator == "," ? "," : "." }
}

extension Character {
    package var isASCIIDigit: Bool { isASCII && isNumber }
}

extension Unicode.Scalar {
    /// Whether it lies where Unicode has no white space. Looking up its properties takes far longer.
    fileprivate var isSurelyVisible: Bool {
        (0x21..<0x7F).contains(value) || (0xA1..<0x1680).contains(value) || value > 0x3000
    }

    fileprivate var isInvisible: Bool {
        guard !(0x21..<0x7F).contains(value) else { return false }
        return properties.isWhitespace || properties.isDefaultIgnorableCodePoint || isControl
    }

    fileprivate var isControl: Bool {
        value < 0x20 || (0x7F...0x9F).contains(value) || value == 0x2028 || value == 0x2029
    }
}

extension [String?] {
    /// The parts that are there, in one line. Nil if there are none.
    package func sentence(separator: String = " · ") -> String? {
        let parts = compactMap(\.self).filter { !$0.isEmpty }
        return parts.isEmpty ? nil : parts.joined(separator: separator)
    }
}
