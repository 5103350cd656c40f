import Foundation

/// The format that a value is meant for. Foundation's own coders spell a few types differently in each.
package enum Dialect: Sendable {
    case json, propertyList
    /// As `JSONEncoder` writes with the `iso8601` strategy.
    case jsonWithISODates
}

extension StoredValue {
    /// Encodes as Foundation's coders do, except that a nil optional is written as null. That is how a value that the
    /// user cleared is told from a field that an old record never had.
    package init(encoding value: some Encodable, dialect: Dialect = .json) throws {
        self = try ValueEncoder(session: .init(dialect: dialect), codingPath: []).encoded(value)
    }
}

/// One node of the value that is being encoded.
final class ValueEncoder: Encoder {
    /// What all nodes of one value share.
    final class Session {
        let dialect: Dialect
        var blobs: [Blob] = []

        init(dialect: Dialect) { self.dialect = dialect }
    }

    /// A nested container may be filled after its siblings, so it stays a node until the end.
    enum Slot {
        case value(StoredValue)
        case node(ValueEncoder)

        var value: StoredValue {
            switch self {
            case .value(let value): value
            case .node(let node): node.value
            }
        }
    }

    let session: Session
    let codingPath: [any CodingKey]
    var userInfo: [CodingUserInfoKey: Any] { [:] }

    var single: StoredValue?
    var elements: [Slot]?
    var fields: [String: Slot] = [:]

    init(session: Session, codingPath: [any CodingKey]) {
        self.session = session
        self.codingPath = codingPath
    }

    private var value: StoredValue {
        single ?? elements.map { .array($0.map(\.value)) } ?? .object(fields.mapValues(\.value))
    }

    func container<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedEncodingContainer<Key> {
        KeyedEncodingContainer(FieldsEncoder(node: self))
    }

    func unkeyedContainer() -> any UnkeyedEncodingContainer {
        if elements == nil { elements = [] }
        return ElementsEncoder(node: self)
    }

    func singleValueContainer() -> any SingleValueEncodingContainer { self }

    func child(at key: (any CodingKey)?) -> ValueEncoder {
        ValueEncoder(session: session, codingPath: key.map { codingPath + [$0] } ?? codingPath)
    }

    func encoded<Value: Encodable>(
        _ value: Value, at key: @autoclosure () -> (any CodingKey)? = nil
    ) throws -> StoredValue {
        if let primitive = primitive(value) { return primitive }
        guard codingPath.count <= StoredValue.depthLimit else {
            throw CodingProblem("it nests over \(StoredValue.depthLimit) deep")
        }
        let node = child(at: key())
        try value.encode(to: node)
        return node.value
    }

    /// Comparing types first is several times faster than a row of conditional casts.
    private func primitive<Value>(_ value: Value) -> StoredValue? {
        func cast<Other>(_ type: Other.Type) -> Other? { Value.self == type ? value as? Other : nil }
        if Value.self == String.self { return .string(unsafeBitCast(value, to: String.self)) }
        if Value.self == Bool.self { return .bool(unsafeBitCast(value, to: Bool.self)) }
        if Value.self == UUID.self { return .string(unsafeBitCast(value, to: UUID.self).spelled) }
        if let number = cast(Int.self) { return .integer(Int64(number)) }
        if let number = cast(Double.self) { return .number(number.description) }
        if let date = cast(Date.self) {
            return session.dialect == .jsonWithISODates ? .string(date.formatted(.iso8601)) : .date(date)
        }
        if let data = cast(Data.self) { return .data(data) }
        guard session.dialect != .propertyList else { return nil }
        if let url = cast(URL.self) { return .string(url.absoluteString) }
        return cast(Decimal.self).map { .number($0.description) }
    }
}

extension ValueEncoder: SingleValueEncodingContainer {
    func encodeNil() { single = .null }
    func encode(_ value: Bool) { single = .bool(value) }
    func encode(_ value: String) { single = .string(value) }
    func encode(_ value: Double) { single = .number(value.description) }
    /// `PropertyListDecoder` takes only a number that is exactly a `Float`.
    func encode(_ value: Float) {
        single = .number(session.dialect == .propertyList ? Double(value).description : value.description)
    }
    func encode(_ value: Int) { encode(whole: value) }
    func encode(_ value: Int8) { encode(whole: value) }
    func encode(_ value: Int16) { encode(whole: value) }
    func encode(_ value: Int32) { encode(whole: value) }
    func encode(_ value: Int64) { encode(whole: value) }
    func encode(_ value: Int128) { encode(whole: value) }
    func encode(_ value: UInt) { encode(whole: value) }
    func encode(_ value: UInt8) { encode(whole: value) }
    func encode(_ value: UInt16) { encode(whole: value) }
    func encode(_ value: UInt32) { encode(whole: value) }
    func encode(_ value: UInt64) { encode(whole: value) }
    func encode(_ value: UInt128) { encode(whole: value) }
    func encode<Value: Encodable>(_ value: Value) throws { single = try encoded(value) }

    private func encode(whole number: some BinaryInteger) {
        single = Int64(exactly: number).map { .integer($0) } ?? .number(String(number))
    }
}
