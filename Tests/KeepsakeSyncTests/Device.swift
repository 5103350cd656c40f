import Foundation
import Synchronization
import TestSupport
import Testing

@testable import KeepsakeStore
@testable import KeepsakeSync

struct Book: Codable, Identifiable, Hashable {
    var id = 0
    var title = ""
}

struct Recipe: Codable, Identifiable, Hashable {
    struct Step: Codable, Hashable {
        var id = 0
        var text = ""
    }

    var id = 0
    var name = ""
    var note = ""
    var amount = 0
    var unit = "g"
    var tags: [String] = []
    var steps: [Step] = []
    var bookID: Int?
    var photo: Blob?
}

struct Preferences: Codable, Equatable {
    var serves = 2
    var isMetric = true
}

let books = ListDefinition("books", defaults: Book())
let recipes = ListDefinition("recipes", defaults: Recipe())
    .belonging(to: books, by: \.bookID, onDelete: .cascade)
    .merging(together: \.amount, \.unit)
    .merging(elementsOf: \.tags)
    .merging(elementsOf: \.steps, by: "id")
let preferences = Setting("preferences", default: Preferences()).mergingFields()

/// A store in a file of its own, with a clock and a line that a test can tamper with.
final class Device: Sendable {
    let scratch: Scratch
    let line = Line()
    let store: Store
    private let clockOffset = Mutex(0.0)
    private let segmentsPerSnapshot: Int

    init(in scratch: Scratch? = nil, migrations: [Migration] = [], segmentsPerSnapshot: Int = 500) throws {
        self.scratch = try scratch ?? Scratch()
        self.segmentsPerSnapshot = segmentsPerSnapshot
        store = try Store(at: self.scratch.storeURL, migrations: migrations)
    }

    var setup: Sync.Setup {
        var setup = Sync.Setup(store, lists: [AnyList(books), AnyList(recipes), AnyList(preferences)])
        setup.options.transport = { [line] in line.leading(to: try $0.transport()) }
        setup.options.clock = { Date() + self.clockOffset.withLock { $0 } }
        setup.options.segmentsPerSnapshot = segmentsPerSnapshot
        setup.options.partSize = 2000
        return setup
    }

    var sync: Sync {
        get throws { try #require(try setup.resume()) }
    }

    var all: [Recipe] {
        get throws { try store.query(recipes).all() }
    }

    func advanceClock(days: Double) { clockOffset.withLock { $0 += days * 86400 } }

    @discardableResult
    func run(resending: Bool = false) throws -> SyncReport { try sync.runRound(resending: resending) { _, _ in } }

    func add(_ new: Recipe..., at place: Placement<Int> = .last) throws {
        try store.transaction { for recipe in new { try $0.insert(recipe, into: recipes, at: place) } }
    }

    /// The edit counts as made at this device's time, and after all edits so far that had the same clock.
    func edit(_ id: Int, _ change: (inout Recipe) -> Void) throws {
        Thread.sleep(forTimeInterval: 0.002)
        try store.transaction { transaction in
            try transaction.update(id, in: recipes, change)
            guard try store.isSyncing() else { return }
            let offset = Int64(clockOffset.withLock { $0 } * 1000)
            try transaction.writer.connection.run("UPDATE sync_dirty SET time = time + ? WHERE id = ?", offset, id)
        }
    }

    func remove(_ id: Int) throws { try store.transaction { try $0.remove(id, from: recipes) } }

    func recipe(_ id: Int) throws -> Recipe? { try store.record(id, in: recipes) }
}

/// Devices on one vault in a real folder.
struct Home {
    let scratch: Scratch
    let a: Device
    let b: Device

    var folder: URL { scratch["vault"] }

    init(_ first: Recipe..., segmentsPerSnapshot: Int = 500) throws {
        scratch = try Scratch()
        a = try Device(segmentsPerSnapshot: segmentsPerSnapshot)
        b = try Device(segmentsPerSnapshot: segmentsPerSnapshot)
        for recipe in first { try a.add(recipe) }
        _ = try a.setup.create(at: .folder(scratch["vault"]))
        try admit(b)
        try a.run()
    }

    @discardableResult
    func admit(_ device: Device) throws -> SyncReport { try device.setup.join(a.sync.invitation) { _, _ in }.report }

    func newcomer() throws -> Device {
        let device = try Device()
        try admit(device)
        return device
    }

    func settle(with others: Device...) throws { try KeepsakeSyncTests.settle([a, b] + others) }

    /// Those of the log, the oldest first.
    func log() throws -> [URL] {
        let names = try FileManager.default.contentsOfDirectory(atPath: folder.path + "/0/log")
        let files = try names.map { name in
            let url = folder.appending(path: "0/log/\(name)")
            return (url, try #require(try Disk.status(of: url.path)).modified)
        }
        return files.sorted { $0.1 < $1.1 }.map(\.0)
    }

    func allFiles() throws -> [URL] {
        let urls = try FileManager.default.subpathsOfDirectory(atPath: folder.path).map { folder.appending(path: $0) }
        return try urls.filter { try Disk.status(of: $0.path)?.isRegularFile == true }
    }
}

/// Runs rounds until none sends anything, and expects the same records in the same order on all devices.
func settle(_ devices: [Device], sourceLocation: SourceLocation = #_sourceLocation) throws {
    for _ in 0..<3 { for device in devices { try device.run() } }
    for device in devices {
        #expect(try device.run().sentCount == 0, sourceLocation: sourceLocation)
        #expect(try device.store.dumpedRecords() == devices[0].store.dumpedRecords(), sourceLocation: sourceLocation)
    }
}

func syncFailure<Value>(_ body: () throws -> Value) -> SyncError.Kind? {
    guard case .failure(let error) = Result(catching: body) else { return nil }
    return (error as? SyncError)?.kind
}
