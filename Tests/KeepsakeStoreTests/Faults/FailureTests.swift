import Foundation
import TestSupport
import Testing

@testable import KeepsakeStore

@MainActor
struct FailureTests {
    /// Fails write or sync number `number`. Returns false if the work was over before that.
    func run(failing number: Int, forGood: Bool) throws -> Bool {
        let scratch = try Scratch()
        var model = try scratch.open().add("a", "b")
        var count = 0
        var isCleared = false
        var random = SeededRandom(seed: 3)
        let disk = FaultyDisk(in: scratch.folder) { _, _ in
            count += 1
            return isCleared || (forGood ? count < number : count != number)
        }
        defer { withExtendedLifetime(disk) {} }
        let store = try scratch.open()
        try store.execute("PRAGMA wal_autocheckpoint = 12")
        let list = try store.list(items)
        for turn in 0..<4 {
            var edited = model
            do {
                try editAtRandom(list, &edited, name: "Item \(turn)", using: &random)
                if let failure = list.failure.take() { throw failure.error }
                model = edited
            } catch let error as StoreError {
                #expect(error.kind == .inputOutput && count >= number)
            }
            try #require(
                [Array(list), store.query(items).all()] == [model, model], "operation \(number), turn \(turn)")
        }
        let wasReached = count >= number
        isCleared = true
        model += try store.add("resumed")
        #expect(try scratch.open().query(items).all() == model && store.check(items) == model.count)
        return wasReached
    }

    @Test(arguments: [false, true]) func everyWriteAndSyncMayFail(forGood: Bool) throws {
        var number = 1
        while try run(failing: number, forGood: forGood) { number += 1 }
        #expect(number > 40)
    }

    @Test(arguments: 1...2 * effort) func aTruncatedOrFlippedStoreGivesAnErrorOrTrueRecords(seed: Int) throws {
        let original = try Scratch()
        let list = items.searchable { [$0.name] }
        let stored = Set(
            try original.open().add((0..<150).map { Item(name: "Item \($0)", amount: Int64($0)) }, to: list))
        _ = try original.open().search("item", in: list)
        let whole = [UInt8](try Data(contentsOf: original.storeURL))
        let used = whole.indices.filter { whole[$0] != 0 }
        var random = SeededRandom(seed: seed)
        var wholeReads = 0
        for round in 0..<60 {
            var bytes = round % 6 == 0 ? Array(whole.prefix(random.below(whole.count))) : whole
            for _ in 0..<round % 6 { bytes[random.pick(used)] ^= 1 << random.below(8) }
            let scratch = try Scratch()
            try Data(bytes).write(to: scratch.storeURL)
            guard let store = try? scratch.open() else {
                #expect([.damaged, .foreign, .newer, .empty].contains(storeFailure { try scratch.open() }))
                #expect(try Data(contentsOf: scratch.storeURL) == Data(bytes))
                continue
            }
            let reads: [() throws -> [Item]] = [
                { try Array(store.list(list)) }, { try store.query(list, where: byAmount, is: 0).all() },
                { try store.search("it", in: list) },
                { try store.add("new").filter { _ in false } },
                { try [store.undo(), store.undo(), store.redo()].flatMap { _ in try store.query(list).all() } },
            ]
            for read in reads {
                do {
                    let found = try read().filter { $0.name != "new" }
                    #expect(stored.isSuperset(of: found))
                    if found.count >= stored.count - round % 6 { wholeReads += 1 }
                } catch {
                    #expect(error is StoreError)
                }
            }
        }
        // Most flips hit one record or none, so a store that refused everything would be at fault too.
        #expect(wholeReads > 20)
    }
}
