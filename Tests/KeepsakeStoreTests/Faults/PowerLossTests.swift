import Foundation
import TestSupport
import Testing

@testable import KeepsakeStore

@MainActor
struct PowerLossTests {
    /// A file as the disk has it for sure, and what it has been asked to do since.
    struct CachedFile {
        var durable = Data()
        var pending: [FaultyDisk.Operation] = []

        mutating func take(_ operation: FaultyDisk.Operation) {
            guard case .sync = operation else { return pending.append(operation) }
            durable = Self.applying(pending, to: durable)
            pending = []
        }

        /// With some of what was pending, in any order, and with writes torn between sectors.
        func afterPowerLoss(using random: inout SeededRandom) -> Data {
            let survivors = pending.shuffled(using: &random).prefix(random.below(pending.count + 1)).map {
                operation -> FaultyDisk.Operation in
                guard case .write(let offset, let data) = operation, random.below(4) == 0 else { return operation }
                return .write(offset: offset, data.prefix(512 - offset % 512))
            }
            return Self.applying(survivors, to: durable)
        }

        private static func applying(_ operations: [FaultyDisk.Operation], to start: Data) -> Data {
            operations.reduce(into: start) { data, operation in
                if case .truncate(let size) = operation { data.count = size }
                guard case .write(let offset, let bytes) = operation else { return }
                data.count = max(data.count, offset + bytes.count)
                data.replaceSubrange(offset..<offset + bytes.count, with: bytes)
            }
        }
    }

    /// How many of the power cuts during a run of edits lose a confirmed one, or leave a damaged store.
    func losses(synchronous: String, seed: Int) throws -> (lost: Int, cuts: Int) {
        let scratch = try Scratch()
        try scratch.open().add([Item]())
        var files = ["store.sqlite": CachedFile(durable: try Data(contentsOf: scratch.storeURL))]
        var random = SeededRandom(seed: seed)
        var dice = SeededRandom(seed: seed + 1000)
        var states: [[Item]] = [[]]
        var cuts: [(files: [String: Data], confirmed: Int)] = []
        let disk = FaultyDisk(in: scratch.folder) { name, operation in
            if dice.below(12) == 0 {
                cuts.append(
                    (
                        files.sorted { $0.key < $1.key }.reduce(into: [:]) {
                            $0[$1.key] = $1.value.afterPowerLoss(using: &dice)
                        }, states.count - 1
                    ))
            }
            files[name, default: CachedFile()].take(operation)
            return true
        }
        try withExtendedLifetime(disk) {
            let store = try scratch.open()
            try store.execute("PRAGMA synchronous = \(synchronous); PRAGMA wal_autocheckpoint = 25;")
            let list = try store.list(items)
            var model = [Item]()
            for turn in 0..<40 {
                try editAtRandom(list, &model, name: String(repeating: "Item \(turn) ", count: 40), using: &random)
                states.append(model)
            }
        }
        let lost = try cuts.count { files, confirmed in
            let after = try Scratch()
            for (name, data) in files { try data.write(to: after[name]) }
            guard let store = try? after.open(), (try? store.check(items)) != nil,
                let found = try? store.query(items).all()
            else { return true }
            return !states[confirmed...].prefix(2).contains(found)
        }
        return (lost, cuts.count)
    }

    @Test(arguments: 1...2 * effort) func noConfirmedChangeIsLost(seed: Int) throws {
        let (lost, cuts) = try losses(synchronous: "FULL", seed: seed)
        #expect(lost == 0 && cuts > 20)
    }

    @Test func theSameTestFailsWithoutSyncing() throws { #expect(try losses(synchronous: "OFF", seed: 1).lost > 20) }
}
