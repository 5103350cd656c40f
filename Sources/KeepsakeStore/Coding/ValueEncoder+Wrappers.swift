extension ValueEncoder {
    /// Makes a set or dictionary known that a wrapper has encoded in its own place, with `wrappedValue.encode(to:)`.
    ///
    /// The proof is that the wrapper holds nothing else, and that the collection alone gives the very same array.
    func revealCollection(in wrapper: some Encodable) throws {
        let properties = Mirror(reflecting: wrapper).children
        guard properties.count == 1, let collection = properties.first?.value as? any UnorderedCollection & Encodable
        else { return }
        let alone = ValueEncoder(session: Session(dialect: session.dialect), codingPath: codingPath)
        guard (try? collection.encode(to: alone)) != nil, alone.value == value else { return }
        single = try encoded(collection)
    }
}
