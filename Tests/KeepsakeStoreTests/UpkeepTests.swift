import Foundation
import Synchronization
import TestSupport
import Testing

@testable import KeepsakeStore

@MainActor
struct UpkeepTests {
    struct Titled: Codable, Identifiable {
        var id = UUID()
        var title = ""
    }

    let rename = Migration(1) { try $0.update("items") { $0.rename("title", to: "name") } }
    let shout = Migration(2) { try $0.update("items") { $0["name"] = .string("\($0["name"]?.stringValue ?? "")!") } }

    @Test func eachMigrationRunsOnceAfterABackup() throws {
        let scratch = try Scratch()
        try scratch.open().list("items", defaults: Titled()).append(Titled(title: "a"))
        for _ in 0..<2 {
            let store = try Store(at: scratch.storeURL, migrations: [rename, shout])
            #expect(try store.query(items, where: byState, is: false).all().map(\.name) == ["a!"])
            #expect(try store.undo() == nil)
        }
        let backup = try Store(at: scratch["store.sqlite.before-migration-1"])
        #expect(try backup.list("items", defaults: Titled()).map(\.title) == ["a"])
        #expect(storeFailure { try Store(at: scratch.storeURL, migrations: [rename]) } == .newer)
        #expect(storeFailure { try Store(at: scratch.storeURL, migrations: [shout, rename]) } == .misuse)
    }

    @Test func aMigrationThatThrowsChangesNothing() throws {
        let scratch = try Scratch()
        try scratch.open().list("items", defaults: Titled()).append(Titled(title: "a"))
        let failing = Migration(2) { _ in throw CancellationError() }
        #expect(throws: CancellationError.self) { try Store(at: scratch.storeURL, migrations: [rename, failing]) }
        #expect(try scratch.open().list("items", defaults: Titled()).map(\.title) == ["a"])
    }

    @Test func aMigrationCanSplitAndRenameLists() throws {
        let scratch = try Scratch()
        try scratch.open().add([Item(name: "open"), Item(name: "done", isChecked: true)])
        let split = Migration(1) { store in
            for record in try store.records(in: "items") where record["isChecked"] == .bool(true) {
                try store.append(record, id: #require(UUID(uuidString: record["id"]?.stringValue ?? "")), to: "done")
            }
            try store.removeAll(in: "items") { $0["isChecked"] == .bool(true) }
            try store.renameList("items", to: "open")
        }
        let store = try Store(at: scratch.storeURL, migrations: [split])
        for name in ["open", "done"] { #expect(try store.list(name, defaults: Item()).map(\.name) == [name]) }
    }

    @Test func aBackupMadeWhileOthersWriteHoldsWholeTransactions() async throws {
        let scratch = try Scratch()
        let store = try scratch.open()
        let isDone = Atomic(false)
        let writer = Task.detached {
            let other = try scratch.open()
            while !isDone.load(ordering: .relaxed) {
                try other.add("a", "b")
                try await Task.sleep(for: .milliseconds(1))
            }
        }
        defer { isDone.store(true, ordering: .relaxed) }
        var copied = 0
        for _ in 0..<5 {
            try #require(try await eventually { try store.query(items).count() > copied })
            let confirmed = try store.query(items).count()
            try store.backup(to: scratch["copy"], replacing: true)
            copied = try Store(at: scratch["copy"]).check(items)
            #expect(copied >= confirmed && copied.isMultiple(of: 2))
        }
        isDone.store(true, ordering: .relaxed)
        try await writer.value
        for name in ["copy", "store.sqlite", "store.sqlite-wal"] {
            #expect(storeFailure { try store.backup(to: scratch[name], replacing: name != "copy") } == .conflict)
        }
    }

    @Test func aRestoreKeepsWhatItReplacesAndListsFollow() async throws {
        let scratch = try Scratch()
        let store = try scratch.open()
        try store.add("old")
        try store.backup(to: scratch["copy"])
        try store.add("new")
        let list = try store.list(items)
        let elsewhere = try scratch.open().list(items)
        let kept = try #require(try store.restore(from: scratch["copy"]))
        #expect(list.map(\.name) == ["old"])
        #expect(try await eventually { elsewhere.map(\.name) == ["old"] })
        #expect(try Store(at: kept).names() == ["old", "new"])
        #expect(try scratch.open().warnings == [])
    }

    @Test func aRestoreLeavesNoLargeLog() throws {
        let scratch = try Scratch()
        let store = try scratch.open()
        try store.add((0..<500).map { Item(name: String(repeating: "Item \($0)", count: 100)) })
        try store.backup(to: scratch["copy"])
        try store.restore(from: scratch["copy"])
        #expect(try Disk.status(of: scratch.storeURL.path + "-wal")?.size == 0)
    }

    @Test func aBackupOfADamagedStoreBlamesTheStore() throws {
        let scratch = try Scratch()
        let store = try scratch.open()
        try store.add("a", "b")
        // Only a check of the indexes against their tables finds this.
        try store.execute(
            """
            PRAGMA writable_schema = ON;
            UPDATE sqlite_schema SET sql = replace(sql, '(list, position)', '(list, checksum)');
            PRAGMA writable_schema = RESET;
            """)
        let error = try #require(storeError { try scratch.open().backup(to: scratch["copy"]) })
        #expect(error.description.hasPrefix("\(scratch.storeURL.path) is damaged"))
    }

    @Test func aDamagedBackupIsRefusedAndADamagedStoreIsMovedAside() throws {
        let scratch = try Scratch()
        let memory = try Store.inMemory()
        try memory.add("saved")
        try memory.backup(to: scratch["copy"])
        let half = try Data(contentsOf: scratch["copy"]).prefix(20_000)
        try half.write(to: scratch.storeURL)
        #expect(storeFailure { try memory.restore(from: scratch.storeURL) as Any } == .damaged)

        let kept = try #require(try Store.restore(from: scratch["copy"], to: scratch.storeURL))
        #expect(try Data(contentsOf: kept) == half && scratch.open().names() == ["saved"])
    }
}
