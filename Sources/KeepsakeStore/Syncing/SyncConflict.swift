import Foundation

/// An edit or a deletion that lost when two devices' changes were merged. It is kept until someone settles it.
public struct SyncConflict: Identifiable, Hashable, Sendable {
    /// What to do about a conflict.
    public enum Resolution: Sendable {
        /// Leave the record as it is.
        case keep
        /// Give it the value that lost, or delete it again.
        case useOther
    }

    /// The same on every device.
    public let id: UUID
    /// The name of the record's list.
    public let list: String
    /// The stored names of the fields, such as `title`. There are none if a deletion has lost to an edit.
    public let fields: [String]
    /// What the record holds there now, or all of it if a deletion has lost. Nil if that has been deleted since.
    public let kept: StoredValue?
    /// The value that lost. Of several fields it is an object. Nil if it is a deletion that lost.
    public let other: StoredValue?

    let key: RecordKey
    /// The record now.
    package let keptBody: [UInt8]?
    /// The record as ``Resolution/useOther`` would leave it.
    package let otherBody: [UInt8]?
    /// The record now, or else as it last was.
    package let lastBody: [UInt8]

    /// Whether one device deleted the record while another edited it, so that it came back.
    public var isDeletion: Bool { fields.isEmpty }

    /// The record's id as text.
    public var recordID: String { key.description }

    /// The record as it is now. Nil if it is deleted, of another list, or cannot be read.
    public func keptRecord<Record>(in list: ListDefinition<Record>) -> Record? { record(keptBody, in: list) }

    /// The record as it would be with the other value. Nil if it would be deleted, is of another list, or cannot be read.
    public func otherRecord<Record>(in list: ListDefinition<Record>) -> Record? { record(otherBody, in: list) }

    private func record<Record>(_ body: [UInt8]?, in list: ListDefinition<Record>) -> Record? {
        list.name == self.list ? body.flatMap(list.record(inJSON:)) : nil
    }
}

extension ListDefinition {
    /// Nil if it cannot be read.
    package func record(inJSON json: [UInt8]) -> Record? { try? coder.decode(StoredValue(json: json)) }
}

extension SyncConflict {
    /// Nil if it names no record.
    init?(_ stored: StoredConflict, through connection: Connection) throws {
        let lostBody = Array(stored.record.utf8)
        guard let key = stored.recordKey, let lost = try? StoredValue(json: lostBody) else { return nil }
        let row = try connection.listID(named: stored.list).flatMap { try connection.row(key, in: $0) }
        let now = try? row?.value()
        id = stored.id
        list = stored.list
        self.key = key
        keptBody = row?.body
        lastBody = row?.body ?? lostBody
        fields = stored.cell?.fieldNames ?? []
        guard let cell = stored.cell else {
            (kept, other, otherBody) = (now, nil, nil)
            return
        }
        kept = now.flatMap(cell.value(in:))
        other = cell.value(in: lost)
        var settled = now ?? lost
        if let other { cell.set(other, in: &settled) }
        otherBody = try settled.json()
    }
}
