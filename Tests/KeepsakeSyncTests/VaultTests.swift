import Foundation
import Observation
import Synchronization
import TestSupport
import Testing

@testable import KeepsakeStore
@testable import KeepsakeSync

struct VaultTests {
    @Test func neitherTheVaultNorABackupGivesAnythingAway() throws {
        let photo = Data("a private photograph".utf8)
        let home = try Home(Recipe(id: 1, name: "Grandmother's secret", photo: Blob(photo)))
        for file in try home.allFiles() {
            let data = try Data(contentsOf: file) + file.lastPathComponent.utf8
            for word in ["secret", "photograph", "recipes", Blob(photo).digest] { #expect(!data.contains(word.utf8)) }
            // Deflated bytes would hide the words too.
            #expect(Deflation.inflate(Data([0, 1, 0, 0]) + data.dropFirst(4)) == nil)
        }
        try home.a.store.backup(to: home.scratch["backup"])
        let key = try Data(home.a.sync.invitation.key)
        let backup = try Data(contentsOf: home.scratch["backup"])
        #expect(!backup.contains(key) && !backup.contains(key.base64EncodedData()))
        #expect(try Disk.status(of: home.a.scratch.storeURL.path + "-sync")?.mode == S_IFREG | 0o600)
    }

    @Test func anIdleRoundUploadsNothingAndDownloadsNoRecord() throws {
        let home = try Home(Recipe(id: 1))
        try home.settle()
        let step = try home.a.store.lastStep()
        home.a.advanceClock(days: 10)
        home.a.line.reset()
        #expect(try home.a.run() == SyncReport())
        #expect(home.a.line.requests == ["get vault", "list ", "list 0/log"])
        #expect(try home.a.store.lastStep() == step)
    }

    @Test func snapshotsThatCrossCallForNoMore() throws {
        let cloud = Cloud(copyCount: 2)
        let devices = try [Device(), Device()]
        let setups = devices.indices.map { number in
            var setup = Sync.Setup(devices[number].store, lists: [])
            setup.options.transport = { _ in cloud.transport(of: number) }
            return setup
        }
        try devices[0].add(Recipe(id: 1, note: [UInt8].random(count: 60_000).hexadecimal))
        let first = try setups[0].create(at: .folder(URL(fileURLWithPath: "/vault"))).sync
        cloud.deliverAll()
        let second = try setups[1].join(first.invitation) { _, _ in }.sync
        for sync in [first, second] { _ = try sync.runRound(resending: true) { _, _ in } }
        cloud.deliverAll()
        let files = cloud.files(of: 0)
        for sync in [first, second] { _ = try sync.runRound { _, _ in } }
        cloud.deliverAll()
        #expect(cloud.files(of: 0) == files)
    }

    @Test func aDeviceThatIsUpToDateSkipsASnapshotsRecords() throws {
        let home = try Home(Recipe(id: 1, note: String(repeating: "long ", count: 500)))
        try home.a.run(resending: true)
        home.b.line.reset()
        try home.b.run()
        #expect(home.b.line.requests.contains { $0.hasSuffix("-snapshot") })
        #expect(!home.b.line.requests.contains { $0.hasPrefix("get 0/parts") })
    }

    /// RFC 8439, section 2.8.2, has associated data, so this was sealed with Python's `cryptography`.
    @Test func sealingIsChaCha20Poly1305() throws {
        let sealed = try #require(
            [UInt8](hexadecimal: "000102030405060708090a0bc29e6d705a76ce2504e872b636f8ee61bb0dc4de83989c75"))
        #expect(Crypto.open(Data(sealed), key: Array(0..<32)) == Data("Keepsake".utf8))
        let key = [UInt8].random(count: 32)
        #expect(try Crypto.open(Crypto.seal(Data(), key: key), key: key) == Data())
        #expect(try Crypto.seal(Data(), key: key) != Crypto.seal(Data(), key: key))
    }

    @Test func anInvitationSurvivesLineBreaksButNoOtherChange() throws {
        let url = try #require(URL(string: "https://example.org/dav/Keepsake"))
        let invitation = Invitation(
            place: .webDAV(url, .init(user: "me", password: "hunter2")), key: .random(count: 32))
        let code = invitation.code
        #expect(try Invitation(code: " \(code.prefix(40))\r\n\(code.dropFirst(40))\n") == invitation)
        #expect(!"\(invitation) \(invitation.place)".contains("hunter2"))
        var random = SeededRandom(seed: 1)
        for _ in 0..<200 {
            let changed = String(decoding: random.mutate(Array(code.utf8)), as: UTF8.self)
            #expect([invitation, nil].contains(try? Invitation(code: changed)))
        }
    }

    @Test func aFewLinesSyncTwoStoresInMemoryWithObservableStatusAndConflicts() async throws {
        let (scratch, desk, phone) = try (Scratch(), Store.inMemory(), Store.inMemory())
        try desk.transaction { try $0.insert(Book(id: 1, title: "Winter"), into: books) }
        let sync = try await Sync.create(
            desk, at: .folder(scratch.folder), lists: [books, recipes, preferences], name: "Desk")
        let other = try await Sync.join(phone, invitation: Invitation(code: sync.invitation.code), name: "Phone")
        try desk.transaction { try $0.update(1, in: books) { $0.title = "Soups" } }
        try phone.transaction { try $0.update(1, in: books) { $0.title = "Stews" } }
        try await other.run()

        let (changes, tell) = AsyncStream<String>.makeStream()
        _ = withObservationTracking {
            sync.status
        } onChange: {
            tell.yield("status")
        }
        _ = withObservationTracking {
            try? desk.conflicts()
        } onChange: {
            tell.yield("conflicts")
        }
        let running = Task { await sync.keepRunning() }
        #expect(await changes.prefix(2).reduce(into: []) { $0.append($1) } == ["status", "conflicts"])
        running.cancel()
        await running.value
        #expect(sync.status.devices.map(\.name) == ["Desk", "Phone"])

        #expect(try await other.leave())
        try await sync.run()
        #expect(sync.status.devices.map(\.name) == ["Desk"])
        #expect(try !phone.isSyncing() && phone.conflicts().count == 1)
    }
}
