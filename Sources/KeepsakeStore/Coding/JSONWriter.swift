import Foundation

extension StoredValue {
    /// Compact JSON with sorted fields, so that equal values have equal bytes. It writes only what can be read back.
    package func json() throws -> [UInt8] {
        var output: [UInt8] = []
        output.reserveCapacity(160)
        try write(to: &output, depth: 0)
        return output
    }

    private func write(to output: inout [UInt8], depth: Int) throws {
        guard depth <= Self.depthLimit else { throw CodingProblem("it nests over \(Self.depthLimit) deep") }
        switch self {
        case .null: output += "null".utf8
        case .bool(let flag): output += (flag ? "true" : "false").utf8
        case .integer(let number): output += String(number).utf8
        case .number(let digits):
            guard (try? StoredValue(json: Array(digits.utf8)))?.doubleValue != nil else {
                throw CodingProblem("it holds a number that JSON cannot spell, such as infinity")
            }
            output += digits.utf8
        case .string(let text): Self.write(text, to: &output)
        case .date(let date):
            try StoredValue.number(date.timeIntervalSinceReferenceDate.description).write(to: &output, depth: depth)
        case .data(let data): Self.write(data.base64EncodedString(), to: &output)
        case .array(let elements):
            output.append(UInt8(ascii: "["))
            for (offset, element) in elements.enumerated() {
                if offset > 0 { output.append(UInt8(ascii: ",")) }
                try element.write(to: &output, depth: depth + 1)
            }
            output.append(UInt8(ascii: "]"))
        case .object(let fields):
            output.append(UInt8(ascii: "{"))
            for (offset, field) in fields.sorted(by: { $0.key < $1.key }).enumerated() {
                if offset > 0 { output.append(UInt8(ascii: ",")) }
                Self.write(field.key, to: &output)
                output.append(UInt8(ascii: ":"))
                try field.value.write(to: &output, depth: depth + 1)
            }
            output.append(UInt8(ascii: "}"))
        }
    }

    private static func write(_ text: String, to output: inout [UInt8]) {
        output.append(UInt8(ascii: "\""))
        let isPlain = text.utf8.allSatisfy { $0 >= 0x20 && $0 != 0x22 && $0 != 0x5C }
        if isPlain { output += text.utf8 }
        for byte in isPlain ? "".utf8 : text.utf8 {
            switch byte {
            case UInt8(ascii: "\""), UInt8(ascii: "\\"): output += [UInt8(ascii: "\\"), byte]
            case UInt8(ascii: "\n"): output += "\\n".utf8
            case ..<0x20: output += "\\u00\([byte].hexadecimal)".utf8
            default: output.append(byte)
            }
        }
        output.append(UInt8(ascii: "\""))
    }
}
