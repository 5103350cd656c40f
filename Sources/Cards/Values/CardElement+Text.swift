import Foundation

extension CardElement {
    /// A text's lines.
    package var lines: [String] {
        text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map(String.init)
    }

    /// A line of up to so many characters is never broken.
    package static let longLine = 28

    /// The lines, broken between words to have at most `length` characters. A longer word is cut.
    package func lines(wrappedAt length: Int) -> [String] {
        lines.flatMap { line in
            var rest = line[...]
            var parts: [String] = []
            while let limit = rest.index(rest.startIndex, offsetBy: length + 1, limitedBy: rest.endIndex) {
                let end = rest[..<limit].dropFirst().lastIndex(of: " ") ?? rest.index(before: limit)
                parts.append(String(rest[..<end]))
                rest = rest[end...].drop { $0 == " " }
            }
            return rest.isEmpty && !parts.isEmpty ? parts : parts + [String(rest)]
        }
    }

    package static let nameMark = "{name}"

    package var hasNameMark: Bool { kind == .text && text.lowercased().contains(Self.nameMark) }
}
