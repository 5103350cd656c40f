import Foundation
import Household

/// A file's text as UTF-8, without a byte order mark.
struct DecodedText {
    /// Encodings from before Unicode, each with the alphabets that it was used for. The likelier come first.
    private static let legacy: [(name: String, alphabets: [@Sendable (Unicode.Scalar) -> Bool])] = [
        (
            "windows-1252",
            ["äöüß", "àâçéèêëîïôùûüœ", "áéíóúñüºª", "ãõáàâçéêíóôúºª", "àèéìòù", "åäöéü", "æøåéü", "áðéíóúýþæö"].map(
                letters)
        ),
        (
            "windows-1250",
            ["áčďéěíňóřšťúůýž", "ąćęłńóśźż", "áéíóöőúüű", "áäčďéíĺľňóôŕšťúýž", "čćđšž", "ăâîşţ"].map(letters)
        ),
        ("windows-1254", [letters("çğıöşüİ")]),
        ("windows-1251", [{ (0x400...0x491).contains($0.value) || $0 == "№" }]),
        ("euc-kr", [{ (0xAC00...0xD7A3).contains($0.value) }]),
        ("gb18030", [{ isHan($0) }]),
        ("euc-jp", [{ isHan($0) || (0x3040...0x30FF).contains($0.value) }]),
        ("cp932", [{ isHan($0) || (0x3040...0x30FF).contains($0.value) }]),
    ]
    static let encodings = ["utf-8", "utf-16le", "utf-16be"] + legacy.map(\.name) + ["windows-1253", "macintosh"]

    let data: Data
    let bytes: [UInt8]
    let encoding: String
    /// Whether other encodings were possible too.
    let isGuess: Bool

    /// - Parameter chosen: A name that iconv knows. Without it, the bytes decide.
    init(_ data: Data, encoding chosen: String?) throws {
        self.data = data
        let certain = chosen?.lowercased() ?? Self.unicodeEncoding(of: data)
        isGuess = certain == nil
        encoding = certain ?? Self.likeliestEncoding(of: data)
        guard let decoded = Self.convert(data, from: encoding) else {
            throw Refusal(
                .invalid,
                """
                The file cannot be read as \(encoding.quoted). Name its encoding with \(ImportOption.encoding), such as \
                windows-1252, or save it as UTF-8.
                """
            )
        }
        bytes = decoded.starts(with: [0xEF, 0xBB, 0xBF]) ? Array(decoded.dropFirst(3)) : decoded
    }

    /// Its first few thousand characters that are not white space, in lower case.
    var start: String { String(decoding: bytes.drop { $0 <= 0x20 }.prefix(4096), as: UTF8.self).lowercased() }

    var isBinary: Bool { bytes.prefix(4096).count { $0 < 9 } * 100 > min(bytes.count, 4096) }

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
        plan.choose(
            .encoding, encoding,
            among: (Self.encodings + [encoding]).distinct(by: \.self).map(Choice.init(name:)))
        if isGuess {
            plan.notes.append(
                "The text was read as \(encoding). If letters look wrong, choose another with \(ImportOption.encoding)."
            )
        }
    }

    private static func unicodeEncoding(of data: Data) -> String? {
        let start = Array(data.prefix(2))
        if start == [0xFF, 0xFE] || start.count == 2 && start[0] != 0 && start[1] == 0 { return "utf-16le" }
        if start == [0xFE, 0xFF] || start.first == 0 { return "utf-16be" }
        return String(validating: data, as: UTF8.self) == nil ? nil : "utf-8"
    }

    /// The one under which most of the unusual characters are letters of one language.
    private static func likeliestEncoding(of data: Data) -> String {
        let lines = data.lazy.split(separator: 0x0A).filter { $0.contains { $0 >= 0x80 } }.prefix(200)
        let sample = Data(lines.map { $0.prefix(20_000) }.joined(separator: [0x0A]))
        var best = (name: "iso-8859-1", score: -1.0)
        for (name, alphabets) in legacy {
            guard let bytes = convert(sample, from: name) else { continue }
            let scalars = Array(" \(String(decoding: bytes, as: UTF8.self)) ".unicodeScalars)
            let unusual = scalars.indices.filter {
                !scalars[$0].isASCII && !"€£¥’‘“”–—°«»§·\u{A0}".unicodeScalars.contains(scalars[$0])
            }
            // A Latin letter with an accent stands among plain ones, and a letter of another script does not.
            let fitting = unusual.filter { offset in
                guard !scalars[offset].properties.isUppercase || !scalars[offset - 1].properties.isLowercase else {
                    return false
                }
                let neighbours = [scalars[offset - 1], scalars[offset + 1]]
                return scalars[offset].value < 0x250
                    ? neighbours.contains(where: \.isASCII)
                    : !neighbours.contains { $0.isASCII && $0.properties.isAlphabetic }
            }
            let count = alphabets.map { isLetter in fitting.count { isLetter(scalars[$0]) } }.max() ?? 0
            let score = unusual.isEmpty ? 1 : Double(count) / Double(unusual.count)
            if score > best.score { best = (name, score) }
        }
        return best.name
    }

    private static func convert(_ data: Data, from encoding: String) -> [UInt8]? {
        if encoding == "utf-8" { return String(validating: data, as: UTF8.self).map { Array($0.utf8) } }
        guard let converter = iconv_open("UTF-8", encoding), Int(bitPattern: converter) != -1 else { return nil }
        defer { iconv_close(converter) }
        var input = data
        var output = [UInt8]()
        var chunk = [CChar](repeating: 0, count: 1 << 16)
        let isWhole = input.withUnsafeMutableBytes { input in
            var source = input.baseAddress?.assumingMemoryBound(to: CChar.self)
            var left = input.count
            while left > 0 {
                let hasFailed = chunk.withUnsafeMutableBufferPointer { chunk in
                    var target = chunk.baseAddress
                    var room = chunk.count
                    let hasFailed = iconv(converter, &source, &left, &target, &room) == -1 && errno != E2BIG
                    output += UnsafeRawBufferPointer(chunk).prefix(chunk.count - room)
                    return hasFailed
                }
                if hasFailed { return false }
            }
            return true
        }
        return isWhole ? output : nil
    }

    private static func letters(_ alphabet: String) -> @Sendable (Unicode.Scalar) -> Bool {
        Set((alphabet + alphabet.uppercased()).unicodeScalars).contains
    }

    /// With the punctuation that goes with it.
    private static func isHan(_ scalar: Unicode.Scalar) -> Bool {
        [0x4E00...0x9FFF, 0x3000...0x303F, 0xFF01...0xFF5E].contains { $0.contains(scalar.value) }
    }
}
