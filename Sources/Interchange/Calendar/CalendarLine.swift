import Foundation
import Household

/// One property of a calendar. It keeps its spelling, which libical would change, so that it can go back as it came.
package struct CalendarLine: Hashable, Sendable {
    private static let octetsPerLine = 75

    /// Without folds.
    let spelling: String
    /// In upper case. Empty if the line is no property.
    package let name: String
    /// With its escapes.
    package let value: String
    private let parameters: [String: String]

    /// - Parameter spelling: One line, in which none of the user's text is unescaped.
    package init(_ spelling: String) {
        self.spelling = spelling
        var fields: [[UInt8]] = [[]]
        var isQuoted = false
        var rest = spelling.utf8[...]
        var hasValue = false
        while !hasValue, let byte = rest.popFirst() {
            switch byte {
            case UInt8(ascii: "\""): isQuoted.toggle()
            case UInt8(ascii: ";") where !isQuoted: fields.append([])
            case UInt8(ascii: ":") where !isQuoted: hasValue = true
            default: fields[fields.count - 1].append(byte)
            }
        }
        let texts = fields.map { String(decoding: $0, as: UTF8.self) }
        let pairs = texts.dropFirst().map { $0.split(separator: "=", maxSplits: 1) }.filter { $0.count == 2 }
        name = hasValue ? texts[0].trimmed.uppercased() : ""
        value = String(decoding: rest, as: UTF8.self)
        parameters = Dictionary(pairs.map { ($0[0].uppercased(), String($0[1])) }) { first, _ in first }
    }

    package init(_ name: String, text: String) {
        var escaped = String.UnicodeScalarView()
        for scalar in text.unicodeScalars where scalar != "\r" {
            if "\\;,\n".unicodeScalars.contains(scalar) { escaped.append("\\") }
            escaped.append(scalar == "\n" ? "n" : scalar)
        }
        self.init("\(name):\(String(escaped))")
    }

    package subscript(parameter: String) -> String? { parameters[parameter] }

    /// Its value, with the escapes resolved.
    package var text: String { texts(separatedBy: nil)[0] }

    /// The same for a value that is a list.
    var texts: [String] { texts(separatedBy: ",") }

    /// A line for each of a list of dates.
    var parts: [CalendarLine] {
        let head = String(decoding: spelling.utf8.dropLast(value.utf8.count).prefix(200), as: UTF8.self)
        return value.split(separator: ",").map { CalendarLine(head + $0) }
    }

    /// In upper case, for a value that is one of a few words.
    package var keyword: String { value.trimmed.uppercased() }

    /// As it stands in a file. No fold falls inside a letter.
    var folded: String {
        guard spelling.utf8.count > Self.octetsPerLine else { return spelling + "\r\n" }
        var result = String.UnicodeScalarView()
        var length = 0
        for scalar in spelling.unicodeScalars {
            if length + UTF8.width(scalar) > Self.octetsPerLine {
                result.append(contentsOf: "\r\n ".unicodeScalars)
                length = 1
            }
            result.append(scalar)
            length += UTF8.width(scalar)
        }
        return String(result) + "\r\n"
    }

    private func texts(separatedBy separator: Unicode.Scalar?) -> [String] {
        var texts = [""]
        var rest = value.unicodeScalars[...]
        while let scalar = rest.popFirst() {
            if scalar == "\\", let next = rest.first, "\\;,nN".unicodeScalars.contains(next) {
                texts[texts.count - 1].unicodeScalars.append(next == "n" || next == "N" ? "\n" : next)
                rest.removeFirst()
            } else if scalar == separator {
                texts.append("")
            } else {
                texts[texts.count - 1].unicodeScalars.append(scalar)
            }
        }
        return texts
    }
}
