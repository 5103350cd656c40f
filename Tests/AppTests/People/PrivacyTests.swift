import Cards
import Checklists
import Foundation
import Household
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Testing
import Workouts

struct PrivacyTests {
    let couple: Couple
    var owner: HouseholdModel { couple.owner }
    var member: HouseholdModel { couple.member }

    init() throws { couple = try Couple() }

    @Test func aPrivateListMayHaveTheNameOfAnyOther() throws {
        let mine = try owner.addPrivateList("Gifts")
        try member.addPrivateList("gifts")
        let shared = try member.checklists.createList("Gifts")
        #expect(try owner.checklists.add("Scarf", to: .named("GIFTS")).listID == mine.id)
        #expect(try member.itemNames() == [])
        #expect(refusal { try owner.addPrivateList("GIFTS") }?.kind == .conflict)
        #expect(refusal { try owner.checklists.editList(mine.id) { $0.isPrivate = false } }?.kind == .conflict)
        #expect(try member.checklists.list(named: "Gifts").isPrivate)
        #expect(try member.checklists.duplicateList(shared.id).name == "Gifts copy")
        #expect(try owner.checklists.duplicateList(mine.id).isPrivate)
        #expect(try owner.repair() == [])
    }

    @Test func onlyItsMakerMakesItPrivate() throws {
        let list = try owner.checklists.createList("Groceries")
        let card = try member.cards.create()
        #expect(refusal { try member.checklists.editList(list.id) { $0.isPrivate = true } }?.kind == .forbidden)
        #expect(refusal { try owner.cards.edit(card.id) { $0.isPrivate = true } }?.kind == .forbidden)
        try owner.cards.edit(owner.cards.duplicate(card.id).id) { $0.isPrivate = true }
        #expect(try member.cards.designs().records.map(\.id) == [card.id])
    }

    @Test func aListTakesItsPastAlongAndLeavesItsPrivatePastBehind() throws {
        try member.checklists.add("Bins", to: .named("Chores"))
        let list = try owner.checklists.createList("Party")
        try member.checklists.delete(member.checklists.add("Balloons", to: .list(list.id)).id)
        let step = try #require(try member.nextUndo())
        let held = member.checklists.items(in: list.id)
        try owner.checklists.editList(list.id) { $0.isPrivate = true }
        let cake = try owner.checklists.add("Surprise cake", to: .list(list.id))
        try owner.checklists.edit(cake.id) { $0.name = "Cake" }

        #expect(try held.count() == 0)
        #expect(try member.steps().first == "Added “Bins”")
        #expect(try member.nextUndo()?.name == "Added “Bins”")
        #expect(storeFailure { try member.undo(step: step.id) } == .notFound)

        try owner.checklists.editList(list.id) { $0.isPrivate = false }
        try owner.checklists.setChecked(cake.id, to: true)
        #expect(try held.all().map(\.name) == ["Cake"])
        #expect(try member.steps().prefix(2) == ["Ticked “Cake”", "Added “Bins”"])
    }

    @Test func theUndoOfAHiddenStepIsHiddenToo() throws {
        let list = try owner.addPrivateList("Ring")
        try owner.checklists.editList(list.id) { $0.hidesDone = true }
        let step = try owner.history(limit: 1)[0].step
        try owner.checklists.editList(list.id) { $0.name = "Trip" }
        try owner.checklists.editList(list.id) { $0.isPrivate = false }
        try owner.undo(step: step)
        #expect(try !member.steps().joined().contains("Ring"))
    }

    @Test func anUndoThatFindsNothingLeftToDoIsHiddenWithItsStep() throws {
        let list = try owner.addPrivateList("Gifts")
        let ring = try owner.checklists.add("Ring", to: .list(list.id))
        try couple.home.phone.checklists.delete(ring.id)
        try owner.undo()
        #expect(try owner.steps().first == "Undone: Added “Ring”")
        #expect(try !member.steps().joined().contains("Ring"))
    }

    @Test func anUndoThatFindsOnlySharedRecordsLeftIsHiddenWithItsStep() throws {
        let entry = try owner.workouts.log(EntryInput(exercise: "Sled push"))
        try couple.home.phone.workouts.delete(entry.id)
        try owner.undo()
        #expect(try owner.steps().first == "Undone: Logged “Sled push”")
        #expect(try !member.steps().joined().contains("Logged"))
    }

    @Test func aListTakesAlongAnothersUndoThatChangedNothing() throws {
        let list = try owner.checklists.createList("Party")
        try owner.checklists.delete(member.checklists.add("Balloons", to: .list(list.id)).id)
        try member.undo()
        #expect(try member.steps().first == "Undone: Added “Balloons”")
        try owner.checklists.editList(list.id) { $0.isPrivate = true }
        #expect(try !member.steps().joined().contains("Balloons"))
    }

    @Test func aRefusedUndoDoesNotNameAHiddenStep() throws {
        let exercise = try member.workouts.addExercise("Row")
        try owner.workouts.log(EntryInput(exercise: "Row"))
        let refused = try #require(refusal { try member.undo() })
        #expect(!refused.description.contains("Logged") && !refused.description.contains("In the way"))
        #expect(refusal { try member.workouts.deleteExercise(exercise.id) }?.kind == .conflict)
    }

    @Test func anActionThatForgetsToLookCannotChangeWhatIsHidden() throws {
        let list = try owner.addPrivateList("Gifts", "Scarf")
        let item = try owner.checklists.items(in: list.id).all()[0]
        var planted = ChecklistItem("Planted")
        planted.listID = list.id
        let careless: [(StoreTransaction) throws -> Void] = [
            { try $0.remove(item.id, from: ChecklistStorage.items) },
            { try $0.insert(planted, into: ChecklistStorage.items) },
            { try $0.update(list.id, in: ChecklistStorage.lists) { $0.isPrivate = false } },
        ]
        for change in careless { #expect(refusal { try member.store.transaction(nil, change) }?.kind == .forbidden) }
        #expect(try member.store.query(ChecklistStorage.items).count() == 0)
        #expect(refusal { try member.store.totals(ChecklistStorage.items, by: RecordIndex("name") { $0.name }) } != nil)
    }

    @Test func hiddenRecordsDoNotUseUpASearchOrShareAnIDsStart() throws {
        let seen = try member.checklists.add(
            "Tea", id: try #require(UUID(uuidString: "AAAA0000-0000-0000-0000-000000000000")))
        let list = try owner.addPrivateList("Gifts")
        for digit in 1...6 {
            let id = try #require(UUID(uuidString: "AAA\(digit)0000-0000-0000-0000-000000000000"))
            try owner.checklists.add("Teapot", to: .list(list.id), id: id)
        }
        #expect(try member.search("tea", limit: 1).map(\.id) == [seen.id])
        #expect(try member.checklists.itemID(startingWith: "aa") == seen.id)
    }

    /// Whatever three people do, a name that was only ever typed into one's private list shows to no other.
    @Test(arguments: 0..<3 * effort)
    func randomActionsLeakNothing(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let people = [owner, member, owner.acting(as: try owner.people.add("Guest").id)]
        let ownerOnPhone = couple.home.phone
        // Or the owner's undo would reach back to the people.
        try couple.home.store.eraseHistory()
        var everSeen: [Person.ID: Set<String>] = [:]
        for turn in 0..<150 {
            do {
                try act(as: random.pick(people + [ownerOnPhone]), naming: "w\(turn)w", random: &random)
            } catch is Refusal {}
            for person in people {
                let lists = try couple.home.all(ChecklistStorage.lists).filter {
                    ($0.privateTo ?? person.id) == person.id
                }
                let items = try couple.home.all(ChecklistStorage.items).filter { lists.map(\.id).contains($0.listID) }
                let names = Set(lists.map(\.name) + items.map(\.name))
                try #require(Set(person.listNames() + person.itemNames()) == names, "after turn \(turn)")
                everSeen[person.id, default: []].formUnion(names)
                let told = try person.steps().joined().matches(of: /w\d+w/).map { String($0.output) }
                try #require(Set(told).isSubset(of: everSeen[person.id] ?? []), "after turn \(turn)")
                let all =
                    try couple.home.all(ChecklistStorage.lists).map(\.name)
                    + couple.home.all(ChecklistStorage.items).map(\.name)
                try #require(Set(told).isDisjoint(with: Set(all).subtracting(names)), "after turn \(turn)")
            }
        }
        #expect(try owner.check().isSound)
    }

    private func act(as person: HouseholdModel, naming name: String, random: inout SeededRandom) throws {
        let model = person.checklists
        let lists = try model.lists().map(\.id)
        let items = try lists.flatMap { try model.items(in: $0).ids() }
        let list = lists.isEmpty ? UUID() : random.pick(lists)
        let item = items.isEmpty ? UUID() : random.pick(items)
        switch random.below(14) {
        case 0, 1: try model.createList(name) { $0.isPrivate = random.below(2) == 0 }
        case 2..<6: try model.add(name, to: .list(list))
        case 6, 7: try model.editList(list) { $0.isPrivate.toggle() }
        case 8: try model.edit(item) { $0.name = name }
        case 9: try model.edit(item) { $0.listID = list }
        case 10: try model.delete(item)
        case 11: try model.deleteList(list)
        case 12: try person.undo()
        default: try person.redo()
        }
    }
}
