import Foundation
import KeepsakeStore

/// All of the store at once, as a check and the JSON export need it.
extension ScopedStore {
    /// Those that the asker would see if they could be read.
    package var unreadableRecords: [UnreadableRecord] {
        whole.unreadableRecords.filter { (try? sees(json: Array($0.bytes), in: $0.list)) == true }
    }

    /// Visits the lists' records as they are stored, and the blobs that they use. The people come first.
    ///
    /// An owner gets everything. A member gets what they see of the apps' lists.
    package func dump(lists isWanted: (String) -> Bool, _ visit: (DumpEntry) throws -> Void) throws {
        let first: Set = [Person.list.name]
        guard try !roster().isAskerOwner else { return try whole.dump(lists: isWanted, first: first, visit) }
        try whole.dump(lists: { isWanted($0) && lists[$0] != nil }, first: first) { list, json in
            try sees(json: json, in: list)
        } _: { entry in
            try visit(changing(entry) { list, fields in list.dropFoundersFields(from: &fields) })
        }
    }

    /// How many records ``dump(lists:_:)`` visits.
    package func dumpedCount(in isWanted: (_ list: String) -> Bool) throws -> Int {
        try roster().isAskerOwner ? whole.recordCount(in: isWanted) : seenCount(in: isWanted)
    }

    /// How many records of the apps' lists the asker sees.
    package func seenCount(in isWanted: (_ list: String) -> Bool = { _ in true }) throws -> Int {
        try lists.keys.filter(isWanted).reduce(0) { count, list in
            try count + whole.recordCount(in: list) { try sees(json: $0, in: list) }
        }
    }

    /// Changes a record of one of the apps' lists, and leaves any other entry.
    func changing(_ entry: DumpEntry, _ change: (AppList, inout [String: StoredValue]) -> Void) throws -> DumpEntry {
        guard case .record(let name, let key, let json) = entry, let list = lists[name],
            let old = try StoredValue(json: json).fields
        else { return entry }
        var fields = old
        change(list, &fields)
        return fields == old ? entry : .record(list: name, key: key, json: try StoredValue.object(fields).json())
    }
}
