import Foundation
import KeepsakeStore

/// Fetches the files that a store has not had, with their parts and blobs. It holds no lock of the store meanwhile.
struct Download {
    /// A file that can be taken in.
    struct Arrival {
        let name: FileName
        let known: KnownFile
        /// Still deflated. There are none of a snapshot that holds nothing new.
        var parts: [Data] = []
        var lastEntries: [UInt8] = []
    }

    fileprivate struct Fetched {
        let name: FileName
        let file: LogFile
        let size: Int
    }

    /// In an order in which each follows what it built on.
    private(set) var arrivals: [Arrival] = []
    private(set) var heads: Heads
    private(set) var forks: Set<Fork>
    /// Every file that is listed or that a header names.
    private(set) var mentioned: Set<FileName>
    /// The paths of those that are there, but torn or altered.
    private(set) var unreadable: Set<String> = []
    /// How many files of the log cannot be taken in yet.
    private(set) var waitingCount = 0
    private(set) var awaitsSnapshot = false

    private let inventory: Inventory
    /// Nil in a preview, which needs no blobs.
    private let store: Store?
    private var settled: Set<FileName>

    private var vault: Vault { inventory.vault }

    init(from inventory: Inventory, books: Bookkeeping, progress: Progress, blobsInto store: Store?) throws {
        self.inventory = inventory
        self.store = store
        heads = progress.heads
        forks = progress.forks
        settled = books.covered.union(books.files.keys)
        let listed = try inventory.logFiles()
        mentioned = listed.union(books.files.keys).union(heads.files)

        let snapshots = try fetch(listed.filter(\.isSnapshot))
        for snapshot in snapshots.sorted(by: { $0.extent > $1.extent }) where !settled.contains(snapshot.name) {
            try take(snapshot)
        }
        let segments = try fetch(listed.filter { !$0.isSnapshot })
        // Its number has been taken in, so it is another store's file of that number.
        for twin in segments.map(\.name) where heads.reaches(twin) {
            forks.insert(Fork(replica: twin.replica, number: twin.number))
        }
        try take(segments: segments)
        let waiting = listed.subtracting(settled)
        waitingCount = waiting.count
        awaitsSnapshot = waiting.contains(where: \.isSnapshot)
    }

    private mutating func fetch(_ names: Set<FileName>) throws -> [Fetched] {
        var all: [Fetched] = []
        for name in names.subtracting(settled).sorted(by: { $0.number < $1.number }) {
            guard let deflated = try read(inventory.generation.path(of: name)) else { continue }
            let file = try LogFile(deflated: deflated)
            mentioned.formUnion(file.header.after.files + (file.header.covers ?? []))
            forks.formUnion(file.header.forks ?? [])
            all.append(Fetched(name: name, file: file, size: deflated.count + Crypto.overhead))
        }
        let byNumber = Dictionary(grouping: mentioned) { Fork(replica: $0.replica, number: $0.number) }
        forks.formUnion(byNumber.filter { $0.value.count > 1 }.keys)
        let earliest = Dictionary(forks.map { ($0.replica, $0.number) }, uniquingKeysWith: min)
        forks = Set(earliest.map(Fork.init))
        return all
    }

    private mutating func take(segments: [Fetched]) throws {
        var waiting = segments
        while let offset = waiting.firstIndex(where: { heads.reaches($0.file.header.after) }) {
            try take(waiting.remove(at: offset))
        }
    }

    /// Leaves it for a later round if a part or a blob is not there yet.
    private mutating func take(_ fetched: Fetched) throws {
        let header = fetched.file.header
        var arrival = Arrival(name: fetched.name, known: KnownFile(header: header, size: fetched.size))
        let holdsNothingNew = fetched.name.isSnapshot && heads.reaches(header.after) && forks.isEmpty
        if !holdsNothingNew {
            for part in header.parts ?? [] {
                guard let deflated = try read(part.path) else { return }
                arrival.parts.append(deflated)
            }
            for digest in header.blobs ?? [] { guard try fetchBlob(digest) else { return } }
            arrival.lastEntries = fetched.file.entries
        }
        for file in header.after.files + [fetched.name] { heads.advance(to: file) }
        settled.formUnion([fetched.name] + (header.covers ?? []))
        arrivals.append(arrival)
    }

    /// Returns whether the store has it now.
    @discardableResult
    mutating func fetchBlob(_ digest: String) throws -> Bool {
        guard let store, try store.blobSize(digest) == nil else { return true }
        guard let data = try read(vault.path(ofBlob: digest)) else { return false }
        try store.keep(Blob(data))
        return true
    }

    private mutating func read(_ path: String) throws -> Data? {
        if let data = try vault.read(path) { return data }
        if try inventory.size(of: path) != nil { unreadable.insert(path) }
        return nil
    }
}

extension Download.Fetched {
    /// It is greater for a snapshot that covers another.
    fileprivate var extent: Int64 { file.header.after.files.map(\.number).reduce(0, &+) }
}
