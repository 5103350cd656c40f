/// One record's versions on their way between replicas.
struct SyncEntry {
    let list: String
    let key: RecordKey
    let versions: Versions

    static func pack(_ versions: [UInt8], of key: RecordKey, in list: String, into packer: inout Packer) {
        packer.add(Array(list.utf8))
        key.pack(into: &packer)
        packer.add(versions)
    }

    static func forEach(in bytes: [UInt8], _ visit: (SyncEntry) throws -> Void) throws {
        let entries = Unpacker.all(in: bytes) { input throws(Unpacker.Malformed) in
            let list = String(decoding: try input.string(), as: UTF8.self)
            let key = try RecordKey(from: &input)
            guard let versions = Versions(packed: try input.string()) else { throw Unpacker.Malformed() }
            return SyncEntry(list: list, key: key, versions: versions)
        }
        guard let entries else {
            throw StoreError(.newer, "Another device has sent changes that this build cannot read. Update it.")
        }
        try entries.forEach(visit)
    }
}
