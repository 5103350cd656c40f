import Foundation
import KeepsakeStore

/// Finds a text file's encoding from its bytes.
enum TextDecoding {
    /// UTF-8 or UTF-16, with or without a byte order mark; else Windows-1252, which covers Latin-1.
    static func text(of data: Data) throws -> String {
        guard let text = unicodeText(of: data) ?? String(data: data, encoding: .windowsCP1252) else {
            throw CodingProblem("its text is in no known encoding; save it as UTF-8")
        }
        return text.unicodeScalars.first == "\u{FEFF}" ? String(text.unicodeScalars.dropFirst()) : text
    }

    private static func unicodeText(of data: Data) -> String? {
        let start = Array(data.prefix(2))
        if start == [0xFF, 0xFE] || start.count == 2 && start[0] != 0 && start[1] == 0 {
            return String(data: data, encoding: .utf16LittleEndian)
        }
        if start == [0xFE, 0xFF] || start.first == 0 { return String(data: data, encoding: .utf16BigEndian) }
        return String(validating: data, as: UTF8.self)
    }
}
