import Checklists
import Foundation
import Household
import KeepsakeApps
import KeepsakeStore

/// A file as one device has it: the version that it was last served, or has last sent.
struct Copy: Codable, Identifiable, Hashable, Sendable {
    /// What is needed to take a deletion as the first half of a move.
    struct Deletion: Codable, Hashable, Sendable {
        let date: Date
        let subitemIDs: [ChecklistItem.ID]
    }

    /// A digest of the device, the list and the file's name.
    var id = UUID.unset
    var deviceID = UUID.unset
    var listID = UUID.unset
    var itemID = UUID.unset
    var uidDigest = UUID.unset
    var version = Version()
    var deletion: Deletion?
}

/// The copies that one device has. They lie with the devices, and go when it is revoked.
///
/// They only refine how a write is understood. So a request goes on if they cannot be written, as on a full disk.
struct Copies {
    /// A client that moves an item by deleting it has so long to put it elsewhere.
    private static let movingSeconds = 86400.0

    private static let list = ListDefinition("caldav-copies", defaults: Copy())
        .belonging(to: Devices.list, by: \.deviceID, onDelete: .cascade).indexed(by: byList).indexed(by: byUID)
    private static let byList = RecordIndex<Copy, SortKey>("list") { SortKey($0.deviceID, $0.listID) }
    private static let byUID = RecordIndex<Copy, SortKey>("uid") { SortKey($0.deviceID, $0.uidDigest) }

    private let store: Store
    private let device: UUID

    init(of device: UUID, among devices: Devices) {
        store = devices.store
        self.device = device
    }

    /// The device's copy of a file, unless it has deleted that.
    func copy(of file: String, in list: Checklist.ID) -> Copy? {
        store.readable(id(of: file, in: list), in: Self.list).flatMap { $0.deletion == nil ? $0 : nil }
    }

    /// Its copies of a to-do in any list, with those that it has lately deleted.
    func copies(ofUID uid: String) throws -> [Copy] {
        try store.query(Self.list, where: Self.byUID, is: SortKey(device, UUID(digestOf: [uid]))).all()
            .filter { $0.deletion == nil || Self.isMoving($0) }
    }

    /// - Parameter place: Where the device has it, if that is not where the item is.
    func copy(of item: ChecklistItem, as version: Version, at place: Place? = nil) -> Copy {
        let place = place ?? item.place
        return Copy(
            id: id(of: place.file, in: place.list), deviceID: device, listID: place.list, itemID: item.id,
            uidDigest: UUID(digestOf: [item.uid]), version: version)
    }

    func note(_ copies: [Copy]) {
        let new = copies.filter { store.readable($0.id, in: Self.list) != $0 }
        guard !new.isEmpty else { return }
        try? store.transaction { transaction in
            for copy in new { try transaction.upsert(copy, into: Self.list) }
        }
    }

    /// The device has been told that these files are gone.
    func forget(_ files: [String], in list: Checklist.ID) {
        remove(files.compactMap { store.readable(id(of: $0, in: list), in: Self.list) })
    }

    /// The device has been told that a list has only these.
    func forgetAll(but files: [String], in list: Checklist.ID) {
        let kept = Set(files.map { id(of: $0, in: list) })
        let all = try? store.query(Self.list, where: Self.byList, is: SortKey(device, list)).all()
        remove(all?.filter { !kept.contains($0.id) } ?? [])
    }

    private func remove(_ copies: [Copy]) {
        let gone = copies.filter { !Self.isMoving($0) }
        guard !gone.isEmpty else { return }
        try? store.transaction { transaction in
            for copy in gone { try transaction.remove(copy.id, from: Self.list) }
        }
    }

    private static func isMoving(_ copy: Copy) -> Bool {
        copy.deletion.map { abs($0.date.timeIntervalSinceNow) < movingSeconds } ?? false
    }

    private func id(of file: String, in list: Checklist.ID) -> UUID {
        UUID(digestOf: [device.uuidString, list.uuidString, file])
    }
}
