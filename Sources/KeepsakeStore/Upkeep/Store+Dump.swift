import Foundation

/// A record or a blob as it is stored, whatever its type.
package enum DumpEntry {
    case blob(Data)
    /// The key is a UUID's text, a whole number, or any other text inside an array.
    case record(list: String, key: StoredValue, json: [UInt8])
}

extension Store {
    /// How many records the lists hold.
    package func recordCount(in isWanted: (_ list: String) -> Bool) throws -> Int {
        try database.read {
            try $0.all("SELECT name, count FROM lists") { isWanted($0.text(0)) ? Int($0.integer(1)) : 0 }
        }.reduce(0, &+)
    }

    /// Visits one state of the store: the blobs that the wanted records use, and then those, list after list.
    ///
    /// - Parameter lists: Which lists are wanted. Those that `first` names come before the others.
    /// - Throws: If one of them is damaged.
    package func dump(
        lists isWanted: (String) -> Bool, first: Set<String> = [],
        records isWantedRecord: (_ list: String, _ json: [UInt8]) throws -> Bool = { _, _ in true },
        _ visit: (DumpEntry) throws -> Void
    ) throws {
        try database.read { connection in
            let wanted = try connection.all("SELECT id, name FROM lists ORDER BY name") {
                (id: $0.integer(0), name: $0.text(1))
            }
            .filter { isWanted($0.name) }
            var digests: Set<String> = []
            try connection.scan(
                "SELECT digest, name, body FROM blob_references JOIN records USING (row) JOIN lists ON lists.id = list"
            ) { row in
                if isWanted(row.text(1)), try isWantedRecord(row.text(1), row.bytes(2)) { digests.insert(row.text(0)) }
                return true
            }
            for digest in digests.sorted() {
                let data = try connection.first("SELECT data FROM blobs WHERE digest = ?", digest) {
                    Data($0.buffer(0))
                }
                guard let data else { continue }
                guard Blob(data).digest == digest else { throw StoreError.changedBlob(digest) }
                try visit(.blob(data))
            }
            for (id, name) in wanted.filter({ first.contains($0.name) }) + wanted.filter({ !first.contains($0.name) }) {
                try connection.scanRows(in: id) { row in
                    guard try isWantedRecord(name, row.body) else { return true }
                    guard row.isIntact, (try? StoredValue(json: row.body)) != nil else {
                        throw StoreError(
                            .unreadableRecord, list: name,
                            """
                            Record \(row.key) in “\(name)” is damaged, so no whole copy can be made. \
                            Discard it, or make a backup instead.
                            """
                        )
                    }
                    try visit(.record(list: name, key: row.key.spelled, json: row.body))
                    return true
                }
            }
        }
    }

    /// How many of a list's records pass a test of their JSON.
    package func recordCount(in list: String, where isWanted: (_ json: [UInt8]) throws -> Bool) throws -> Int {
        try database.read { connection in
            guard let id = try connection.listID(named: list) else { return 0 }
            var count = 0
            try connection.scanRows(in: id) { row in
                if try isWanted(row.body) { count += 1 }
                return true
            }
            return count
        }
    }

    package func contains(key: StoredValue, in list: String) throws -> Bool {
        try database.read { connection in
            try connection.listID(named: list).flatMap { try connection.row(RecordKey(spelled: key), in: $0) } != nil
        }
    }
}

extension StoreTransaction {
    /// Adds a record at its list's end, or a blob for a record that follows.
    package func load(_ entry: DumpEntry) throws {
        switch entry {
        case .blob(let data):
            try writer.keep([Blob(data)])
        case .record(let name, let key, let json):
            let list = try writer.known.lists[name] ?? writer.open(named: name)
            writer.known.lists[name] = list
            try writer.requireBlobs(in: json)
            try writer.append(json, key: RecordKey(spelled: key), to: list)
        }
    }
}

extension RecordKey {
    fileprivate var spelled: StoredValue {
        switch self {
        case .uuid(let id): .string(id.uuidString)
        case .integer(let number): .integer(number)
        case .text(let text): .array([.string(text)])
        }
    }

    fileprivate init(spelled: StoredValue) throws {
        if case .integer(let number) = spelled {
            self = .integer(number)
        } else if let key = spelled.stringValue.flatMap(UUID.init(uuidString:)).map(RecordKey.uuid)
            ?? spelled.elements?.first?.stringValue.map(RecordKey.text)
        {
            self = key
        } else {
            throw CodingProblem("an entry has no key")
        }
    }
}
