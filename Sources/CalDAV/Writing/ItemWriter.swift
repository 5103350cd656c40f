import Checklists
import Foundation
import HTTP
import Household
import Interchange
import KeepsakeStore

/// Finds the item that a write is about, and holds the write to its conditions. Each is one step.
struct ItemWriter {
    /// What a `PUT` means. A version is the one that the client started from, if that is not the item as it is.
    private enum Intent {
        case add
        /// The client has deleted it in one list, and now puts it into another.
        case bringBack(Copy)
        /// Also for an item that has been moved away, of which the client has not heard.
        case edit(ChecklistItem, Version?)
        case move(ChecklistItem, Version?)
    }

    let shelf: Shelf
    let client: Client

    private var model: ChecklistsModel { shelf.model }

    func put(_ name: String, in folder: String, for request: Request) throws -> Response {
        let place = Place(list: try shelf.list(in: folder).id, file: name)
        let (file, version) = try read(request)
        let (item, status) = try shelf.store.transaction { transaction in
            let edit = ItemEdit(shelf: shelf, client: client, file: file, transaction: transaction)
            switch try intent(of: request, with: file.uid, at: place, in: folder) {
            case .add: return (try edit.add(at: place), 201)
            case .bringBack(let copy): return (try edit.bringBack(copy, to: place) ?? edit.add(at: place), 201)
            case .edit(let item, let base): return (try edit.apply(to: item, over: base, movingTo: nil), 204)
            case .move(let item, let base): return (try edit.apply(to: item, over: base, movingTo: place), 201)
            }
        }
        client.copies.note([client.copies.copy(of: item, as: version, at: place)])
        let text = try shelf.file(of: item).text
        let isAsSent = text.utf8.elementsEqual(request.body) && item.place == place
        return isAsSent ? Response(status: status).with("ETag", TodoFile.tag(of: text)) : Response(status: status)
    }

    /// A client that shows sub-items deletes each itself, and one that does not never meant to. So they stay.
    func delete(_ name: String, in folder: String, for request: Request) throws -> Response {
        let list = try shelf.list(in: folder)
        let known = client.copies.copy(of: name, in: list.id)
        let deleted = try shelf.store.transaction { transaction -> Copy? in
            // Without the item, it is the second half of a move, or has been done elsewhere.
            guard let item = try shelf.item(inFile: name, of: list.id) else { return nil }
            try check(request, against: item)
            let subitemIDs = try model.subitems(of: item).map(\.id)
            var copy = try client.copies.copy(of: item, as: known?.version ?? Version(of: shelf.file(of: item)))
            copy.deletion = Copy.Deletion(date: Date(), subitemIDs: subitemIDs)
            transaction.title = "Deleted \(item.name.quoted)"
            for id in subitemIDs { try model.edit(id) { $0.parentID = nil } }
            try model.delete(item.id)
            return copy
        }
        guard deleted != nil || known != nil else { throw DAVError.notFound }
        if let deleted { client.copies.note([deleted]) } else { client.copies.forget([name], in: list.id) }
        return Response(status: 204)
    }

    func move(_ name: String, in folder: String, for request: Request) throws -> Response {
        guard case .item(let newFolder, let newName) = request.headers["destination"].flatMap(Address.init(href:))
        else {
            throw DAVError(403, "An item can be moved only into a list.")
        }
        let list = try shelf.list(in: folder)
        let place = Place(list: try shelf.list(in: newFolder).id, file: newName)
        let moved = try shelf.store.transaction { transaction in
            guard let item = try shelf.item(inFile: name, of: list.id) else { throw DAVError.notFound }
            try check(request, against: item)
            guard try shelf.item(inFile: place.file, of: place.list) == nil else {
                throw DAVError(412, "Another item has that name there.")
            }
            let edit = ItemEdit(shelf: shelf, client: client, file: try shelf.file(of: item), transaction: transaction)
            return try edit.apply(to: item, over: nil, movingTo: place)
        }
        if let known = client.copies.copy(of: name, in: list.id) {
            client.copies.note([client.copies.copy(of: moved, as: known.version)])
            client.copies.forget([name], in: list.id)
        }
        return Response(status: 201)
    }

    private func intent(of request: Request, with uid: String, at place: Place, in folder: String) throws -> Intent {
        let here = try shelf.item(inFile: place.file, of: place.list)
        let copies = try client.copies.copies(ofUID: uid)
        guard let item = try here ?? shelf.item(withUID: uid, preferring: place.list) else {
            try check(request, against: nil)
            let deletions = copies.compactMap { copy in copy.deletion.map { (copy: copy, date: $0.date) } }
            return deletions.max { $0.date < $1.date }.map { .bringBack($0.copy) } ?? .add
        }
        let copyOfPlace = client.copies.copy(of: place.file, in: place.list).flatMap { $0.itemID == item.id ? $0 : nil }
        let copyElsewhere = copies.last { $0.listID != place.list && $0.itemID == item.id }
        let isUnconditional = request.headers["if-match"] == nil
        // A sub-item has followed its parent here before the client that moves both could bring it.
        if item.listID == place.list, isUnconditional, copyOfPlace == nil, let copyElsewhere {
            return .move(item, copyElsewhere.version)
        }
        try check(request, against: here)
        guard item.uid == uid, here != nil || item.listID != place.list else {
            throw Self.conflict(with: item, in: folder)
        }
        if here != nil { return .edit(item, isUnconditional ? copyOfPlace?.version : nil) }
        if let copyOfPlace, request.headers["if-none-match"] == nil { return .edit(item, copyOfPlace.version) }
        // Only a client that has had it in its private list can mean to take it out of there.
        let source = client.copies.copy(of: item.fileName, in: item.listID)
        guard try source != nil || !model.list(item.listID).isPrivate else {
            throw Self.conflict(with: nil, in: folder)
        }
        return .move(item, source?.version)
    }

    private static func conflict(with holder: ChecklistItem?, in folder: String) -> DAVError {
        let hrefs = holder.map { [Element.href(Address.item(folder: folder, file: $0.fileName).path)] } ?? []
        return DAVError(
            409, "A to-do has one file and one UID. Sync, and try again.",
            condition: Element(.calDAV("no-uid-conflict"), hrefs))
    }

    private func read(_ request: Request) throws -> (TodoFile, Version) {
        do {
            let file = try TodoFile(request.body, in: shelf.zone, zones: shelf.zones)
            return (file, try Version(of: file))
        } catch let problem as CodingProblem {
            throw DAVError(breaking: .calDAV("valid-calendar-data"), "The to-do cannot be read: \(problem).")
        }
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
