import Foundation
import KeepsakeStore
import KeepsakeSync

/// Sync through a folder on the same disk.
extension StoreBenchmarks {
    private nonisolated static let synced = ListDefinition("items", defaults: Item())

    private struct Pair {
        let store: Store
        let items: [Item]
        let vault: URL
        let sender: Sync
        let receiver: Sync

        func edit(_ round: Int) throws { try StoreBenchmarks.edit(round, of: items, in: store) }
        func send() throws { _ = try sender.runRound { _, _ in } }
        func receive() throws { _ = try receiver.runRound { _, _ in } }
    }

    func syncing() throws {
        let (large, small) = try (pair(of: items), pair(of: Item.many(1000)))
        let off = try store(of: items)
        // Until a write-ahead log has reached its full length, each commit also syncs the file's new size.
        for _ in 0..<1200 {
            for store in [off, large.store] { try Self.edit(0, of: items, in: store) }
        }
        let edits = try race(rounds: 601, [large.edit, { try Self.edit($0, of: items, in: off) }])
        report("Edit with sync on, against off", edits[0], against: edits[1], target: 1.3)
        for pair in [large, small] {
            try pair.send()
            try pair.receive()
        }
        let rounds = try race(
            rounds: 101,
            [large, small].map { pair in
                { round in
                    try pair.edit(round)
                    try pair.send()
                    try pair.receive()
                }
            })
        report("One change, sent and received, against 1,000 records", rounds[0], against: rounds[1], target: 1.2)
        let idle = try race(rounds: 101, [large, small].map { pair in { _ in try pair.send() } })
        report("An idle round, against 1,000 records", idle[0], against: idle[1], target: 1.2)
        if count == 1000 { try vaultSize(of: small) }
    }

    /// Each edit has a round of its own, and no day passes, which is the worst for compaction.
    private func vaultSize(of pair: Pair) throws {
        var largest = 0
        for round in 0..<10_000 {
            try pair.edit(round)
            try pair.send()
            if round.isMultiple(of: 25) { largest = max(largest, try size(of: pair.vault)) }
        }
        let data = try JSONEncoder().encode(pair.items).count
        let work = "The vault at its largest in 10,000 edits, against the records' JSON"
        report(work, Double(largest), against: Double(data), target: 3, unit: ("KB", 0.001))
    }

    private func size(of folder: URL) throws -> Int {
        let paths = try FileManager.default.subpathsOfDirectory(atPath: folder.path)
        let statuses = try paths.compactMap { try Disk.status(of: "\(folder.path)/\($0)") }
        return statuses.filter(\.isRegularFile).map(\.size).reduce(0, +)
    }

    private nonisolated static func edit(_ round: Int, of items: [Item], in store: Store) throws {
        try store.transaction {
            try $0.update(items[round * 7919 % items.count].id, in: synced) { $0.isChecked.toggle() }
        }
    }

    private func store(of items: [Item]) throws -> Store {
        let store = try Store(at: folder.appending(path: UUID().uuidString))
        try store.transaction { try $0.insert(contentsOf: items, into: Self.synced) }
        return store
    }

    private func pair(of items: [Item]) throws -> Pair {
        let (store, vault) = (try store(of: items), folder.appending(path: UUID().uuidString))
        let sender = try Sync.Setup(store, lists: []).create(at: .folder(vault)).sync
        let receiver = try Sync.Setup(self.store(of: []), lists: []).join(sender.invitation) { _, _ in }.sync
        return Pair(store: store, items: items, vault: vault, sender: sender, receiver: receiver)
    }
}
