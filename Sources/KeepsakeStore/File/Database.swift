import Foundation
import Synchronization

/// A store's connections: one locked writer and a few readers.
///
/// It is safe to share because `writerLock` guards the writing connection and a reader is lent to one thread at a time.
final class Database: @unchecked Sendable {
    /// Up to this size a store's structure is checked each time it opens, which then takes a few milliseconds.
    private static let quickCheckLimit = 2 << 20
    private static let idleReaderLimit = 4

    /// Nil for a store in memory.
    let file: StoreFile?
    let registry = Registry()
    let migrations: [Migration]
    private(set) var warnings: [String] = []

    private let connection: Connection
    private let writerLock = NSRecursiveLock()
    private var writer: Writer?
    private let readersLock = NSLock()
    private var idleReaders: [Connection] = []
    /// Once damage is seen, nothing more is written.
    private let damage = Mutex<StoreError?>(nil)

    init(file: StoreFile, migrations: [Migration]) throws {
        self.migrations = migrations
        self.file = file
        connection = try file.connect()
        try holdingFileLock {
            try checkVersion()
            if file.status.size <= Self.quickCheckLimit { try connection.checkStructure(thoroughly: false) }
            try connection.execute(
                script: "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA cache_size = -16000;")
            let step = try connection.lastStep()
            if let noted = file.sideFile?.lastStep, noted > step {
                warnings.append(
                    "\(file.path) ends at step \(step), but step \(noted) was saved here. Either an older copy was "
                        + "put back, or the latest changes were lost with a damaged or missing -wal file.")
            }
        }
        connection.checkpointOnClose(true)
        try migrate()
    }

    init() throws {
        file = nil
        migrations = []
        connection = try Connection(path: "the store in memory", mode: .memory)
        try connection.execute(script: Schema.script)
    }

    deinit {
        idleReaders = []
        if damage.withLock({ $0 != nil }) { connection.checkpointOnClose(false) }
        do {
            try holdingFileLock {
                if (try? file?.checkWritable(through: connection)) == nil { connection.checkpointOnClose(false) }
                connection.close()
            }
        } catch {
            // The log keeps every commit, so without the lock it is safest to leave it for the next opener.
            connection.checkpointOnClose(false)
        }
    }

    var isReadOnly: Bool { file.map { $0.sideFile == nil } ?? false }

    /// The transaction that the calling thread is in.
    var currentWriter: Writer? {
        guard writerLock.try() else { return nil }
        defer { writerLock.unlock() }
        return writer
    }

    /// Runs `body` on one consistent state: the calling thread's transaction, else the latest commit.
    func read<Value>(_ body: (Connection) throws -> Value) throws -> Value {
        if let writer = currentWriter {
            try writer.saveTotals()
            return try body(connection)
        }
        guard let file else {
            // In memory there is one connection, on which a read may be under way already.
            return try writerLock.withLock {
                try connection.isInTransaction ? body(connection) : reading(connection, body)
            }
        }
        try file.checkStillInPlace()
        let reader = try readersLock.withLock { idleReaders.popLast() } ?? file.connect()
        defer { readersLock.withLock { if idleReaders.count < Self.idleReaderLimit { idleReaders.append(reader) } } }
        return try reading(reader, body)
    }

    /// Runs `body` in a transaction, which is on disk when this returns. Inside another, it becomes a part of that.
    func write<Value>(as device: String, _ body: (Writer) throws -> Value) throws -> Value {
        try writerLock.withLock {
            if let writer { return try writer.nested(body) }
            return try withWritingConnection { connection in
                let writer = Writer(connection: connection, registry: registry, device: device)
                self.writer = writer
                defer {
                    writer.isOpen = false
                    self.writer = nil
                }
                try connection.run("BEGIN IMMEDIATE")
                try checkVersion()
                let value = try body(writer)
                let step = try writer.finish()
                try connection.run("COMMIT")
                if let step { file?.sideFile?.note(lastStep: step) }
                return value
            }
        }
    }

    /// Lends the writing connection, with both locks held and no transaction begun.
    func withWritingConnection<Value>(_ body: (Connection) throws -> Value) throws -> Value {
        try writerLock.withLock {
            guard writer == nil else { throw StoreError(.misuse, "This cannot be done inside a transaction.") }
            if let damage = damage.withLock({ $0 }) { throw damage }
            return try holdingFileLock {
                defer { connection.rollBack() }
                return try notingDamage {
                    try file?.checkWritable(through: connection)
                    return try body(connection)
                }
            }
        }
    }

    private func reading<Value>(_ reader: Connection, _ body: (Connection) throws -> Value) throws -> Value {
        defer { reader.rollBack() }
        return try notingDamage {
            try reader.run("BEGIN")
            return try body(reader)
        }
    }

    private func notingDamage<Value>(_ body: () throws -> Value) throws -> Value {
        do {
            return try body()
        } catch let error as StoreError where error.kind == .damaged {
            damage.withLock { $0 = error }
            throw error
        }
    }

    private func holdingFileLock<Value>(_ body: () throws -> Value) throws -> Value {
        guard let sideFile = file?.sideFile else { return try body() }
        return try sideFile.withLock(body)
    }

    private func checkVersion() throws {
        try StoreFile.checkVersion(of: connection)
        try connection.checkMigrations(known: migrations)
    }
}

extension Connection {
    /// Reads every page. The thorough check also compares SQLite's indexes with their tables.
    func checkStructure(thoroughly: Bool) throws {
        let verdict = try first(thoroughly ? "PRAGMA integrity_check(1)" : "PRAGMA quick_check(1)") { $0.text(0) }
        guard verdict != "ok" else { return }
        throw StoreError.damaged(path, verdict?.split(separator: "\n").last.map(String.init) ?? "it cannot be checked")
    }
}
