import CPangoCairo
import CUchardet
import Foundation
import Household
import KeepsakeStore

/// A file's text as UTF-8, without a byte order mark.
struct DecodedText {
    /// What the page offers.
    static let encodings = """
        utf-8 utf-16le utf-16be windows-1252 windows-1250 windows-1251 windows-1253 windows-1254 windows-1255 \
        windows-1256 windows-1257 iso-8859-2 macintosh cp932 euc-jp euc-kr gb18030 big5
        """
        .words

    let bytes: [UInt8]
    let encoding: String
    /// Whether other encodings were possible too.
    let isGuess: Bool

    /// - Parameter chosen: A name that iconv knows. Without it, the bytes decide.
    init(_ data: Data, encoding chosen: String?) throws {
        let certain = chosen?.lowercased() ?? Self.unicodeEncoding(of: data)
        guard let encoding = certain ?? Self.olderEncoding(of: data) else {
            throw Refusal(
                .invalid, "The text is in no encoding that is known, such as UTF-8 or windows-1252.",
                remedy: .choose(.encoding))
        }
        guard let decoded = Self.convert(data, from: encoding, to: "utf-8") else {
            throw Refusal(
                .invalid,
                "The text cannot be read as \(encoding.quoted). It is in another encoding, such as windows-1252.",
                remedy: .choose(.encoding))
        }
        self.encoding = encoding
        isGuess = certain == nil
        bytes = decoded.starts(with: [0xEF, 0xBB, 0xBF]) ? Array(decoded.dropFirst(3)) : decoded
    }

    /// Its first few thousand characters that are not white space, in lower case.
    var start: String { String(decoding: bytes.drop { $0 <= 0x20 }.prefix(4096), as: UTF8.self).lowercased() }

    /// Its lines, with any line ends, and their numbers from 1.
    var lines: [(number: Int, text: String)] {
        var lines: [(Int, String)] = []
        var start = 0
        for (offset, byte) in bytes.enumerated() where byte == 0x0A || byte == 0x0D {
            let endsPair = byte == 0x0A && offset > 0 && bytes[offset - 1] == 0x0D
            if !endsPair { lines.append((lines.count + 1, String(decoding: bytes[start..<offset], as: UTF8.self))) }
            start = offset + 1
        }
        return lines + [(lines.count + 1, String(decoding: bytes[start...], as: UTF8.self))]
    }

    /// Says how the text was read, if that was open to doubt.
    func describe(in plan: inout ImportPlan) {
        let encodings = (Self.encodings + [encoding]).distinct(by: \.self)
        plan.choose(.encoding, encoding, among: encodings.map(Choice.init(name:)))
        if isGuess {
            plan.notes.append(
                "The text was read as \(encoding). If letters look wrong, choose another with \(ImportOption.encoding)."
            )
        }
    }

    /// Whether the data is no text in any encoding.
    static func isBinary(_ data: Data) -> Bool {
        let start = Array(data.prefix(4096))
        guard let encoding = wideEncoding(of: data) else { return start.count { $0 < 9 } * 100 > start.count }
        let highOffset = encoding == "utf-16le" ? 1 : 0
        let units = 0..<start.count / 2
        let controls = units.count { (unit: Int) in
            let high: UInt8 = start[unit * 2 + highOffset]
            let low: UInt8 = start[unit * 2 + 1 - highOffset]
            return high == 0 && low < 9
        }
        return controls * 100 > units.count
    }

    /// Nil if the bytes are not in the first encoding, or the second lacks a character.
    static func convert(_ data: Data, from source: String, to target: String) -> [UInt8]? {
        guard !data.isEmpty else { return [] }
        var count: gsize = 0
        let converted = data.withUnsafeBytes { bytes in
            let start = bytes.bindMemory(to: gchar.self).baseAddress
            return g_convert(start, gssize(bytes.count), target, source, nil, &count, nil)
        }
        defer { g_free(converted) }
        return converted.map { Array(UnsafeRawBufferPointer(start: $0, count: Int(count))) }
    }

    private static func unicodeEncoding(of data: Data) -> String? {
        if let wide = wideEncoding(of: data) { return wide }
        return String(validating: data, as: UTF8.self) == nil ? nil : "utf-8"
    }

    private static func wideEncoding(of data: Data) -> String? {
        let start = Array(data.prefix(2))
        if start == [0xFF, 0xFE] || start.count == 2 && start[0] != 0 && start[1] == 0 { return "utf-16le" }
        return start == [0xFE, 0xFF] || start.first == 0 ? "utf-16be" : nil
    }

    private static func olderEncoding(of data: Data) -> String? {
        let detector = uchardet_new()
        defer { uchardet_delete(detector) }
        _ = data.withUnsafeBytes { uchardet_handle_data(detector, $0.bindMemory(to: CChar.self).baseAddress, $0.count) }
        uchardet_data_end(detector)
        let name = String(cString: uchardet_get_charset(detector))
        return name.isEmpty ? nil : name.lowercased()
    }
}
