import Foundation
import KeepsakeStore

/// How far a store has come. It lies in the store, so it commits with the records and goes back with them in a restore.
struct Progress: Codable, Equatable {
    var vaultID: String
    var generation: Int64
    var replica: ReplicaID
    /// That of its last file. It goes on counting under a new id.
    var lastNumber: Int64 = 0
    var lastSent: Date?
    var heads = Heads()
    var devices: [SyncDevice] = []

    var forks: Set<Fork> = []
    /// The paths that it has told the others it cannot read.
    var pleas: Set<String> = []
    /// The paths that others cannot read, and that it has yet to look at.
    var suspects: Set<String> = []

    mutating func note(_ device: SyncDevice) {
        devices.removeAll { $0.id == device.id }
        devices.append(device)
    }
}

/// A file of the log that this store has written or taken in.
struct KnownFile: Codable {
    var header: Header
    var size: Int
    /// When a snapshot of its own was read back.
    var verified: Date?

    var wholeSize: Int { (header.parts ?? []).map(\.size).reduce(size, +) }
}

/// What sync notes in the store.
struct Bookkeeping {
    private static let progressKind = "progress"
    private static let fileKind = "file"
    private static let outboxKind = "outbox"

    /// Nil until the first round has committed.
    var progress: Progress?
    private(set) var files: [FileName: KnownFile] = [:]
    /// The paths that wait to be uploaded, in order.
    private(set) var outbox: [String] = []

    init() {}

    init(of store: Store) throws {
        progress = try Self.progress(in: store)
        try store.forEachSyncNote(Self.fileKind) { name, value in
            if let name = FileName(name) { files[name] = try Self.decode(KnownFile.self, from: value()) }
        }
        outbox = try Self.outbox(in: store)
    }

    static func progress(in store: Store) throws -> Progress? {
        try store.syncNote(progressKind, "").map { try decode(Progress.self, from: $0) }
    }

    static func outbox(in store: Store) throws -> [String] {
        var paths: [String] = []
        try store.forEachSyncNote(outboxKind) { path, _ in paths.append(path) }
        return paths
    }

    static func queuedFile(at path: String, in store: Store) throws -> Data? {
        try store.syncNote(outboxKind, path).map { Data($0) }
    }

    /// The files that a snapshot stands for.
    var covered: Set<FileName> { Set(files.values.flatMap { $0.header.covers ?? [] }) }

    mutating func save(_ progress: Progress, in transaction: SyncTransaction) throws {
        try transaction.setNote(Self.progressKind, "", to: StoredValue(encoding: progress).json())
        self.progress = progress
    }

    /// Nil forgets the file.
    mutating func save(_ file: KnownFile?, as name: FileName, in transaction: SyncTransaction) throws {
        try transaction.setNote(Self.fileKind, name.description, to: file.map { try StoredValue(encoding: $0).json() })
        files[name] = file
    }

    mutating func queue(_ sealed: Data, at path: String, in transaction: SyncTransaction) throws {
        try transaction.setNote(Self.outboxKind, path, to: Array(sealed))
        outbox.append(path)
    }

    mutating func dequeue(_ path: String, in transaction: SyncTransaction) throws {
        try transaction.setNote(Self.outboxKind, path, to: nil)
        outbox.removeAll { $0 == path }
    }

    static func forgetFiles(in transaction: SyncTransaction) throws {
        try transaction.removeNotes(fileKind)
        try transaction.removeNotes(outboxKind)
    }

    private static func decode<Value: Decodable>(_ type: Value.Type, from json: [UInt8]) throws -> Value {
        guard let value = try? StoredValue(json: json).decode(type) else {
            throw SyncError(.store, "What the store has noted of sync is damaged. Leave the vault and join it again.")
        }
        return value
    }
}
