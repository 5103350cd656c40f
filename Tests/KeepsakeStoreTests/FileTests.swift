import Foundation
import TestSupport
import Testing

@testable import KeepsakeStore

struct FileTests {
    let scratch: Scratch

    init() throws { scratch = try Scratch() }

    @Test func aNewStoreIsPrivateAndFullySynced() throws {
        let store = try Store(at: scratch["new/folder/a store?#%.sqlite"])
        #expect(try Disk.status(of: #require(store.url).path)?.mode == S_IFREG | 0o600)
        #expect(try store.database.withWritingConnection { try $0.integer("PRAGMA synchronous") } == 2)
        #expect(try store.database.read { try $0.first("PRAGMA journal_mode") { $0.text(0) } } == "wal")
    }

    @Test func aBadFileIsNamedAndLeftAsItIs() throws {
        try scratch.open().add((0..<200).map { Item(name: "Item \($0)") })
        let good = try Data(contentsOf: scratch.storeURL)
        let patched = { (offset: Int, bytes: [UInt8]) in
            good.prefix(offset) + bytes + good.dropFirst(offset + bytes.count)
        }
        let files: [(StoreError.Kind, Data)] = [
            (.empty, Data()), (.foreign, Data("Dear diary".utf8)), (.foreign, patched(68, [0, 0, 0, 0])),
            (.newer, patched(60, [0, 0, 0, 99])), (.damaged, good.prefix(good.count / 2)), (.damaged, good.prefix(50)),
            (.damaged, patched(0, [0])), (.damaged, patched(4096 * 4, Array(repeating: 0xAB, count: 4096))),
        ]
        for (number, (kind, bytes)) in files.enumerated() {
            let url = scratch["bad-\(number)"]
            try bytes.write(to: url)
            #expect(storeFailure { try Store(at: url) } == kind, "file \(number)")
            #expect(try Data(contentsOf: url) == bytes)
        }
        #expect(storeFailure { try Store(at: scratch.folder) } == .foreign)
    }

    @Test func aLogWithoutItsDatabaseIsNoFirstLaunch() throws {
        try Data("changes".utf8).write(to: scratch["store.sqlite-wal"])
        #expect(storeFailure { try scratch.open() } == .orphanedLog)
        #expect(try FileManager.default.contentsOfDirectory(atPath: scratch.folder.path) == ["store.sqlite-wal"])
    }

    @Test func aReadOnlyStoreIsReadAndNeverWritten() throws {
        try scratch.open().add("a")
        chmod(scratch.storeURL.path, 0o400)
        let store = try scratch.open()
        #expect(try store.query(items, where: byState, is: false).count() == 1)
        #expect(storeFailure { try store.add("b") } == .readOnly)
    }

    @Test func aFullDiskIsReportedAndWorkResumes() throws {
        let store = try scratch.open()
        try store.add("a")
        try store.execute("PRAGMA max_page_count = 1")
        #expect(storeFailure { try store.add(String(repeating: "b", count: 100_000)) } == .diskFull)
        #expect(try store.names() == ["a"])
        try store.execute("PRAGMA max_page_count = 100000")
        try store.add("c")
        #expect(try scratch.open().names() == ["a", "c"])
    }

    @Test func aStoreThatWasMovedAwayConfirmsNothing() throws {
        let store = try scratch.open()
        try FileManager.default.moveItem(at: scratch.storeURL, to: scratch["elsewhere"])
        #expect(storeFailure { try store.add("a") } == .moved)
    }

    @Test func aStoreClosesWhenItIsLetGoOfThoughAPollHoldsItsFeed() throws {
        var store: Store? = try scratch.open()
        try store?.add("a")
        #expect(try store?.names() == ["a"])
        let feed = store?.feed
        defer { withExtendedLifetime(feed) {} }
        store = nil
        #expect(try Disk.status(of: scratch["store.sqlite-wal"].path) == nil)
    }

    @Test func anOlderCopyOpensWithAWarning() throws {
        try scratch.open().add("a")
        let older = try Data(contentsOf: scratch.storeURL)
        try scratch.open().add("b")
        #expect(try scratch.open().warnings == [])
        try older.write(to: scratch.storeURL)
        #expect(try scratch.open().warnings.count == 1)
        #expect(try scratch.open().names() == ["a"])
    }

    @Test func aChangedByteIsCaughtByItsRecordsChecksum() throws {
        let store = try scratch.open()
        let milk = try store.add("Milk", "Eggs")[0]
        try store.execute("UPDATE records SET body = replace(body, 'Milk', 'Silk')")
        #expect(try store.names() == ["Eggs"])
        #expect(storeFailure { try store.edit(milk) { $0.isChecked = true } } == .unreadableRecord)
        #expect(store.unreadableRecords.map(\.id) == [milk.id.uuidString])
    }

    @Test func digestsMatchTheirStandards() {
        let digest = { (text: String) in SHA256.digest(of: Data(text.utf8)).hexadecimal }
        #expect(Checksum.of(Array("123456789".utf8)) == 0xCBF4_3926)
        #expect(digest("") == "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855")
        #expect(
            digest("abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq")
                == "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1")
        #expect(
            digest(String(repeating: "a", count: 1_000_000))
                == "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0")
    }
}
