import Foundation
import Household
import KeepsakeStore

/// Cuts the objects of a document's one array out of a stream, however it is indented.
struct EntrySplitter {
    /// Room for the largest picture in Base64.
    private static let entryLimit = 256 << 20

    /// Is given what stands before the first entry.
    let checkHeader: ([UInt8]) throws -> Void
    private var pending: [UInt8] = []
    private var depth = 0
    private var isInText = false
    private var isEscaped = false
    private var hasHeader = false

    init(checkHeader: @escaping ([UInt8]) throws -> Void) { self.checkHeader = checkHeader }

    mutating func take(_ chunk: Data, entry: ([UInt8]) throws -> Void) throws {
        for byte in [UInt8](chunk) {
            if depth != 2 || byte == UInt8(ascii: "{") { pending.append(byte) }
            if isInText {
                isInText = isEscaped || byte != UInt8(ascii: "\"")
                isEscaped = !isEscaped && byte == UInt8(ascii: "\\")
            } else if byte == UInt8(ascii: "\"") {
                isInText = true
            } else if byte | 0x20 == UInt8(ascii: "{") {
                depth += 1
                if depth == 2, !exchange(&hasHeader, with: true) { try checkHeader(exchange(&pending, with: [])) }
            } else if byte | 0x20 == UInt8(ascii: "}") {
                depth -= 1
                if depth == 2 { try entry(exchange(&pending, with: [])) }
            }
        }
        guard pending.count <= Self.entryLimit else {
            throw CodingProblem("one entry has over \(Self.entryLimit >> 20) MB")
        }
    }

    func finish() throws {
        guard depth == 0, hasHeader else { throw CodingProblem("it is cut short") }
    }
}
