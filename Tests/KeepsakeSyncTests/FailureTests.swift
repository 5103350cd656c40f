import Foundation
import TestSupport
import Testing

@testable import KeepsakeStore
@testable import KeepsakeSync

struct FailureTests {
    @Test(arguments: [-3650.0, 3650])
    func aWrongClockChoosesAWinnerAndStopsNothing(days: Double) throws {
        let home = try Home(Recipe(id: 1, name: "Soup"))
        home.b.advanceClock(days: days)
        try home.b.edit(1) { $0.name = "Pea soup" }
        try home.settle()
        for device in [home.a, home.b] {
            try device.edit(1) { $0.name += "!" }
            try home.settle()
        }
        #expect(try home.a.recipe(1)?.name == "Pea soup!!")
        #expect(try home.a.store.conflicts().isEmpty)
        #expect(try (days > 0 ? home.a : home.b).run().warnings.joined().contains("clock"))
    }

    @Test func aDeviceThatWasAwayForAYearKeepsItsEditsAndRevivesNothing() throws {
        let home = try Home(Recipe(id: 1), Recipe(id: 2), Recipe(id: 3), segmentsPerSnapshot: 4)
        try home.b.edit(1) { $0.note = "Written far away" }
        try home.b.add(Recipe(id: 4))
        try home.a.remove(2)
        let early = try home.log()
        for number in 1...12 {
            try home.a.edit(3) { $0.amount = number }
            try home.a.run()
            home.a.advanceClock(days: 30)
        }
        #expect(try Set(home.log()).isDisjoint(with: early))
        try home.settle()
        #expect(try home.a.all == [Recipe(id: 1, note: "Written far away"), Recipe(id: 3, amount: 12), Recipe(id: 4)])
        #expect(try home.a.store.conflicts().isEmpty)
    }

    @Test func compactionWaitsADayAndThenFreesUnusedBlobs() throws {
        let home = try Home(Recipe(id: 1, photo: Blob(Data("old".utf8))), segmentsPerSnapshot: 3)
        for number in 1...3 {
            try home.a.edit(1) { $0.photo = Blob(Data("photo \(number)".utf8)) }
            try home.a.run()
        }
        let blobCount = { try home.allFiles().count { $0.path.contains("/blobs/") } }
        #expect(try (home.log().count, blobCount()) == (6, 4))
        home.a.advanceClock(days: 1.01)
        try home.a.run()
        #expect(try (home.log().count, blobCount()) == (3, 3))
        try home.settle(with: home.newcomer())
    }

    @Test func compactionLeavesThePartsAndBlobsOfAFileThatIsLate() throws {
        let home = try Home()
        try home.b.add(Recipe(id: 1, note: String(repeating: "long ", count: 500), photo: Blob(Data("photo".utf8))))
        try home.b.run()
        let late = try #require(try home.log().last)
        try FileManager.default.moveItem(at: late, to: home.scratch["late"])
        try home.a.run(resending: true)
        home.a.advanceClock(days: 2)
        try home.a.run()
        try FileManager.default.moveItem(at: home.scratch["late"], to: late)
        try home.a.run()
        #expect(try home.a.all == home.b.all)
    }

    @Test func aCopiedStoreGoesOnAsAnotherDevice() throws {
        let home = try Home(Recipe(id: 1, name: "Soup"))
        let scratch = try Scratch()
        try home.b.store.backup(to: scratch.storeURL)
        try FileManager.default.copyItem(
            atPath: home.b.scratch.storeURL.path + "-sync", toPath: scratch.storeURL.path + "-sync")
        let copy = try Device(in: scratch)
        try home.b.edit(1) { $0.name = "Pea soup" }
        try copy.edit(1) { $0.name = "Leek soup" }
        #expect(try copy.run().warnings.joined().contains("copied or restored"))
        try home.settle(with: copy)
        #expect(try home.a.store.conflicts().map(\.other) == ["Pea soup"])
        #expect(try home.a.sync.status.devices.count == 3)
    }

    @Test(arguments: [true, false])
    func twoFilesOfOneNumberLoseNothing(doAuthorsReturn: Bool) throws {
        let home = try Home(Recipe(id: 1, name: "Soup"))
        // As a clone of a whole disk would, the twin passes for the same file.
        let scratch = try Scratch()
        try home.b.store.backup(to: scratch.storeURL)
        let twin = try Device(in: scratch)
        var profile = try #require(try home.b.sync.profileFile.read())
        profile.file = try ProfileFile(of: twin.store).identity()
        try ProfileFile(of: twin.store).write(profile)

        try home.b.edit(1) { $0.name = "Pea soup" }
        try home.b.run()
        let late = try #require(try home.log().last)
        try FileManager.default.moveItem(at: late, to: home.scratch["late"])
        try twin.edit(1) { $0.name = "From the twin" }
        try twin.run()
        try home.a.run()
        try FileManager.default.moveItem(at: home.scratch["late"], to: late)
        try settle(doAuthorsReturn ? [home.b, twin, home.a] : [home.a, home.newcomer()])

        let everything = try home.a.store.dumpedRecords().joined()
        #expect(everything.contains("Pea soup") && everything.contains("From the twin"))
        guard doAuthorsReturn else { return }
        #expect(try Set([home.b, twin].map { try $0.sync.profileFile.read()?.replica } + [profile.replica]).count == 3)
    }

    @Test(arguments: [false, true])
    func aRestoredStoreCatchesUp(isFromBeforeSync: Bool) throws {
        let home = try Home(Recipe(id: 1, name: "Soup"), Recipe(id: 2))
        let backup = home.scratch["backup"]
        try home.a.store.backup(to: backup)
        if isFromBeforeSync {
            try Store(at: backup).withWriter { try $0.connection.execute(script: SyncSchema.removal) }
        }
        try home.a.edit(1) { $0.name = "Leek soup" }
        try home.a.remove(2)
        try home.settle()
        try home.a.store.restore(from: backup)
        try home.settle()
        #expect(try home.a.all == [Recipe(id: 1, name: "Leek soup")])
        #expect(try home.a.store.conflicts().isEmpty)
    }

    @Test func aBackupsDeletionThatWasUndoneDeletesNothing() throws {
        let home = try Home(Recipe(id: 1), Recipe(id: 2))
        try home.a.remove(1)
        try home.a.store.backup(to: home.scratch["backup"])
        try home.a.store.undo()
        try home.settle()
        try home.a.store.restore(from: home.scratch["backup"])
        try home.settle()
        #expect(try home.b.all.map(\.id) == [1, 2])
    }

    @Test func anEditBackToAnOldValueBetweenLeavingAndJoiningIsKept() throws {
        let home = try Home(Recipe(id: 1, name: "Soup"))
        try home.a.edit(1) { $0.name = "Stew" }
        try home.settle()
        #expect(try home.b.sync.depart { _, _ in })
        try home.b.edit(1) { $0.name = "Soup" }
        try home.admit(home.b)
        try home.settle()
        #expect(try home.a.store.conflicts().map(\.other) == ["Soup"])
    }

    @Test func aDamagedBlobHoldsUpNothingElse() throws {
        let home = try Home()
        try home.a.add(Recipe(id: 1, photo: Blob(Data("photo".utf8))), Recipe(id: 2))
        try home.a.store.withWriter { try $0.connection.run("UPDATE blobs SET data = x'00'") }
        for device in [home.a, home.b] { try device.run() }
        #expect(try home.b.all.map(\.id) == [1, 2])
        let files = try home.allFiles()
        #expect(try home.a.run().warnings.joined().contains("not sent"))
        #expect(try home.allFiles() == files)
    }

    @Test func aRefusedUploadStopsNoDownloadAndEndsWithItsRecord() throws {
        let home = try Home()
        home.a.line.refuseUploads(over: 5000)
        try home.a.add(Recipe(id: 1, photo: Blob(Data(count: 6000))), Recipe(id: 2))
        #expect(syncFailure { try home.a.run() } == .service)
        try home.b.add(Recipe(id: 3))
        try home.b.run()
        #expect(syncFailure { try home.a.run() } == .service)
        #expect(try home.a.recipe(3) != nil)
        try home.a.edit(1) { $0.photo = nil }
        try home.settle()
    }

    @Test func aRestoreEverywhereGoesOutAsEdits() throws {
        let home = try Home(Recipe(id: 1, name: "Soup"), Recipe(id: 2), Recipe(id: 3))
        try home.a.store.backup(to: home.scratch["backup"])
        let saved = try home.a.all
        try home.b.edit(1) { $0.name = "Leek soup" }
        try home.b.remove(2)
        try home.b.add(Recipe(id: 4))
        try home.settle()
        _ = try home.a.store.restore(from: home.scratch["backup"], everywhere: true)
        #expect(try home.a.run().sentCount == 3)
        try home.settle()
        #expect(try home.b.all == saved)
    }

    @Test(arguments: ["", "/0/log"])
    func anEmptiedVaultStopsSyncUntilItIsSentAgain(part: String) throws {
        let home = try Home(Recipe(id: 1, photo: Blob(Data("photo".utf8))))
        try FileManager.default.removeItem(atPath: home.folder.path + part)
        try home.b.add(Recipe(id: 2))
        for device in [home.a, home.b] {
            #expect(syncFailure { try device.run() } == .emptied)
            #expect(try device.sync.status.failure?.kind == .emptied)
            #expect(try device.recipe(1) != nil)
        }
        try home.a.run(resending: true)
        try home.settle(with: home.newcomer())
        #expect(try home.a.all.map(\.id) == [1, 2])
        #expect(try home.b.sync.status.failure == nil)
    }

    @Test func aRolledBackVaultStopsTheDeviceWhoseChangesItLost() throws {
        let home = try Home(Recipe(id: 1))
        try home.a.add(Recipe(id: 2))
        try home.a.run()
        try FileManager.default.removeItem(at: #require(try home.log().last))
        #expect(syncFailure { try home.a.run() } == .emptied)
        try home.a.run(resending: true)
        try home.settle()
        #expect(try home.b.all.map(\.id) == [1, 2])
    }

    enum Harm: CaseIterable { case missing, torn, altered, swapped }

    @Test(arguments: Harm.allCases, ["log", "parts", "blobs"])
    func aHarmedFileIsWaitedForAndHealed(harm: Harm, folder: String) throws {
        let home = try Home()
        let before = try Set(home.allFiles())
        let long = (0..<400).map { _ in UUID().uuidString }.joined()
        try home.a.add(Recipe(id: 1, note: long, photo: Blob(Data("photo".utf8))), Recipe(id: 2))
        try home.a.run()
        let victim = try #require(try home.allFiles().first { !before.contains($0) && $0.path.contains("/\(folder)/") })
        try home.a.add(Recipe(id: 3))
        try home.a.run()
        var data = try Data(contentsOf: victim)
        switch harm {
        case .missing: break
        case .torn: data = data.prefix(data.count / 2)
        case .altered: data[data.count / 2] ^= 1
        case .swapped: data = try Data(contentsOf: #require(try home.log().last))
        }
        try harm == .missing ? FileManager.default.removeItem(at: victim) : data.write(to: victim)

        #expect(try home.b.run().warnings.joined().contains(harm == .missing ? "missing" : "torn or altered"))
        #expect(try home.b.all.isEmpty)
        try home.settle()
        #expect(try home.b.all.map(\.id) == [1, 2, 3])
        #expect(try home.b.run().warnings.isEmpty)
    }

    @Test func aRoundThatIsCutAtAnyRequestLosesNothing() throws {
        for count in 0... {
            let home = try Home(Recipe(id: 1), segmentsPerSnapshot: 2)
            try home.a.edit(1) { $0.photo = Blob(Data("first".utf8)) }
            try home.a.run()
            try home.b.add(
                Recipe(id: 2, note: String(repeating: "long ", count: 500), photo: Blob(Data("second".utf8))))
            home.b.line.reset(cuttingAfter: count)
            let failure = syncFailure { try home.b.run() }
            home.b.line.reset()
            try home.a.run()
            try home.settle()
            #expect(try home.a.all.map(\.id) == [1, 2])
            guard failure != nil else { return #expect(count > 10) }
        }
    }

    @Test func aDamagedRecordIsNeitherSentNorOverwrittenAndComesBackOnceDiscarded() throws {
        let home = try Home(Recipe(id: 1, name: "Soup"), Recipe(id: 2))
        try home.b.store.withWriter { try $0.connection.run("UPDATE records SET body = replace(body, 'Soup', 'Soap')") }
        try home.a.edit(1) { $0.note = "Freezes well" }
        for device in [home.a, home.b, home.a] { try device.run() }
        #expect(try home.a.recipe(1)?.name == "Soup")
        try home.b.store.check(recipes)
        let damaged = try #require(home.b.store.unreadableRecords.first)
        #expect(String(decoding: damaged.bytes, as: UTF8.self).contains("Soap"))
        try home.b.store.discard(damaged)
        try home.settle()
        #expect(try home.b.all == [Recipe(id: 1, name: "Soup", note: "Freezes well"), Recipe(id: 2)])
    }

    @Test func anOlderBuildGoesOnAndMergesOnceItIsUpdated() throws {
        let home = try Home(Recipe(id: 1, name: "Soup", note: "Old"), Recipe(id: 2), Recipe(id: 3))
        let migrations = [
            Migration(1) { migrator in
                try migrator.update("recipes") { $0.rename("note", to: "remark") }
                try migrator.removeAll(in: "recipes") { $0["id"] == 3 }
                try migrator.append(["id": 5, "title": "All"], id: 5, to: "books")
            }
        ]
        try home.b.edit(1) { $0.note = "New" }
        try home.a.edit(1) { $0.name = "Leek soup" }
        let updated = try Device(in: home.a.scratch, migrations: migrations)
        try updated.run()
        #expect(try home.b.run().warnings.joined().contains("later version"))
        #expect(try home.b.recipe(1)?.name == "Soup")

        try settle([updated, Device(in: home.b.scratch, migrations: migrations)])
        let dump = try updated.store.dumpedRecords()
        #expect(dump.count == 3)
        #expect(dump[1].contains(#""name":"Leek soup""#) && dump[1].contains(#""remark":"New""#))
    }

    @Test func aFirstFileIsMendedIfItIsTornAndLeftIfItIsNewer() throws {
        let home = try Home(Recipe(id: 1))
        let marker = home.folder.appending(path: "vault")
        try Data(contentsOf: marker).prefix(20).write(to: marker)
        try home.a.run()
        try home.settle(with: home.newcomer())
        let newer = Data(#"{"format":2}"#.utf8)
        try newer.write(to: marker)
        for isResending in [false, true] { #expect(syncFailure { try home.a.run(resending: isResending) } == .newer) }
        #expect(try Data(contentsOf: marker) == newer)
    }

    @Test func thePlaceAndTheKeyAreChecked() throws {
        let home = try Home(Recipe(id: 1))
        let other = try Device()
        #expect(syncFailure { try other.setup.create(at: .folder(home.folder)) } == .otherVault)
        #expect(syncFailure { try home.a.setup.create(at: .folder(home.scratch["second"])) } == .misuse)
        let wrongKey = Invitation(place: .folder(home.folder), key: .random(count: 32))
        #expect(syncFailure { try other.setup.join(wrongKey) { _, _ in } } == .otherVault)
        var elsewhere = try home.a.sync.invitation
        elsewhere.place = .folder(home.scratch["elsewhere"])
        #expect(syncFailure { try other.setup.join(elsewhere) { _, _ in } } == .invalid)
        let plain = VaultPlace.webDAV(try #require(URL(string: "http://example.invalid/dav")))
        #expect(syncFailure { try other.setup.create(at: plain) } == .insecure)
        #expect(try other.setup.resume() == nil)
        #expect(try !other.store.isSyncing())
    }
}
