import Foundation

/// Looks over a property list before Foundation parses it.
///
/// Foundation follows nesting until the stack runs out, and a few bytes of shared references can stand for billions
/// of values.
enum PropertyListBounds {
    private static let tooDeep = CodingProblem("it nests over \(StoredValue.depthLimit) deep")
    private static let broken = CodingProblem("it is not a whole property list (it is cut short or damaged)")

    static func check(_ data: Data) throws {
        let bytes = [UInt8](data)
        if bytes.starts(with: "bplist".utf8) {
            var walk = try BinaryWalk(bytes)
            try walk.visit(walk.top, depth: 0)
        } else {
            // Without its zero bytes, UTF-16 markup reads as ASCII.
            try checkMarkup(bytes.filter { $0 != 0 })
        }
    }

    private static func checkMarkup(_ text: [UInt8]) throws {
        // Foundation would take any other text for the ancient OpenStep format.
        guard text.first(where: { $0 > 0x20 && $0 < 0x80 }) == UInt8(ascii: "<") else { throw broken }
        var depth = 0
        var rest = text[...]
        while let start = rest.firstIndex(of: UInt8(ascii: "<")) {
            rest = rest[start...]
            let closer = rest.starts(with: "<!--".utf8) ? "-->" : rest.starts(with: "<![CDATA[".utf8) ? "]]>" : ">"
            guard let end = rest.firstRange(of: closer.utf8)?.upperBound else { return }
            let tag = rest[..<end]
            if tag.starts(with: "</".utf8) {
                depth = max(depth - 1, 0)
            } else if !tag.starts(with: "<!".utf8), !tag.starts(with: "<?".utf8),
                !tag.suffix(2).elementsEqual("/>".utf8)
            {
                depth += 1
            }
            guard depth <= StoredValue.depthLimit + 2 else { throw tooDeep }
            rest = rest[end...]
        }
    }

    private struct BinaryWalk {
        let bytes: [UInt8]
        private(set) var top = 0
        private var offsetSize = 0
        private var referenceSize = 0
        private var table = 0
        /// Without shared containers, each value takes at least a byte of the file.
        private var visitsLeft: Int
        private var textLeft: Int

        init(_ bytes: [UInt8]) throws {
            self.bytes = bytes
            visitsLeft = bytes.count * 4 + 100_000
            textLeft = bytes.count * 64 + 1_000_000
            let trailer = bytes.count - 32
            offsetSize = try number(at: trailer + 6, size: 1)
            referenceSize = try number(at: trailer + 7, size: 1)
            top = try number(at: trailer + 16, size: 8)
            table = try number(at: trailer + 24, size: 8)
        }

        mutating func visit(_ object: Int, depth: Int) throws {
            guard depth <= StoredValue.depthLimit else { throw tooDeep }
            var offset = try number(at: table + object * offsetSize, size: offsetSize)
            let marker = try number(at: offset, size: 1)
            let kind = marker >> 4
            var count = kind >= 4 && kind != 8 ? marker & 15 : 0
            offset += 1
            if count == 15 {
                let size = 1 << (try number(at: offset, size: 1) & 3)
                count = try number(at: offset + 1, size: size)
                offset += 1 + size
            }
            visitsLeft -= 1
            if kind < 0xA { textLeft -= count }
            guard visitsLeft >= 0, textLeft >= 0 else {
                throw CodingProblem("it repeats its own parts far more often than any app's data does")
            }
            guard kind >= 0xA else { return }
            guard kind == 0xA || kind == 0xD else { throw broken }
            for child in 0..<(kind == 0xD ? count * 2 : count) {
                let reference = try number(at: offset + child * referenceSize, size: referenceSize)
                if kind == 0xD, child < count { try requireText(reference) }
                try visit(reference, depth: depth + 1)
            }
        }

        private func requireText(_ object: Int) throws {
            let offset = try number(at: table + object * offsetSize, size: offsetSize)
            guard (5...6).contains(try number(at: offset, size: 1) >> 4) else { throw broken }
        }

        /// No true number here exceeds the file's size by much, so arithmetic on one cannot overflow.
        private func number(at offset: Int, size: Int) throws -> Int {
            guard (1...8).contains(size), offset >= 0, offset + size <= bytes.count else { throw broken }
            let value = bytes[offset..<offset + size].reduce(UInt64(0)) { $0 << 8 | UInt64($1) }
            guard value <= bytes.count + 255 else { throw broken }
            return Int(value)
        }
    }
}
