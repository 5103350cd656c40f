import Foundation
import TestSupport
import Testing

@testable import KeepsakeStore

/// A write-ahead log is applied only to the file that it was written for.
struct LogTests {
    let scratch: Scratch
    let store: Store

    init() throws {
        scratch = try Scratch()
        store = try scratch.open()
        try store.execute("PRAGMA wal_autocheckpoint = 20")
    }

    /// The files as a kill would leave them, in a folder of their own.
    func remains() throws -> Scratch {
        let remains = try Scratch()
        // By another process: closing a descriptor of the store's file would drop this one's locks.
        try run("cp", scratch.storeURL, scratch["store.sqlite-wal"], remains.folder)
        return remains
    }

    func run(_ command: String, _ files: URL...) throws {
        let process = try Process.run(URL(fileURLWithPath: "/bin/\(command)"), arguments: files.map(\.path))
        process.waitUntilExit()
        try #require(process.terminationStatus == 0)
    }

    @Test func itsOwnLogOpensAnywhereAndNoBackupTakesIt() throws {
        // An opening's first commit goes straight into the file, and leaves no log.
        try store.add("First")
        for count in 1...14 {
            try store.backup(to: scratch["backup-\(count)"])
            try store.add("Item \(count)")
            let whole = try remains()
            #expect(try whole.open().check(items) == count + 1)
            for backup in Set([1, count]) {
                let remains = try remains()
                try run("cp", scratch["backup-\(backup)"], remains.storeURL)
                let files = [remains.storeURL, remains["store.sqlite-wal"]]
                let before = try files.map { try Data(contentsOf: $0) }
                #expect(storeFailure { try remains.open() } == .orphanedLog)
                #expect(try files.map { try Data(contentsOf: $0) } == before)
            }
        }
    }

    @Test func bothWaysOutWork() throws {
        try store.add("old")
        try store.backup(to: scratch["backup"])
        try store.add("new")
        for isRestored in [false, true] {
            let remains = try remains()
            try run("cp", scratch["backup"], remains.storeURL)
            if isRestored {
                try Store.restore(from: scratch["backup"], to: remains.storeURL)
            } else {
                try run("rm", remains["store.sqlite-wal"])
            }
            #expect(try remains.open().names() == ["old"])
        }
    }

    @Test func aPlainCopyOfTheClosedStoreTakesNoLaterLog() throws {
        try store.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        try run("cp", scratch.storeURL, scratch["copy"])
        for count in 1...10 { try store.add("Item \(count)") }
        let remains = try remains()
        try run("cp", scratch["copy"], remains.storeURL)
        #expect(storeFailure { try remains.open() } == .orphanedLog)
    }

    @Test func aBackupThatIsCopiedInTwiceTakesNoLogOfTheFirstTime() throws {
        try store.add("old")
        try store.backup(to: scratch["backup"])
        let (first, second) = (try Scratch(), try Scratch())
        try run("cp", scratch["backup"], first.storeURL)
        let opened = try first.open()
        for name in ["a", "b"] { try opened.add(name) }
        try run("cp", first["store.sqlite-wal"], second.folder)
        try run("cp", scratch["backup"], second.storeURL)
        #expect(storeFailure { try second.open() } == .orphanedLog)
        #expect(try opened.names() == ["old", "a", "b"])
    }

    @Test(arguments: ["-wal", "-shm"]) func nothingIsConfirmedOnceALogFileIsGone(suffix: String) throws {
        for name in ["a", "b"] { try store.add(name) }
        try run("mv", scratch["store.sqlite" + suffix], scratch["away"])
        #expect(storeFailure { try store.add("lost") } == .moved)
        #expect(storeFailure { try store.names() } == .moved)
        try run("mv", scratch["away"], scratch["store.sqlite" + suffix])
        try store.add("c")
        #expect(try store.names() == ["a", "b", "c"])
    }

    @Test func closingSavesWhatADeletedLogHeld() throws {
        let other = try Scratch()
        var opened: Store? = try other.open()
        for name in ["a", "b"] { try opened?.add(name) }
        try run("rm", other["store.sqlite-wal"])
        opened = nil
        #expect(try other.open().names() == ["a", "b"])
    }

    @Test func aBackupFromBeforeThereWereStampsTakesNoLog() throws {
        try store.execute("DELETE FROM meta WHERE name = 'stamp'; PRAGMA wal_checkpoint(TRUNCATE)")
        try run("cp", scratch.storeURL, scratch["copy"])
        let upgraded = try Scratch()
        try run("cp", scratch["copy"], upgraded.storeURL)
        let opened = try upgraded.open()
        for name in ["a", "b"] { try opened.add(name) }
        try run("cp", scratch["copy"], upgraded.storeURL)
        #expect(storeFailure { try opened.add("c") } == .orphanedLog)
    }

    @Test(arguments: ["cp", "mv"], [false, true])
    func aFileThatIsReplacedWhileOpenIsNeverWritten(command: String, isLogEmpty: Bool) throws {
        try store.add("old")
        try store.backup(to: scratch["backup"])
        let backup = try Data(contentsOf: scratch["backup"])
        try store.add("new")
        if isLogEmpty { try store.execute("PRAGMA wal_checkpoint(TRUNCATE)") }
        try run(command, scratch["backup"], scratch.storeURL)
        #expect([.moved, .orphanedLog].contains(storeFailure { try store.add("lost") }))
        if !isLogEmpty { #expect(storeFailure { try scratch.open() } == .orphanedLog) }
        #expect(try Data(contentsOf: scratch.storeURL) == backup)
    }
}
