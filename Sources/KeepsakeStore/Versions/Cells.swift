/// A record, cut up.
///
/// An object or an array that is cut has a cell of its own, which holds it empty. That of an array also stands for the
/// order of its elements.
struct Cells {
    var values: [Cell: StoredValue] = [:]
    /// The elements of each array, by the array's own cell.
    var orders: [Cell: [Cell]] = [:]

    init() {}

    init(of body: [UInt8], by rules: MergeRules) throws {
        let record = try StoredValue(json: body)
        for group in rules.joined {
            let cell = Cell(joining: group)
            values[cell] = cell.value(in: record)
        }
        add(record, at: [], by: rules)
    }

    /// Whether a cell differs from what it was. An array's does only if elements have changed places.
    func differs(in cell: Cell, from old: Cells) -> Bool {
        guard values[cell] == old.values[cell] else { return true }
        guard let order = orders[cell], let oldOrder = old.orders[cell] else { return false }
        return order.filter { old.values[$0] != nil } != oldOrder.filter { values[$0] != nil }
    }

    func body() throws -> [UInt8] {
        var record = StoredValue.null
        let outermostFirst = values.filter { $0.key.element == nil }.sorted { $0.key.path.count < $1.key.path.count }
        for (cell, value) in outermostFirst { cell.set(value, in: &record) }
        for (array, order) in orders where !order.isEmpty {
            array.set(.array(order.compactMap { values[$0] }), in: &record)
        }
        return try record.json()
    }

    private mutating func add(_ value: StoredValue, at path: FieldPath, by rules: MergeRules) {
        guard !rules.joined.contains(where: { $0.contains(path) }) else { return }
        let cell = Cell(path)
        if let fields = value.fields, path.isEmpty || rules.split.contains(path) {
            values[cell] = .object([:])
            for (name, field) in fields { add(field, at: path + [name], by: rules) }
        } else if let elements = value.elements, let rule = rules.arrays.first(where: { $0.path == path }) {
            let order = Cell.Element.all(of: elements, by: rule.key).map { Cell(path, element: $0) }
            values[cell] = .array([])
            orders[cell] = order
            for (element, value) in zip(order, elements) { values[element] = value }
        } else {
            values[cell] = value
        }
    }
}
