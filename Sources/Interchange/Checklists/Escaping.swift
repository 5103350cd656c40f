import Checklists
import Foundation
import Household

/// A way to write characters so that a task file's reader takes them as plain text.
struct Escaping: Sendable {
    /// Markdown's own character references, such as `&#x23;`, which a viewer shows as the character.
    static let references = Escaping { "&#x\(String($0.value, radix: 16, uppercase: true));" }
    static let percent = Escaping { scalar in
        String(scalar).addingPercentEncoding(withAllowedCharacters: CharacterSet()) ?? ""
    }

    let spelling: @Sendable (Unicode.Scalar) -> String

    /// Escapes the marks, and all that would not survive being split into words and joined again.
    func escape(_ text: String, marks isMark: (Unicode.Scalar) -> Bool) -> String {
        let scalars = Array(text.unicodeScalars)
        let spelled = scalars.indices.map { offset in
            let scalar = scalars[offset]
            let startsWord = offset == 0 || scalars[offset - 1] == " "
            let isLast = offset == scalars.count - 1
            let endsWord = isLast || scalars[offset + 1] == " "
            let isLostSpace = scalar.properties.isWhitespace && (scalar != " " || startsWord || isLast)
            // A combining mark makes one character with the space beside it.
            let joinsSpace = startsWord && " \(scalar)".count == 1 || endsWord && "\(scalar) ".count == 1
            return isMark(scalar) || isLostSpace || joinsSpace ? spelling(scalar) : String(scalar)
        }
        return spelled.joined()
    }

    /// Escapes the first character, whatever it is, and the marks.
    func escapeFromStart(_ text: String, marks isMark: (Unicode.Scalar) -> Bool) -> String {
        guard let first = text.unicodeScalars.first else { return "" }
        return spelling(first) + escape(String(text.unicodeScalars.dropFirst()), marks: isMark)
    }
}

extension String {
    /// With the characters for which ``Escaping/percent`` stands, or as it is if it has a stray `%`.
    var resolvingPercentCodes: String {
        // Foundation would drop a U+FEFF that comes first.
        guard let resolved = ("." + self).removingPercentEncoding else { return self }
        return String(resolved.unicodeScalars.dropFirst())
    }

    /// With the characters for which ``Escaping/references`` stand.
    var resolvingReferences: String {
        guard utf8.contains(UInt8(ascii: "&")) else { return self }
        return replacing(#/&#x([0-9A-Fa-f]{1,6});/#.matchingSemantics(.unicodeScalar)) { match in
            UInt32(match.1, radix: 16).flatMap(Unicode.Scalar.init).map(String.init) ?? String(match.0)
        }
    }
}

extension ChecklistItem {
    /// Whether what was read from an item's line has that item's words, and no field that came from them.
    func isReadBack(as other: ChecklistItem?) -> Bool {
        guard let other else { return false }
        return (name, tags, isChecked, due, time, priority)
            == (other.name, other.tags, other.isChecked, other.due, other.time, other.priority)
            && (recurrence == nil) == (other.recurrence == nil)
    }
}
