import Expenses
import Foundation
import Household
import HouseholdSync
import KeepsakeApps
import KeepsakeStore
import KeepsakeSync
import TestSupport
import Testing

struct SealedBackupTests {
    private static let passphrase = "correct horse"

    /// Its backup is several chunks long.
    private func largeHome() throws -> Home {
        let home = try Home()
        let expense = try home.laptop.expenses.add(typed: ["name": "Secret lunch", "amount": "5"])
        try home.laptop.expenses.attach(Data("%PDF-".utf8) + Data(count: 2_200_000), named: "Bill", to: expense.id)
        return home
    }

    private func records(in sealed: URL, passphrase: String = passphrase) throws -> [String] {
        try SealedBackup.withBackup(in: sealed, passphrase: passphrase, beside: sealed) {
            try Store(at: $0).dumpedRecords()
        }
    }

    @Test func onlyItsPassphraseOpensItAndOnlyWhole() throws {
        let home = try largeHome()
        let sealed = home.scratch["sealed"]
        try SealedBackup.write(home.store, to: sealed, with: SealedBackup.newKey(from: Self.passphrase))
        let data = try Data(contentsOf: sealed)
        #expect(data.range(of: Data("Secret lunch".utf8)) == nil)
        #expect(try records(in: sealed) == home.store.dumpedRecords())
        #expect(
            refusal { try records(in: sealed, passphrase: "wrong horse") }?.description.contains("passphrase") == true)

        let wholeChunks = 18 + 32 + 2 * (1 << 20 + 28)
        try data.prefix(wholeChunks).write(to: sealed)
        #expect(refusal { try records(in: sealed) }?.description.contains("cut short") == true)
        let names = try FileManager.default.contentsOfDirectory(atPath: home.scratch.folder.path)
        #expect(!names.contains { $0.hasSuffix(".tmp") })
    }

    @Test func dailyBackupsGoToAPlaceInPiecesAndTheOldestGo() throws {
        let home = try largeHome()
        let place = VaultPlace.folder(home.scratch["elsewhere"])
        var offsite = OffsiteBackups(ofStoreAt: home.scratch.storeURL)
        offsite.pieceSize = 1 << 20
        let first = try #require(Day("2026-03-01"))
        try offsite.start(at: place, passphrase: Self.passphrase, from: home.store, on: first)
        let shelf = try BackupShelf(at: place)
        try shelf.fetch(#require(try shelf.entries().first), to: home.scratch["fetched"])
        #expect(try records(in: home.scratch["fetched"]) == home.store.dumpedRecords())

        let small = try Store.inMemory()
        for days in [0] + Array(1...15) {
            try Backups(ofStoreAt: home.scratch.storeURL).makeDaily(
                of: small, on: first.adding(days: days), again: true)
            try offsite.send()
        }
        #expect(try shelf.entries().map(\.day) == (2...15).reversed().map(first.adding(days:)))
        #expect(try FileManager.default.contentsOfDirectory(atPath: home.scratch["elsewhere"].path).count == 14)
        #expect(try offsite.status().lastDay == first.adding(days: 15))
    }
}
