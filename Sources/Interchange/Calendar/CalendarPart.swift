import Foundation
import Household
import KeepsakeStore

/// A component of iCalendar, such as a calendar, a to-do or an alarm.
package struct CalendarPart: Hashable, Sendable {
    private static let depthLimit = 20

    /// In upper case, such as `VTODO`.
    package let kind: String
    package var lines: [CalendarLine] = []
    package var parts: [CalendarPart] = []

    /// - Parameter lines: Whole lines, in which none of the user's text is unescaped.
    package init(_ kind: String, lines: [String?] = [], parts: [CalendarPart] = []) {
        self.kind = kind
        self.lines = lines.compactMap(\.self).map(CalendarLine.init)
        self.parts = parts
    }

    package static func calendar(lines: [String] = [], of parts: [CalendarPart]) -> CalendarPart {
        CalendarPart("VCALENDAR", lines: ["VERSION:2.0", "PRODID:-//Keepsake//Checklists//EN"] + lines, parts: parts)
    }

    /// The outermost components of a file in UTF-8.
    package static func all(in bytes: some Sequence<UInt8>) throws -> [CalendarPart] {
        var open = [CalendarPart("")]
        for spelling in unfolded(bytes).split(separator: 0x0A) {
            guard let text = String(validating: spelling, as: UTF8.self) else { throw CodingProblem("it is not UTF-8") }
            let line = CalendarLine(text)
            switch line.name {
            case "BEGIN":
                guard open.count <= depthLimit else { throw CodingProblem("it nests over \(depthLimit) deep") }
                open.append(CalendarPart(line.keyword))
            case "END":
                guard open.count > 1, let part = open.popLast(), part.kind == line.keyword else {
                    throw CodingProblem("it ends what it never began")
                }
                open[open.count - 1].parts.append(part)
            default:
                if !text.isBlank { open[open.count - 1].lines.append(line) }
            }
        }
        guard open.count == 1 else { throw CodingProblem("it is cut short") }
        return open[0].parts
    }

    /// With a line feed alone at the end of each whole line.
    static func unfolded(_ bytes: some Sequence<UInt8>) -> [UInt8] {
        var result: [UInt8] = []
        for byte in bytes where byte != 0 {
            let isAtStart = result.last == 0x0A
            switch byte {
            case 0x0A, 0x0D: if !isAtStart { result.append(0x0A) }
            case 0x20 where isAtStart, 0x09 where isAtStart: result.removeLast()
            default: result.append(byte)
            }
        }
        return result
    }

    /// Its first property of that name. Setting it leaves only one, in the place of the first.
    package subscript(name: String) -> CalendarLine? {
        get { lines.first { $0.name == name } }
        set { replace(with: newValue.map { [$0] } ?? []) { $0.name == name } }
    }

    package func all(_ name: String) -> [CalendarLine] { lines.filter { $0.name == name } }

    package func parts(_ kind: String) -> [CalendarPart] { parts.filter { $0.kind == kind } }

    /// A calendar's to-do itself, as against those that change one of its occurrences.
    var masterTodo: CalendarPart? { parts("VTODO").first { $0["RECURRENCE-ID"] == nil } }

    package mutating func replace(with new: [CalendarLine], where isOld: (CalendarLine) -> Bool) {
        let place = lines.firstIndex(where: isOld) ?? lines.count
        lines.removeAll(where: isOld)
        lines.insert(contentsOf: new, at: place)
    }

    package var text: String {
        "BEGIN:\(kind)\r\n\(lines.map(\.folded).joined())\(parts.map(\.text).joined())END:\(kind)\r\n"
    }
}
