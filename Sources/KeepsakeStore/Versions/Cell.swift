/// The way to a value in a record's JSON. It is empty for the record itself.
typealias FieldPath = [String]

/// A part of a record that merges as one value: a field, fields that belong together, or an element of an array.
struct Cell: Hashable, Codable, Sendable {
    struct Element: Hashable, Codable, Sendable {
        /// The field that tells the array's elements apart. With nil, their whole values do.
        var key: String?
        /// That value as JSON, with a number after it from its second occurrence on.
        var identity: String
    }

    var paths: [FieldPath]
    var element: Element?

    init(_ path: FieldPath, element: Element? = nil) {
        paths = [path]
        self.element = element
    }

    init(joining paths: [FieldPath]) { self.paths = paths }

    var path: FieldPath { paths.first ?? [] }

    /// What a version calls it.
    var name: String { (path + [element?.identity].compactMap(\.self)).joined(separator: "\u{1F}") }

    /// The fields' names, as a person reads them.
    var fieldNames: [String] { paths.map { $0.joined(separator: ".") } }

    /// The value of joined fields is an object of those that the record has.
    func value(in record: StoredValue) -> StoredValue? {
        if let element {
            let elements = record.value(at: path)?.elements ?? []
            return Element.all(of: elements, by: element.key).firstIndex(of: element).map { elements[$0] }
        }
        guard paths.count > 1 else { return record.value(at: path) }
        var members: [String: StoredValue] = [:]
        for (name, path) in zip(fieldNames, paths) { members[name] = record.value(at: path) }
        return members.isEmpty ? nil : .object(members)
    }

    /// An element that the array lacks is added at its end.
    func set(_ value: StoredValue, in record: inout StoredValue) {
        if let element {
            var elements = record.value(at: path)?.elements ?? []
            if let offset = Element.all(of: elements, by: element.key).firstIndex(of: element) {
                elements[offset] = value
            } else {
                elements.append(value)
            }
            record.set(.array(elements), at: path[...])
        } else if paths.count > 1 {
            for (name, path) in zip(fieldNames, paths) { record.set(value[name], at: path[...]) }
        } else {
            record.set(value, at: path[...])
        }
    }
}

extension Cell.Element {
    /// One for each of an array's elements.
    static func all(of elements: [StoredValue], by key: String?) -> [Cell.Element] {
        var counts: [String: Int] = [:]
        return elements.map { element in
            let telling = key.flatMap { element[$0] } ?? element
            let text = String(decoding: telling.bytesToCompare, as: UTF8.self)
            let earlier = counts[text, default: 0]
            counts[text] = earlier + 1
            return Cell.Element(key: key, identity: earlier == 0 ? text : "\(text) \(earlier + 1)")
        }
    }
}

extension StoredValue {
    /// What was read from JSON can always be written as JSON.
    var bytesToCompare: [UInt8] { (try? json()) ?? [] }

    func value(at path: FieldPath) -> StoredValue? { path.reduce(self) { value, name in value?[name] } }

    /// Nil removes the field.
    fileprivate mutating func set(_ new: StoredValue?, at path: ArraySlice<String>) {
        if let new { return self = setting(new, at: path) }
        guard let name = path.first, var inner = self[name] else { return }
        inner.set(nil, at: path.dropFirst())
        self[name] = path.count == 1 ? nil : inner
    }
}
