import Foundation

extension [UInt8] {
    /// Nil unless the text is pairs of hexadecimal digits.
    package init?(hexadecimal text: some StringProtocol) {
        let digits = text.compactMap { $0.isASCII ? $0.hexDigitValue : nil }
        guard digits.count == text.utf8.count, digits.count.isMultiple(of: 2) else { return nil }
        self = stride(from: 0, to: digits.count, by: 2).map { UInt8(digits[$0] << 4 | digits[$0 + 1]) }
    }

    package var hexadecimal: String {
        let digit = { (value: UInt8) in value + (value < 10 ? 48 : 87) }
        return String(decoding: flatMap { [digit($0 >> 4), digit($0 & 15)] }, as: UTF8.self)
    }

    /// Reads base64 in either alphabet, with or without padding.
    package init?(base64URL text: String) {
        let bare = text.replacing("-", with: "+").replacing("_", with: "/").replacing("=", with: "")
        let padding = String(repeating: "=", count: (4 - bare.utf8.count % 4) % 4)
        guard let data = Data(base64Encoded: bare + padding) else { return nil }
        self.init(data)
    }

    package var base64URL: String {
        Data(self).base64EncodedString().replacing("+", with: "-").replacing("/", with: "_").replacing("=", with: "")
    }

    /// From the system's secure source.
    package static func random(count: Int) -> [UInt8] { (0..<count).map { _ in UInt8.random(in: .min ... .max) } }

    /// The unsigned number in some of the bytes. Those past the end do not count.
    func bigEndian(at offset: Int, count: Int) -> Int {
        dropFirst(offset).prefix(count).reduce(0) { $0 << 8 | Int($1) }
    }

    /// Eight bytes that sort as the numbers do.
    init(sortable number: Int64) {
        self = Swift.withUnsafeBytes(of: (number ^ .min).bigEndian) { Array($0) }
    }
}

extension Int64 {
    init?(sortableBytes bytes: some Collection<UInt8>) {
        guard bytes.count == 8 else { return nil }
        self = bytes.reduce(0) { $0 << 8 | Int64($1) } ^ .min
    }
}

extension UUID {
    /// Nil unless there are 16 bytes.
    package init?(bytes: [UInt8]) {
        guard let id = bytes.withUnsafeBytes(UUID.init(buffer:)) else { return nil }
        self = id
    }

    init?(buffer: UnsafeRawBufferPointer) {
        guard buffer.count == 16 else { return nil }
        self.init(uuid: buffer.loadUnaligned(as: uuid_t.self))
    }

    /// Stands in until a value is given its id.
    package static let unset = UUID(uuid: (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0))

    /// An id that is the same for the same bytes.
    package init(digestOf data: Data) {
        self.init(uuid: SHA256.digest(of: data).withUnsafeBytes { $0.loadUnaligned(as: uuid_t.self) })
    }

    var bytes: [UInt8] { withUnsafeBytes(of: uuid) { Array($0) } }
}
