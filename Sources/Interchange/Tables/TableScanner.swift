import Foundation
import Household

struct TableScanner {
    private static let quote = UInt8(ascii: "\"")

    let bytes: [UInt8]
    let separator: UInt8
    var offset = 0
    var line = 1
    /// That of the last row, which the next is likely to have.
    var width = 0

    mutating func nextRow() -> Table.Row? {
        while offset < bytes.count {
            var row = Table.Row(line: line, cells: [])
            row.cells.reserveCapacity(width)
            repeat {
                let text = cell()
                if row.cells.count <= Table.columnLimit { row.cells.append(text) }
            } while skip(separator)
            width = row.cells.count
            _ = skip(0x0D)
            _ = skip(0x0A)
            line += 1
            if row.cells.contains(where: { !$0.isEmpty }) { return row }
        }
        return nil
    }

    private mutating func skip(_ byte: UInt8) -> Bool {
        guard offset < bytes.count, bytes[offset] == byte else { return false }
        offset += 1
        return true
    }

    private func endsCell(at offset: Int) -> Bool {
        offset >= bytes.count || bytes[offset] == separator || bytes[offset] == 0x0A || bytes[offset] == 0x0D
    }

    private func isPadding(_ byte: UInt8) -> Bool { byte == 0x20 || byte == 0x09 && separator != 0x09 }

    private mutating func cell() -> String {
        while offset < bytes.count, isPadding(bytes[offset]) { offset += 1 }
        // A spreadsheet's ="0234" keeps the leading zero.
        if bytes[offset...].starts(with: "=\"".utf8) { offset += 1 }
        let text = quotedCell() ?? plainCell()
        let trimmed = text.trimmed
        let isGuarded = trimmed.utf8.starts(with: "=\"".utf8) && trimmed.hasSuffix("\"")
        return isGuarded ? String(trimmed.dropFirst(2).dropLast()) : trimmed
    }

    private mutating func plainCell() -> String {
        let start = offset
        while !endsCell(at: offset) { offset += 1 }
        return String(decoding: bytes[start..<offset], as: UTF8.self)
    }

    /// Nil if the opening mark is never closed where a cell ends. It is then a part of the text, and swallows no rows.
    private mutating func quotedCell() -> String? {
        guard offset < bytes.count, bytes[offset] == Self.quote else { return nil }
        var content = [UInt8]()
        var position = offset + 1
        var breaks = 0
        var strays = 0
        while position < bytes.count {
            let byte = bytes[position]
            position += 1
            if byte == 0x0D, position < bytes.count, bytes[position] == 0x0A { continue }
            if byte == 0x0A || byte == 0x0D { breaks += 1 }
            let isDoubled = byte == Self.quote && position < bytes.count && bytes[position] == Self.quote
            // In "Inn "Rose"", the first of the last two marks closes the inner one.
            if isDoubled, strays.isMultiple(of: 2) || !endsCell(at: position + 1) {
                position += 1
            } else if byte == Self.quote {
                let end = bytes[position...].firstIndex { !isPadding($0) } ?? bytes.count
                if endsCell(at: end) {
                    offset = end
                    line = line + breaks
                    return String(decoding: content, as: UTF8.self)
                }
                strays += 1
            }
            // Some programs do not double the marks inside a cell, which is safe to allow for within one line.
            guard strays == 0 || breaks == 0 && strays < 16 else { return nil }
            content.append(byte == 0x0D ? 0x0A : byte)
        }
        return nil
    }
}
