import Foundation

/// Where the decoder stands in a record, and what it takes for a field that is missing there.
struct Defaults {
    private enum Step {
        case type(Any.Type)
        case field(String)
        case element
    }

    private let examples: Examples
    private let memory: ListMemory?
    let notes: DecodingNotes?
    /// The way from the record to here. It leaves out the record's own type, so that a flat record allocates nothing.
    private var steps: [Step] = []

    init(examples: Examples, memory: ListMemory? = nil, notes: DecodingNotes? = nil) {
        self.examples = examples
        self.memory = memory
        self.notes = notes
    }

    func entering(_ type: Any.Type) -> Defaults {
        steps.isEmpty && type == examples.record?.type ? self : adding(.type(type))
    }

    func inside(_ field: String) -> Defaults { adding(.field(field)) }

    var ofElements: Defaults { adding(.element) }

    func value(of key: some CodingKey, at path: [any CodingKey]) throws -> StoredValue? {
        let field = key.stringValue
        // Two records that took the same default id would be one.
        guard field != "id" else { return nil }
        var value = try example(of: field)
        if let proposal = value, proposal.holdsDateOrUUID, let memory {
            value = memory.pinnedDefault(at: inside(field).place, proposing: proposal)
        }
        notes?.usedDefaults.append(.init(path: path + [key], place: inside(field).place, value: value ?? .null))
        return value
    }

    /// What would give a missing field a value, as the end of a sentence. Nil for a field of the record itself.
    func advice(onMissing field: String) -> String? {
        guard let last = steps.last, steps.count > 1 else { return nil }
        if field == "id" { return "an id takes no default. Make it optional, or add it with a migration" }
        if case .type(let type) = last { return "has no default unless \(type) adopts HasDefaults" }
        return "has no default. Make it optional, have the enum adopt HasDefaults with this case, "
            + "or add it with a migration"
    }

    private func adding(_ step: Step) -> Defaults {
        var copy = self
        copy.steps.append(step)
        return copy
    }

    /// The way here as text that holds nothing of a record, such as `.tags[].color`.
    private var place: String {
        zip([nil] + steps, steps).map { before, step in
            switch (before, step) {
            case (_, .type): ""
            case (.type(let type), .field) where isDictionary(type): "[]"
            case (_, .field(let name)): ".\(name)"
            case (_, .element): "[]"
            }
        }.joined()
    }
}

/// The search for a default, from the surest source to the least sure.
extension Defaults {
    /// An example, and the way from it to the object that lacks the field.
    private typealias Origin = (example: Examples.Example, way: ArraySlice<Step>)

    private func example(of field: String) throws -> StoredValue? {
        let way = examples.record.map { [.type($0.type)] + steps } ?? steps
        if case .type(let type) = way.last, let own = try examples.own(of: type)?.tree.value[field] { return own }

        var origins: [Origin] = examples.record.map { [($0.example, way[...])] } ?? []
        for case (let offset, .type(let type)) in way.enumerated() {
            if let own = try examples.own(of: type) { origins.append((own, way[offset...])) }
        }
        // What stands in a collection is only a sample, which the element's own defaults beat.
        let samples = origins.filter { Self.entersCollection($0.way) }
        let samePlaces = origins.filter { !Self.entersCollection($0.way) }
        for origin in samePlaces + samples.reversed() {
            if let value = Self.follow(origin.way, from: origin.example.tree)?.value[field] { return value }
        }
        return Self.agreedValue(of: field, along: way, in: origins.map(\.example))
    }

    /// The field in any other value of the same type, as long as all of them agree.
    private static func agreedValue(
        of field: String, along way: [Step], in examples: [Examples.Example]
    ) -> StoredValue? {
        guard let start = way.lastIndex(where: isType), case .type(let type) = way[start] else { return nil }
        let others = examples.flatMap { $0.parts(ofType: type) }
        let values = others.compactMap { follow(way[start...], from: $0)?.value[field] }
        guard let first = values.first else { return nil }
        return values.allSatisfy(first.agrees(with:)) ? first : nil
    }

    private static func isType(_ step: Step) -> Bool {
        if case .type = step { true } else { false }
    }

    private static func entersCollection(_ way: ArraySlice<Step>) -> Bool {
        way.contains { step in
            switch step {
            case .type(let type): isDictionary(type)
            case .field: false
            case .element: true
            }
        }
    }

    private static func follow(_ way: ArraySlice<Step>, from start: ValueTree) -> ValueTree? {
        way.reduce(start) { (tree: ValueTree?, step) in
            switch step {
            case .type: tree
            case .field(let name): tree?.fields[name]
            case .element: tree?.members.first
            }
        }
    }
}

extension StoredValue {
    /// Two calls of `Date()` for one default differ by a moment.
    fileprivate func agrees(with other: StoredValue) -> Bool {
        guard case .date(let date) = self, case .date(let otherDate) = other else { return self == other }
        return abs(date.timeIntervalSince(otherDate)) < 1
    }
}
