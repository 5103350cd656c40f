import Checklists
import Foundation
import Household
import Interchange
import KeepsakeStore

/// One person's lists and items, under the names of folders and files.
struct Shelf {
    let store: ScopedStore
    let model: ChecklistsModel
    let zones = CalendarZones()

    init(_ store: ScopedStore) {
        self.store = store
        model = ChecklistsModel(store)
    }

    var zone: TimeZone { store.context.timeZone }

    /// Each list with its folder's name. An undo may bring back a list whose name has been used again.
    func folders() throws -> [(name: String, list: Checklist)] {
        var taken: Set<String> = []
        return try whole(store.query(ChecklistStorage.lists)).map { list in
            let chosen = list.folderName(for: store.personID).flatMap { taken.insert($0).inserted ? $0 : nil }
            return (chosen ?? list.id.uuidString, list)
        }
    }

    func list(in folder: String) throws -> Checklist {
        if let id = UUID(uuidString: folder), let list = try store.record(id, in: ChecklistStorage.lists) {
            return list
        }
        let chosen = try store.query(ChecklistStorage.lists).where { [me = store.personID] in
            $0.folderName(for: me) == folder
        }.first()
        guard let chosen else { throw DAVError.notFound }
        return chosen
    }

    func items(in list: Checklist) throws -> [ChecklistItem] { try whole(model.items(in: list.id)) }

    func item(inFile name: String, of list: Checklist.ID) throws -> ChecklistItem? {
        let key = SortKey(list, name)
        let named = store.query(ChecklistStorage.items, where: ChecklistStorage.byFileName, is: key, inside: list)
        if let item = try whole(named).first { return item }
        guard let id = UUID(uuidString: String(name.dropLast(".ics".count))),
            let item = try store.record(id, in: ChecklistStorage.items)
        else { return nil }
        return item.listID == list && item.fileName == name ? item : nil
    }

    /// If several lists have one, that of `list` counts.
    func item(withUID uid: String, preferring list: Checklist.ID) throws -> ChecklistItem? {
        var found = try store.query(ChecklistStorage.items, where: ChecklistStorage.byUID, is: uid).all()
        if let own = try UUID(uuidString: uid).flatMap({ try store.record($0, in: ChecklistStorage.items) }) {
            found.append(own)
        }
        found.removeAll { $0.uid != uid }
        return found.first { $0.listID == list } ?? found.first
    }

    /// An item as it is served.
    func file(of item: ChecklistItem) throws -> TodoFile {
        let parent = item.parentID.flatMap { try? store.record($0, in: ChecklistStorage.items) }
        return try TodoFile(of: item, parentUID: parent?.uid ?? item.upload?.unplacedParent, in: zone, zones: zones)
    }

    /// A client deletes what a listing leaves out, so there is none without what cannot be read.
    private func whole<Record>(_ query: RecordQuery<Record>) throws -> [Record] {
        let records = try query.all()
        guard try records.count == query.count() || query.isAllReadable() else {
            throw DAVError(503, "Some of it cannot be read, so none is listed. `keepsake check` says more.")
        }
        return records
    }
}

/// Where a file lies.
struct Place: Hashable {
    let list: Checklist.ID
    let file: String
}

extension Checklist {
    fileprivate func folderName(for person: Person.ID) -> String? {
        upload?.folder?.personID == person ? upload?.folder?.name : nil
    }
}

extension ChecklistItem {
    var place: Place { Place(list: listID, file: fileName) }
    var uid: String { upload?.uid ?? id.uuidString }
    var fileName: String { upload?.fileName ?? Self.fileName(of: id) }

    static func fileName(of id: ID) -> String { "\(id).ics" }
}
