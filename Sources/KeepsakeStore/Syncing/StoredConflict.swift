import Foundation

/// A conflict as a record, which syncs like any other. Every replica that meets it gives it the same id.
struct StoredConflict: Storable {
    /// The name is part of the stored format.
    static let list = ListDefinition("sync-conflicts", defaults: StoredConflict())

    var id = UUID.unset
    var list = ""
    /// The record's id, packed.
    var key = Data()
    /// Nil if it is a deletion that has lost.
    var cell: Cell?
    /// The JSON of the record as the losing side had it, or of the one that came back.
    var record = ""
    /// Those that `record` refers to, which this keeps alive.
    var blobs: [Blob] = []

    var recordKey: RecordKey? {
        Unpacker.all(in: Array(key)) { input throws(Unpacker.Malformed) in try RecordKey(from: &input) }?.first
    }
}

extension StoredConflict {
    /// - Parameter cause: What tells it from the record's other conflicts.
    init(of key: RecordKey, in list: String, cell: Cell?, body: [UInt8], cause: [UInt8]) {
        var packer = Packer()
        key.pack(into: &packer)
        self.key = Data(packer.bytes)
        packer.add(Array(list.utf8))
        packer.add(Array((cell?.name ?? "").utf8))
        packer.add(cause)
        id = UUID(digestOf: Data(packer.bytes))
        self.list = list
        self.cell = cell
        record = String(decoding: body, as: UTF8.self)
        blobs = Writer.digests(in: body).map(Blob.init(digest:))
    }

    static func all(among held: HeldRecord, in list: String, by rules: MergeRules) throws -> [StoredConflict] {
        let versions = held.versions
        guard versions.all.count > 1, list != Self.list.name, let body = try versions.body(by: rules) else { return [] }
        var conflicts: [StoredConflict] = []
        if let deletion = versions.latestDeletion, !rules.isQuiet(Cell([])) {
            var cause = Packer()
            deletion.stamp.pack(into: &cause)
            conflicts.append(StoredConflict(of: held.key, in: list, cell: nil, body: body, cause: cause.bytes))
        }
        guard versions.onlyBody == nil else { return conflicts }
        for loss in try Showing(versions.live, by: rules).losses {
            var cause = Packer()
            loss.stamp.pack(into: &cause)
            cause.add(loss.value.bytesToCompare)
            conflicts.append(
                StoredConflict(of: held.key, in: list, cell: loss.cell, body: loss.body, cause: cause.bytes))
        }
        return conflicts
    }
}
