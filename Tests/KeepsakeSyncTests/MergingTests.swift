import Foundation
import KeepsakeStore
import KeepsakeSync
import TestSupport
import Testing

struct MergingTests {
    @Test func editsOfDifferentFieldsBothWin() throws {
        let home = try Home(Recipe(id: 1, name: "Soup"))
        try home.a.edit(1) { $0.name = "Leek soup" }
        try home.b.edit(1) { $0.note = "Freezes well" }
        try home.settle()
        #expect(try home.a.all == [Recipe(id: 1, name: "Leek soup", note: "Freezes well")])
        #expect(try home.a.store.conflicts().isEmpty)
    }

    @Test(arguments: [SyncConflict.Resolution.keep, .useOther])
    func aLoserIsKeptUntilItIsSettledOnAnyDevice(resolution: SyncConflict.Resolution) throws {
        let home = try Home(Recipe(id: 1, name: "Soup"))
        try home.a.edit(1) { $0.name = "Leek soup" }
        try home.b.edit(1) { $0.name = "Pea soup" }
        try home.settle()
        try home.a.edit(1) { $0.note = "Later" }
        try home.settle()
        let conflicts = try home.b.store.conflicts()
        #expect(conflicts.map(\.fields) == [["name"]])
        let conflict = try #require(conflicts.first)
        #expect((conflict.kept, conflict.other) == ("Pea soup", "Leek soup"))
        #expect(conflict.otherRecord(in: recipes) == Recipe(id: 1, name: "Leek soup", note: "Later"))

        try home.b.store.resolve(conflict, resolution)
        try home.settle(with: home.newcomer())
        #expect(try home.a.recipe(1)?.name == (resolution == .keep ? "Pea soup" : "Leek soup"))
        #expect(try home.a.store.conflicts().isEmpty)
        #expect(storeFailure { try home.a.store.resolve(conflict, .keep) } == .notFound)

        try home.b.store.undo()
        try home.settle()
        #expect(try home.a.store.conflicts().map(\.other) == ["Leek soup"])
    }

    @Test func equalEditsAndEditsInTurnAreNoConflict() throws {
        let home = try Home(Recipe(id: 1, name: "Soup"))
        for device in [home.a, home.b] { try device.edit(1) { $0.name = "Leek soup" } }
        try home.settle()
        try home.a.edit(1) { $0.name = "Pea soup" }
        try home.settle()
        #expect(try home.b.recipe(1)?.name == "Pea soup")
        #expect(try home.b.store.conflicts().isEmpty)
    }

    @Test func anEditBeatsADeletionButAMoveDoesNot() throws {
        let home = try Home(Recipe(id: 1, name: "Soup"), Recipe(id: 2, name: "Bread"), Recipe(id: 3, name: "Pie"))
        try home.b.edit(1) { $0.note = "Keep this" }
        try home.b.store.transaction { try $0.move(3, in: recipes, to: .first) }
        try home.a.remove(1)
        try home.a.remove(3)
        try home.settle()
        #expect(try home.a.all == [Recipe(id: 1, name: "Soup", note: "Keep this"), Recipe(id: 2, name: "Bread")])
        let notice = try #require(try home.a.store.conflicts().first)
        #expect(notice.isDeletion)
        try home.a.store.resolve(notice, .useOther)
        try home.settle()
        #expect(try home.b.all.map(\.id) == [2])
    }

    @Test func fieldsThatBelongTogetherAreNeverMixed() throws {
        let home = try Home(Recipe(id: 1, amount: 500))
        try home.a.edit(1) { ($0.amount, $0.unit) = (1, "kg") }
        try home.b.edit(1) { $0.amount = 750 }
        try home.settle()
        #expect(try home.a.recipe(1) == Recipe(id: 1, amount: 750, unit: "g"))
        #expect(try home.a.store.conflicts().map(\.other) == [["amount": 1, "unit": "kg"]])
    }

    @Test func arraysMergeByValueOrByKey() throws {
        let steps = ["Chop", "Fry", "Boil", "Serve"].enumerated().map { Recipe.Step(id: $0, text: $1) }
        let home = try Home(Recipe(id: 1, tags: ["quick", "winter"], steps: steps))
        try home.a.edit(1) { recipe in
            recipe.tags = ["winter", "vegan"]
            recipe.steps.swapAt(0, 1)
            recipe.steps.removeLast()
        }
        try home.b.edit(1) { recipe in
            recipe.tags.append("cheap")
            recipe.steps[3].text = "Serve hot"
            recipe.steps.insert(Recipe.Step(id: 9, text: "Salt"), at: 3)
        }
        try home.settle()
        #expect(try home.a.recipe(1)?.tags.sorted() == ["cheap", "vegan", "winter"])
        #expect(try home.a.recipe(1)?.steps.map(\.text) == ["Fry", "Chop", "Boil", "Salt", "Serve hot"])
        #expect(try home.a.store.conflicts().isEmpty)
    }

    @Test func aSettingThatBothChangeFirstMergesFromItsDefault() throws {
        let home = try Home()
        try home.a.store.change(preferences) { $0.serves = 4 }
        try home.b.store.change(preferences) { $0.isMetric = false }
        try home.settle()
        #expect(try home.a.store.value(of: preferences) == Preferences(serves: 4, isMetric: false))
        #expect(try home.a.store.conflicts().isEmpty)
    }

    @Test func pastesDoNotInterleave() throws {
        let home = try Home(Recipe(id: 1), Recipe(id: 2))
        for id in 10...14 { try home.a.add(Recipe(id: id), at: .before(2)) }
        for id in 20...24 { try home.b.add(Recipe(id: id), at: .before(2)) }
        try home.settle()
        let (ours, theirs) = (Array(10...14), Array(20...24))
        #expect([[1] + ours + theirs + [2], [1] + theirs + ours + [2]].contains(try home.a.all.map(\.id)))
    }

    @Test func respacingSendsOnlyTheNewRecord() throws {
        let home = try Home(Recipe(id: 1), Recipe(id: 2))
        for id in 10..<50 {
            try home.a.add(Recipe(id: id), at: .after(1))
            #expect(try home.a.run().sentCount == 1)
        }
        try home.settle()
    }

    @Test func whatRecordsBelongToComesBack() throws {
        let home = try Home()
        try home.a.store.transaction { try $0.insert(Book(id: 7, title: "Winter"), into: books) }
        try home.a.add(Recipe(id: 1, bookID: 7))
        try home.settle()
        try home.a.store.transaction { try $0.remove(7, from: books) }
        try home.b.add(Recipe(id: 2, bookID: 7))
        try home.settle()
        #expect(try home.a.store.query(books).all() == [Book(id: 7, title: "Winter")])
        #expect(try home.a.all.map(\.id) == [2])
    }

    @Test func aRepairRunsInTheMergeAndABrokenRuleNeverStopsIt() throws {
        let home = try Home()
        let unique = books.unique(\.title)
        try home.a.store.transaction { try $0.insert(Book(id: 1, title: "Winter"), into: unique) }
        try home.b.store.transaction { try $0.insert(Book(id: 2, title: "Winter"), into: unique) }
        try home.a.run()
        try home.b.run()
        #expect(try home.b.store.violations(in: unique).count == 1)
        _ = try home.a.sync.runRound { transaction, changed in
            for id in changed.violations.compactMap({ $0.id(in: unique) }) {
                try transaction.update(id, in: unique) { $0.title += " 2" }
            }
        }
        try home.settle()
        #expect(try home.b.store.query(books).all().map(\.title).sorted() == ["Winter", "Winter 2"])
    }

    @Test func undoPassesOverAMergeAndSyncsAsAnEdit() throws {
        let home = try Home(Recipe(id: 1, name: "Soup"))
        try home.a.edit(1) { $0.name = "Leek soup" }
        try home.b.edit(1) { $0.note = "Freezes well" }
        try home.settle()
        #expect(try home.a.store.history().first?.device == "sync")
        try home.a.store.undo()
        try home.settle()
        #expect(try home.b.all == [Recipe(id: 1, name: "Soup", note: "Freezes well")])
    }

    @Test func aLosingPhotoKeepsItsBytes() throws {
        let home = try Home(Recipe(id: 1))
        let (first, second) = (Data("first photo".utf8), Data("second photo".utf8))
        try home.a.edit(1) { $0.photo = Blob(first) }
        try home.b.edit(1) { $0.photo = Blob(second) }
        try home.settle()
        try home.a.store.eraseHistory()
        let conflict = try #require(try home.a.store.conflicts().first)
        try home.a.store.resolve(conflict, .useOther)
        try home.settle()
        #expect(try home.b.store.data(of: #require(try home.b.recipe(1)?.photo)) == first)
    }

    @Test func joiningWithDataJoinsEqualRecordsAndShowsDifferences() throws {
        let home = try Home(Recipe(id: 1, name: "Soup"), Recipe(id: 2, name: "Bread"))
        let joiner = try Device()
        try joiner.add(Recipe(id: 1, name: "Soup"), Recipe(id: 2, name: "Rye bread"), Recipe(id: 3, name: "Pie"))
        let before = try (joiner.store.dumpedRecords(), home.allFiles())
        let preview = try joiner.setup.preview(home.a.sync.invitation) { _, _ in }
        #expect(preview.newConflictCount == 1)
        #expect(try (joiner.store.dumpedRecords(), home.allFiles()) == before)
        #expect(try joiner.setup.resume() == nil)

        let backup = try #require(try joiner.setup.join(home.a.sync.invitation) { _, _ in }.backup)
        #expect(try Store(at: backup).dumpedRecords() == before.0)
        try home.settle(with: joiner)
        #expect(try home.b.all.map(\.id).sorted() == [1, 2, 3])
        let conflict = try #require(try home.b.store.conflicts().first)
        #expect(Set([conflict.kept, conflict.other]) == ["Bread", "Rye bread"])
    }

    @Test func whatBothImportCountsOnceAndItsEditsMerge() throws {
        let home = try Home()
        for device in [home.a, home.b] {
            try device.store.merge {
                try $0.insert(contentsOf: [Recipe(id: 1, name: "Soup"), Recipe(id: 2)], into: recipes)
            }
        }
        try home.a.edit(1) { $0.name = "Leek soup" }
        try home.b.edit(1) { $0.note = "Freezes well" }
        try home.settle()
        #expect(try home.a.all == [Recipe(id: 1, name: "Leek soup", note: "Freezes well"), Recipe(id: 2)])
        #expect(try home.a.store.conflicts().isEmpty)
    }

    @Test func aRuleForAFieldThatIsStoredUnderAnotherNameIsRefused() async throws {
        struct Renamed: Codable, Identifiable {
            enum CodingKeys: String, CodingKey {
                case id
                case tags = "labels"
            }

            var id = 0
            var tags: [String] = []
        }
        let (scratch, store) = try (Scratch(), Store.inMemory())
        let list = ListDefinition("renamed", defaults: Renamed()).merging(elementsOf: \.tags)
        let error = await #expect(throws: StoreError.self) {
            try await Sync.create(store, at: .folder(scratch["vault"]), lists: [list])
        }
        #expect(error?.kind == .invalidModel)
    }
}
