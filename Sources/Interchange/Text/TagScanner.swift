import Foundation

/// Reads markup that need not close its tags, as OFX 1 and banks' HTML, a tag at a time.
struct TagScanner {
    struct Tag {
        /// In capitals, and with the slash of a closing tag.
        let name: String
        /// All that stands between its angle brackets.
        let markup: ArraySlice<UInt8>
        /// The text up to the next tag.
        let text: String

        /// The whole number that an attribute holds.
        func number(_ attribute: String) -> Int? {
            let text = String(decoding: markup, as: UTF8.self).lowercased()
            guard let found = text.firstRange(of: attribute + "=") else { return nil }
            return Int(text[found.upperBound...].drop { $0 == "\"" || $0 == "'" }.prefix(while: \.isNumber))
        }
    }

    private static let entities = [
        "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": " ", "euro": "€", "pound": "£", "yen": "¥",
        "minus": "-", "szlig": "ß",
    ]
    /// `&eacute;` is an e with the first of these.
    private static let accents = [
        "acute": "\u{301}", "grave": "\u{300}", "uml": "\u{308}", "circ": "\u{302}", "tilde": "\u{303}",
        "cedil": "\u{327}", "ring": "\u{30A}",
    ]
    private var rest: ArraySlice<UInt8>

    init(_ bytes: [UInt8]) { rest = bytes[...] }

    mutating func next() -> Tag? {
        guard let start = rest.firstIndex(of: 0x3C) else { return nil }
        let ending = rest[start...].starts(with: "<!--".utf8) ? "-->" : ">"
        guard let end = rest[start...].firstRange(of: ending.utf8) else { return nil }
        let markup = rest[(start + 1)..<end.lowerBound]
        rest = rest[end.upperBound...]
        let name = String(decoding: markup.prefix { $0 > 0x20 }, as: UTF8.self).uppercased()
        return Tag(name: name, markup: markup, text: text())
    }

    private mutating func text() -> String {
        let content = rest.drop { $0 <= 0x20 }
        if content.starts(with: "<![CDATA[".utf8) {
            let end = content.firstRange(of: "]]>".utf8) ?? content.endIndex..<content.endIndex
            rest = content[end.upperBound...]
            return String(decoding: content[..<end.lowerBound].dropFirst(9), as: UTF8.self)
        }
        let written = rest.prefix { $0 != 0x3C }
        let text = String(decoding: written, as: UTF8.self)
        guard written.contains(UInt8(ascii: "&")) else { return text }
        let parts = text.split(separator: "&", omittingEmptySubsequences: false)
        return parts[0] + parts.dropFirst().map(Self.unescaped).joined()
    }

    /// What followed an ampersand, with its character resolved. A bare ampersand stays.
    private static func unescaped(_ text: Substring) -> String {
        let name = text.prefix(10).prefix { $0 != ";" }
        guard name.count < text.count, let meaning = meaning(of: name) else { return "&" + text }
        return meaning + text.dropFirst(name.count + 1)
    }

    private static func meaning(of name: Substring) -> String? {
        if let named = entities[name.lowercased()] { return named }
        if let accent = accents[String(name.dropFirst())] {
            return (name.prefix(1) + accent).precomposedStringWithCanonicalMapping
        }
        guard name.hasPrefix("#") else { return nil }
        let code = name.hasPrefix("#x") ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
        return code.flatMap(Unicode.Scalar.init).map(String.init)
    }
}
