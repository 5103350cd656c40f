import Checklists
import Foundation
import HTTP
import Household
import KeepsakeStore

/// Answers the requests that change nothing.
struct Reader {
    let shelf: Shelf
    let client: Client

    func get(_ name: String, in folder: String) throws -> Response {
        guard let item = try shelf.item(inFile: name, of: shelf.list(in: folder).id) else { throw DAVError.notFound }
        let file = try shelf.file(of: item)
        let text = file.text
        try note(file, of: item)
        return Response(type: TodoFile.mediaType, body: Array(text.utf8)).with("ETag", TodoFile.tag(of: text))
    }

    func properties(at address: Address, for request: Request) throws -> Response {
        let wish = try Properties.Wish(in: Element(body: request.body))
        let depth = request.headers["depth"]?.trimmed.lowercased()
        // The token comes first, so that what changes during the listing is told again.
        let journal = try Journal.of(shelf.store)
        let ofList = { (folder: String, list: Checklist) in
            Properties(of: list, in: folder, token: journal.token(of: list.id, in: shelf.zone)).response(to: wish)
        }
        switch address {
        case .item(let folder, let name):
            guard let item = try shelf.item(inFile: name, of: shelf.list(in: folder).id) else {
                throw DAVError.notFound
            }
            return Response(multistatus: [try response(for: item, in: folder, to: wish)])
        case .list(let folder):
            let list = try shelf.list(in: folder)
            let own = ofList(folder, list)
            let items = depth == "0" ? [] : try shelf.items(in: list)
            return Response(multistatus: try [own] + items.map { try response(for: $0, in: folder, to: wish) })
        case .site, .root, .principal, .home:
            guard depth != "infinity" else {
                throw DAVError(breaking: .dav("propfind-finite-depth"), "Ask for a depth of 0 or 1.")
            }
            let person = try shelf.store.roster().asker?.name ?? "Keepsake"
            let below: [Address] = address == .root && depth != "0" ? [.principal, .home] : []
            let own = ([address] + below).map { Properties(of: $0, person: person).response(to: wish) }
            return Response(
                multistatus: try own + (address == .home && depth != "0" ? shelf.folders().map(ofList) : []))
        }
    }

    func report(on folder: String, for request: Request) throws -> Response {
        guard let root = try Element(body: request.body) else { throw DAVError(400, "A report needs a body.") }
        let list = try shelf.list(in: folder)
        let wish = try Properties.Wish(in: root)
        switch root.name {
        case .syncCollection:
            return try sync(list, in: folder, as: root, to: wish)
        case .calendarQuery:
            let filter = try Filter(in: root)
            let found = try shelf.items(in: list).map { (item: $0, file: try shelf.file(of: $0)) }.filter {
                filter.accepts($0.file)
            }
            return Response(
                multistatus: try found.map { try response(for: $0.item, as: $0.file, in: folder, to: wish) })
        case .calendarMultiget:
            let asked = root.all(.href).map { (href: $0.text.trimmed, address: Address(href: $0.text)) }
            let responses = try asked.distinct { $0.address?.path ?? $0.href }.map { href, address in
                guard case .item(folder, let name) = address, let item = try shelf.item(inFile: name, of: list.id)
                else {
                    return Element.missing(at: href)
                }
                return try response(for: item, in: folder, to: wish)
            }
            return Response(multistatus: responses)
        default:
            throw DAVError(breaking: .dav("supported-report"), "There is no report \(root.name.local.quoted).")
        }
    }

    private func sync(
        _ list: Checklist, in folder: String, as root: Element, to wish: Properties.Wish
    ) throws -> Response {
        let journal = try Journal.of(shelf.store)
        let newToken = journal.token(of: list.id, in: shelf.zone)
        let token = root[.syncToken]?.text.trimmed ?? ""
        let files: [(name: String, item: ChecklistItem?)]
        if token.isEmpty {
            files = try shelf.items(in: list).map { ($0.fileName, $0) }
        } else if let names = journal.files(of: list.id, changedSince: token, in: shelf.zone) {
            files = try names.map { ($0, try shelf.item(inFile: $0, of: list.id)) }
        } else {
            throw DAVError(breaking: .dav("valid-sync-token"), "That token is too old. Sync again without one.")
        }
        if let limit = root[.dav("limit")]?[.dav("nresults")].flatMap({ Int($0.text.trimmed) }), files.count > limit {
            throw DAVError(507, "Sync without a limit.", condition: Element(.dav("number-of-matches-within-limits")))
        }
        let responses = try files.map { name, item in
            try item.map { try response(for: $0, in: folder, to: wish) }
                ?? .missing(at: Address.item(folder: folder, file: name).path)
        }
        return Response(multistatus: responses + [Element(.syncToken, text: newToken)])
    }

    private func response(
        for item: ChecklistItem, as given: TodoFile? = nil, in folder: String, to wish: Properties.Wish
    ) throws -> Element {
        let file = try given ?? shelf.file(of: item)
        if wish.includesData { try note(file, of: item) }
        return Properties(ofFile: item.fileName, in: folder, text: file.text).response(to: wish)
    }

    private func note(_ file: TodoFile, of item: ChecklistItem) throws {
        client.note(try Version(of: file, in: item.listID), of: item.id)
    }
}
