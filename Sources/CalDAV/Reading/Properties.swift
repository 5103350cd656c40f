import Checklists
import Foundation
import Household

/// The properties of one resource.
struct Properties {
    /// Which of them a request asks for.
    enum Wish {
        case all, names
        case some([Name])

        private static let limit = 200

        /// - Parameter root: A `propfind` or a report. Without one, all are meant.
        init(in root: Element?) throws {
            let names = root?[.prop]?.children.map(\.name).distinct(by: \.self)
            guard names?.count ?? 0 <= Self.limit else {
                throw DAVError(400, "Ask for at most \(Self.limit) properties at once.")
            }
            self = names.map(Wish.some) ?? (root?[.dav("propname")] == nil ? .all : .names)
        }

        var includesData: Bool {
            if case .some(let names) = self { names.contains(.calendarData) } else { false }
        }
    }

    private static let principal = [Element.href(Address.principal.path)]
    private static let everywhere = [
        Element(.dav("current-user-principal"), principal), Element(.dav("owner"), principal),
    ]
    private static let ofDiscovery = [
        Element(.dav("principal-URL"), principal), Element(.calDAV("calendar-user-address-set"), principal),
        Element(.calDAV("calendar-home-set"), [.href(Address.home.path)]),
        Element(.dav("principal-collection-set"), [.href(Address.root.path)]),
    ]
    private static let privileges = Element(
        .dav("current-user-privilege-set"),
        "read write write-properties write-content bind unbind read-current-user-privilege-set".words.map { name in
            Element(.dav("privilege"), [Element(.dav(name))])
        })
    private static let collection = Element(.dav("collection"))
    private static let cTag = Name(namespace: "http://calendarserver.org/ns/", local: "getctag")
    private static let ofEveryList = [
        Element(.resourceType, [collection, Element(.calendar)]), privileges,
        Element(.components, [Element(.calDAV("comp"), attributes: ["name": "VTODO"])]),
        Element(
            .dav("supported-report-set"),
            [Name.calendarQuery, .calendarMultiget, .syncCollection].map { report in
                Element(.dav("supported-report"), [Element(.dav("report"), [Element(report)])])
            }),
    ]

    /// Those of a list that only the server sets.
    static let protected = Set((everywhere + ofEveryList).map(\.name) + [cTag, .syncToken, .dav("getetag")])

    let address: Address
    private let all: [Element]

    /// Those of the root, the principal or the home.
    init(of address: Address, person: String) {
        self.address = address
        let types = [Self.collection] + (address == .principal ? [Element(.dav("principal"))] : [])
        let name = address == .principal ? person : "Keepsake"
        all =
            Self.everywhere + Self.ofDiscovery + [
                Element(.resourceType, types), Element(.displayName, text: name), Self.privileges,
            ]
    }

    init(of list: Checklist, in folder: String, token: String) {
        address = .list(folder: folder)
        let own = [
            Element(.displayName, text: list.name), Element(Self.cTag, text: token), Element(.syncToken, text: token),
        ]
        let stored = list.upload?.properties.sorted(by: <).compactMap { try? Element(body: Data($0.value.utf8)) }
        all = Self.everywhere + Self.ofEveryList + own + (stored ?? [])
    }

    init(ofFile name: String, in folder: String, text: String) {
        address = .item(folder: folder, file: name)
        all =
            Self.everywhere + [
                Element(.resourceType), Element(.dav("getetag"), text: TodoFile.tag(of: text)), Self.privileges,
                Element(.dav("getcontenttype"), text: TodoFile.mediaType),
                Element(.dav("getcontentlength"), text: String(text.utf8.count)), Element(.calendarData, text: text),
            ]
    }

    func response(to wish: Wish) -> Element {
        let listed = all.filter { $0.name != .calendarData && $0.name != Self.privileges.name }
        switch wish {
        case .all: return .response(at: address.path, [200: listed])
        case .names: return .response(at: address.path, [200: listed.map { Element($0.name) }])
        case .some(let names):
            let found = names.compactMap { name in all.first { $0.name == name } }
            let unknown = names.filter { name in !found.contains { $0.name == name } }
            return .response(at: address.path, [200: found, 404: unknown.map { Element($0) }])
        }
    }
}
