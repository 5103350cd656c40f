import Checklists
import Foundation
import HTTP
import Household
import Interchange
import KeepsakeStore

/// Finds the item that a write is about, and holds the write to its conditions. Each is one step.
struct ItemWriter {
    let shelf: Shelf
    let client: Client

    private var model: ChecklistsModel { shelf.model }

    func put(_ name: String, in folder: String, for request: Request) throws -> Response {
        let (file, sent) = try read(request, into: folder)
        let (item, status) = try shelf.store.transaction { transaction in
            let list = try shelf.list(in: folder)
            let here = try shelf.item(inFile: name, of: list.id)
            let known = try here ?? shelf.item(withUID: file.uid, preferring: list.id)
            let seen = known.flatMap { client.lastSeen($0.id) }
            // A sub-item has followed its parent here before the client that moves both could bring it.
            let isBrought = known?.uid == file.uid && seen != nil && seen?.listID != list.id
            try check(request, against: isBrought && request.headers["if-match"] == nil ? nil : here)
            let edit = ItemEdit(shelf: shelf, client: client, file: file, sent: sent, transaction: transaction)
            guard let known else { return (try edit.add(as: name, to: list), 201) }
            guard known.uid == file.uid, known.listID != list.id || here != nil || isBrought else {
                let holder = Element.href(Address.item(folder: folder, file: known.fileName).path)
                throw DAVError(
                    409, "A to-do has one file and one UID.", condition: Element(.calDAV("no-uid-conflict"), [holder]))
            }
            let base = try (request.headers["if-match"] == nil ? seen : nil) ?? version(of: known)
            // The client still has it in the list that it has been moved out of, and means only to edit it.
            let isStale = here == nil && seen?.listID == list.id && request.headers["if-none-match"] == nil
            if here == nil, !isStale { try noteMove(of: known) }
            let item = try edit.apply(to: known, over: base, movingTo: isStale ? nil : (list.id, name))
            return (item, here == nil && !isStale || isBrought ? 201 : 204)
        }
        client.note(sent, of: item.id)
        let text = try shelf.file(of: item).text
        let isAsSent = text.utf8.elementsEqual(request.body) && item.listID == sent.listID
        return isAsSent ? Response(status: status).with("ETag", TodoFile.tag(of: text)) : Response(status: status)
    }

    /// A client that shows sub-items deletes each itself, and one that does not never meant to. So they stay.
    func delete(_ name: String, in folder: String, for request: Request) throws -> Response {
        let deleted = try shelf.store.transaction { transaction -> Recollection.Deleted? in
            let list = try shelf.list(in: folder)
            guard let item = try shelf.item(inFile: name, of: list.id) else {
                // The second half of a move, which the first has done already.
                guard client.recollection.wasVacated(name, in: list.id) else { throw DAVError.notFound }
                return nil
            }
            try check(request, against: item)
            let deleted = try Recollection.Deleted(
                item: item, version: version(of: item), subitemIDs: model.subitems(of: item).map(\.id),
                personID: shelf.store.personID)
            transaction.title = "Deleted \(item.name.quoted)"
            for id in deleted.subitemIDs { try model.edit(id) { $0.parentID = nil } }
            try model.delete(item.id)
            return deleted
        }
        deleted.map(client.recollection.note)
        return Response(status: 204)
    }

    func move(_ name: String, in folder: String, for request: Request) throws -> Response {
        guard case .item(let newFolder, let newName) = request.headers["destination"].flatMap(Address.init(href:))
        else {
            throw DAVError(403, "An item can be moved only into a list.")
        }
        try shelf.store.transaction { transaction in
            guard let item = try shelf.item(inFile: name, of: shelf.list(in: folder).id) else {
                throw DAVError.notFound
            }
            try check(request, against: item)
            let list = try shelf.list(in: newFolder)
            guard try shelf.item(inFile: newName, of: list.id) == nil else {
                throw DAVError(412, "Another item has that name there.")
            }
            let version = try version(of: item)
            let edit = ItemEdit(
                shelf: shelf, client: client, file: try shelf.file(of: item), sent: version, transaction: transaction)
            _ = try edit.apply(to: item, over: version, movingTo: (list.id, newName))
        }
        return Response(status: 201)
    }

    private func noteMove(of item: ChecklistItem) throws {
        for moved in try [item] + model.subitems(of: item) {
            client.recollection.vacate(moved.fileName, in: item.listID)
        }
    }

    private func read(_ request: Request, into folder: String) throws -> (TodoFile, Version) {
        let list = try shelf.list(in: folder)
        do {
            let file = try TodoFile(request.body, in: shelf.zone)
            return (file, try Version(of: file, in: list.id))
        } catch let problem as CodingProblem {
            throw DAVError(breaking: .calDAV("valid-calendar-data"), "The to-do cannot be read: \(problem).")
        }
    }

    private func version(of item: ChecklistItem) throws -> Version {
        try Version(of: shelf.file(of: item), in: item.listID)
    }

    private func check(_ request: Request, against item: ChecklistItem?) throws {
        let matches = { (header: String) -> Bool in
            guard let item else { return false }
            // A proxy that compresses makes a tag weak.
            let tags = header.split(separator: ",").map { String($0).trimmed.replacing("W/", with: "") }
            return try tags.contains("*") || tags.contains(TodoFile.tag(of: shelf.file(of: item).text))
        }
        guard try request.headers["if-match"].map(matches) ?? true,
            try request.headers["if-none-match"].map(matches) != true
        else { throw DAVError.changed }
    }
}
