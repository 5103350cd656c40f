import Foundation
import Household
import KeepsakeStore

/// Who may use a server that others can reach.
///
/// They lie in a store of their own beside the user's, so no export or backup holds them and no restore revives one.
package final class Devices: Sendable {
    package enum Kind: String, Codable, Labeled {
        case browser, api, calendar, caldav
        /// A code that one browser can exchange for a token, for a short while.
        case pairing

        package var label: Message {
            switch self {
            case .browser: "Browser"
            case .api: "API"
            case .calendar: "Calendar"
            case .caldav: "CalDAV"
            case .pairing: "Pairing code"
            }
        }
    }

    package struct Device: Codable, Identifiable, Sendable {
        /// A hash of its secret, which is not kept.
        package var id = UUID.unset
        package var name = ""
        package var kind = Kind.pairing
        package var added = Date.distantPast
        /// The device that let it in. Nil if the terminal did.
        package var addedBy: UUID?
        /// Nil if it was paired while there was nobody else whose it could be, and nobody has said since.
        package var personID: Person.ID?

        /// Who it acts as.
        package var person: Person.ID { personID ?? Person.founderID }
    }

    /// A secret, for the one time that it is shown.
    package struct Grant: Encodable, Sendable {
        package let id: UUID
        package let secret: String
        /// What to open, subscribe to or connect to. Nil for an API token.
        package let link: String?
    }

    package static let pairingMinutes = 10
    private static let limit = 200
    package static let listName = "devices"
    package static let list = ListDefinition(listName, defaults: Device())
    private static let address = Setting("address", default: "")

    /// It also holds what is known of each device.
    package let store: Store
    private let clock: @Sendable () -> Date

    package init(besideStoreAt url: URL, clock: @escaping @Sendable () -> Date = { Date() }) throws {
        store = try Store(at: Self.url(besideStoreAt: url))
        self.clock = clock
    }

    /// Nil if no device was ever paired, or offered a code.
    package static func existing(besideStoreAt storeURL: URL) throws -> Devices? {
        try Disk.status(of: url(besideStoreAt: storeURL).path) == nil ? nil : Devices(besideStoreAt: storeURL)
    }

    package static func url(besideStoreAt url: URL) -> URL {
        URL(fileURLWithPath: url.resolvingSymlinksInPath().path + "-devices")
    }

    package var subscriptions: Subscriptions { Subscriptions(store: store) }

    /// The oldest first, without the codes that wait.
    package func all() throws -> [Device] { try store.query(Self.list).all().filter { $0.kind != .pairing } }

    /// The device that has this secret.
    package func device(withSecret secret: String) throws -> Device? { try device(UUID(digestOf: Data(secret.utf8))) }

    package func device(_ id: UUID) throws -> Device? { try store.record(id, in: Self.list) }

    /// Whether it is still paired, and the same person's.
    package func isUnchanged(_ earlier: Device) throws -> Bool { try device(earlier.id)?.person == earlier.person }

    /// Grows whenever a device comes or goes, among other changes.
    package func revision() throws -> Int64 { try store.lastStep() }

    /// Notes the server's URL, with which links start.
    package func setAddress(_ url: String) throws { try store.set(Self.address, to: url) }

    /// Makes a token, or for a browser a pairing code.
    ///
    /// - Parameter sponsor: The device that asks. A code is good only for as long as that one is paired.
    package func add(
        _ kind: Kind, named name: String, for person: Person.ID? = nil, by sponsor: UUID? = nil
    ) throws -> Grant {
        let isCode = kind == .browser || kind == .pairing
        // A code and a password may have to be typed.
        let secret = Self.secret(length: [.browser: 12, .pairing: 12, .caldav: 24][kind] ?? 52)
        let id = try insert(secret, as: isCode ? .pairing : kind, named: name, for: person, by: sponsor)
        let address = try store.value(of: Self.address)
        let link: String? =
            switch kind {
            case .api: nil
            case .caldav: address.isEmpty ? nil : address + "dav/"
            case .calendar: address + "calendar.ics?token=" + secret
            case .browser, .pairing: address + "pair?code=" + secret
            }
        return Grant(id: id, secret: secret, link: link)
    }

    /// Uses up a pairing code, and returns the new browser's token. Nil unless the code is good.
    package func pair(code typed: String, named name: String) throws -> String? {
        try store.transaction { transaction in
            guard let code = try device(withSecret: typed.uppercased().filter { $0.isLetter || $0.isNumber }),
                code.kind == .pairing, !isExpired(code), try !isRevoked(code.addedBy)
            else { return nil }
            try transaction.remove(code.id, from: Self.list)
            let secret = Self.secret(length: 52)
            _ = try insert(
                secret, as: .browser, named: name.isBlank ? code.name : name, for: code.personID, by: code.addedBy)
            return secret
        }
    }

    @discardableResult
    func revoke(_ id: UUID) throws -> Device {
        try store.transaction { transaction in
            try subscriptions.removeAll { $0.deviceID == id }
            return try transaction.remove(id, from: Self.list)
        }
    }

    /// With their codes that wait.
    package func revokeAll(of person: Person.ID) throws {
        try store.transaction { transaction in
            try subscriptions.removeAll { $0.personID == person }
            try transaction.removeAll(store.query(Self.list).where { $0.person == person })
        }
    }

    /// The codes that the device has made go, since it may have made them with more rights than it has now.
    func give(_ id: UUID, to person: Person.ID) throws -> Device {
        try store.transaction { transaction in
            if try device(id)?.person != person {
                try transaction.removeAll(store.query(Self.list).where { $0.kind == .pairing && $0.addedBy == id })
                try subscriptions.removeAll { $0.deviceID == id }
            }
            return try transaction.update(id, in: Self.list) { $0.personID = person }
        }
    }

    private func insert(
        _ secret: String, as kind: Kind, named name: String, for person: Person.ID?, by sponsor: UUID?
    ) throws -> UUID {
        let device = Device(
            id: UUID(digestOf: Data(secret.utf8)), name: try name.asName(limit: 60), kind: kind, added: clock(),
            addedBy: sponsor, personID: person)
        try store.transaction { transaction in
            guard try !isRevoked(sponsor) else {
                throw Refusal(.conflict, "This device was revoked, so it cannot let another in.")
            }
            for old in try store.query(Self.list).all() where isExpired(old) {
                try transaction.remove(old.id, from: Self.list)
            }
            guard try store.query(Self.list).count() < Self.limit else {
                throw Refusal(.tooLarge, "There can be at most \(Self.limit) devices. Revoke one first.")
            }
            try transaction.insert(device, into: Self.list)
        }
        return device.id
    }

    private func isRevoked(_ id: UUID?) throws -> Bool {
        guard let id else { return false }
        return try device(id) == nil
    }

    private func isExpired(_ device: Device) -> Bool {
        device.kind == .pairing && abs(clock().timeIntervalSince(device.added)) > Double(Self.pairingMinutes) * 60
    }

    /// Five random bits for each character, of which none looks like another.
    private static func secret(length: Int) -> String {
        let alphabet = Array("ABCDEFGHJKLMNPQRSTUVWXYZ23456789")
        return String((0..<length).map { _ in alphabet[Int.random(in: alphabet.indices)] })
    }
}
