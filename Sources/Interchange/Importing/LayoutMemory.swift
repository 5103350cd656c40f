import KeepsakeStore

/// What the user has said of files with one layout, so that it need not be said again.
struct LayoutMemory: Codable, Identifiable {
    /// The layout.
    var id = ""
    var options: [String: String] = [:]

    static let list = ListDefinition("import-layouts", defaults: LayoutMemory())

    func save(in target: ImportPlan.Target) throws {
        if try target.store.contains(id, in: Self.list) {
            try target.transaction.update(id, in: Self.list) { $0 = self }
        } else if !options.isEmpty {
            try target.transaction.insert(self, into: Self.list)
        }
    }
}

extension Reading {
    /// What was said for this layout before. Two accounts share a layout, so the source is not among it.
    func remembered(for layout: String) throws -> ImportOptions {
        let earlier = try store.record(layout, in: LayoutMemory.list)?.options ?? [:]
        return try ImportOptions { earlier[$0] }
    }

    /// What is to be remembered after this import.
    func memory(for layout: String) throws -> LayoutMemory {
        var all = try remembered(for: layout).values.merging(options.values) { $1 }
        all[ImportOption.source.name] = nil
        return LayoutMemory(id: layout, options: all)
    }
}
