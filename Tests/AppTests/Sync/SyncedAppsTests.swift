import Cards
import Checklists
import Expenses
import Foundation
import Household
import HouseholdSync
import Interchange
import KeepsakeApps
import KeepsakeStore
import KeepsakeSync
import TestSupport
import Testing
import Workouts

/// Two computers on one vault in a folder.
struct TwoComputers {
    let (first, second): (Home, Home)

    var a: HouseholdModel { first.laptop }
    var b: HouseholdModel { second.laptop }

    init(_ first: Home? = nil, _ second: Home? = nil) throws {
        self.first = try first ?? Home()
        self.second = try second ?? Home()
        _ = try HouseholdSync(a).create(at: .folder(self.first.scratch["vault"]), name: "Desk")
        _ = try HouseholdSync(b).join(HouseholdSync(a).invitation(), name: "Laptop", isPreview: false)
        try settle()
    }

    func settle(sourceLocation: SourceLocation = #_sourceLocation) throws {
        for household in [a, b, a, b, a] { _ = try HouseholdSync(household).run() }
        #expect(try first.store.dumpedRecords() == second.store.dumpedRecords(), sourceLocation: sourceLocation)
        #expect(try first.brokenRules() == [], sourceLocation: sourceLocation)
        #expect(try a.problems().isEmpty, sourceLocation: sourceLocation)
    }
}

struct SyncedAppsTests {
    @Test func deletedContainersComeBackForWhatWasAddedToThem() throws {
        let two = try TwoComputers()
        let list = try two.a.checklists.createList("Trip")
        let exercise = try two.a.workouts.addExercise("Row")
        let card = try two.a.cards.create()
        try two.settle()
        try two.a.checklists.deleteList(list.id)
        try two.a.workouts.deleteExercise(exercise.id)
        try two.a.cards.delete(card.id)
        try two.a.store.whole.eraseHistory()
        try two.b.checklists.add("Tent", to: .list(list.id))
        try two.b.workouts.log(EntryInput(exercise: "Row"))
        try two.b.cards.addText("Hello", to: card.id)
        _ = try HouseholdSync(two.b).run()
        #expect(try HouseholdSync(two.a).run().repairs.count == 3)
        try two.settle()
        #expect(try two.first.all(ChecklistStorage.lists) == [list])
        #expect(try two.a.workouts.exercises().contains(exercise))
        #expect(try two.first.all(CardStorage.cards) == [card.card])
    }

    @Test func twoItemsThatWerePutUnderEachOtherEndUpInOneLevel() throws {
        let two = try TwoComputers()
        let ids = try ["Milk", "Eggs"].map { try two.a.checklists.add($0).id }
        try two.settle()
        try two.a.checklists.edit(ids[0]) { $0.parentID = ids[1] }
        try two.b.checklists.edit(ids[1]) { $0.parentID = ids[0] }
        try two.settle()
        #expect(try two.a.itemNames().sorted() == ["Eggs", "Milk"])
    }

    @Test func namesakesBecomeOne() throws {
        let two = try TwoComputers()
        for (household, word, category) in [(two.a, "Milk", "Pets"), (two.b, "Eggs", "PETS")] {
            try household.checklists.add(word)
            try household.workouts.editExercise(household.workouts.addExercise("Row").id) { $0.cue = word }
            _ = try household.expenses.add(typed: ["name": word, "amount": "1", "category": category])
        }
        try two.settle()
        #expect(try two.a.listNames() == ["To do"])
        #expect(try two.a.itemNames().sorted() == ["Eggs", "Milk"])
        let cues = try two.first.all(WorkoutStorage.exercises).filter { $0.name == "Row" }.map(\.cue)
        #expect([["Milk / Eggs"], ["Eggs / Milk"]].contains(cues))
        #expect(try Set(two.first.all(ExpenseStorage.expenses).map(\.category)).count == 1)
        #expect(try two.a.conflicts().isEmpty)
    }

    @Test func aRepeatThatIsTickedOnBothAdvancesOnce() throws {
        let two = try TwoComputers()
        let item = try two.a.checklists.add("Bins today every week", understanding: true)
        try two.settle()
        for household in [two.a, two.b] { try household.checklists.setChecked(item.id, to: true) }
        try two.settle()
        #expect(try two.a.checklists.item(item.id).due == Day("2026-03-25"))
        #expect(try two.a.conflicts().isEmpty)
    }

    @Test func builtInsAndSettingsThatBothChangeFirstMergeByField() throws {
        let two = try TwoComputers()
        let (squat, routine) = (Exercise.builtIn[0], Routine.builtIn)
        try two.a.workouts.editExercise(squat.id) { $0.cue = "Knees out" }
        try two.b.workouts.editExercise(squat.id) { $0.rating = 4 }
        try two.a.workouts.removeStep(routine.steps[0].id, of: routine.id)
        try two.b.workouts.editStep(routine.steps[1].id, of: routine.id) { $0.seconds = 45 }
        try two.a.expenses.setBudget("400", for: "Groceries")
        try two.a.expenses.deleteCategory("Fun")
        try two.b.expenses.addRule("Baker", category: "Groceries")
        try two.b.expenses.addType("Club")
        try two.settle()
        #expect(try two.a.workouts.exercises().map(\.name) == Exercise.builtIn.map(\.name))
        #expect(try two.a.workouts.exercises().first.map { "\($0.cue) \($0.rating)" } == "Knees out 4")
        #expect(try two.a.workouts.routine(routine.id).steps.map(\.seconds) == [45, 30, 30])
        let setup = try two.a.expenses.setup()
        #expect((setup.categories.count, setup.rules.count, setup.types.last) == (8, 1, "Club"))
        #expect(setup.categories[0].budget?.minorUnits == 40000)
        #expect(try two.a.conflicts().isEmpty)
    }

    @Test func aCategoryThatWasRenamedElsewhereIsAdoptedAgain() throws {
        let two = try TwoComputers()
        try two.a.expenses.renameCategory("Fun", to: "Leisure")
        _ = try two.b.expenses.add(typed: ["name": "Cinema", "amount": "9", "category": "Fun"])
        try two.settle()
        #expect(try Set(two.a.expenses.setup().categories.map(\.name)).isSuperset(of: ["Fun", "Leisure"]))
    }

    @Test func conflictsAreToldInTheAppsWords() throws {
        let two = try TwoComputers()
        let item = try two.a.checklists.add("Bins today", understanding: true)
        let expense = try two.a.expenses.add(typed: ["name": "Lunch", "amount": "5"])
        try two.settle()
        for (household, days, units) in [(two.a, 1, Int64(600)), (two.b, 2, 700)] {
            Thread.sleep(forTimeInterval: 0.002)
            try household.checklists.edit(item.id) { $0.due = $0.due?.adding(days: days) }
            try household.expenses.edit(expense.id) { $0.amount.minorUnits = units }
        }
        try two.settle()
        let told = try two.a.conflicts().flatMap { conflict in
            conflict.sides.map { "\(conflict.heading) \($0.label) \($0.kept) \($0.other)" }
        }
        #expect(
            told.sorted() == [
                "Expense “Lunch” of 2026-03-18 Amount $7.00 $6.00", "Item “Bins” Due 2026-03-20 2026-03-19",
            ])
    }

    @Test func aValueThatWouldBreakARuleIsRefusedInWords() throws {
        let two = try TwoComputers()
        let list = try two.a.checklists.createList("Trip")
        try two.settle()
        try two.a.checklists.editList(list.id) { $0.name = "Rome" }
        try two.b.checklists.editList(list.id) { $0.name = "Oslo" }
        try two.settle()
        let conflict = try #require(try two.a.conflicts().first)
        try two.a.checklists.createList(conflict.other)
        let refused = refusal { try two.a.settleConflict(conflict.id.uuidString, .useOther) }
        #expect(refused?.description.contains("two lists of one name") == true)
        #expect(try two.a.conflicts().count == 1)
    }

    @Test func aConflictIsAsPrivateAsItsRecord() throws {
        let couple = try Couple()
        let two = try TwoComputers(couple.home)
        let list = try couple.member.addPrivateList("Gifts", "Scarf")
        try two.settle()
        let item = try #require(try two.first.all(ChecklistStorage.items).first)
        try couple.member.checklists.edit(item.id) { $0.name = "Red scarf" }
        try two.b.acting(as: couple.member.id).checklists.edit(item.id) { $0.name = "Blue scarf" }
        try two.settle()
        let id = try #require(try couple.member.conflicts().first).id
        for isDeleted in [false, true] {
            if isDeleted { try couple.member.checklists.deleteList(list.id) }
            #expect(try couple.owner.conflicts().isEmpty)
            #expect(refusal { try couple.owner.settleConflict(id.uuidString, .keep) }?.kind == .notFound)
            #expect(try couple.owner.keepAllConflicts() == 0)
            try two.settle()
            #expect(try couple.owner.conflicts().isEmpty)
            #expect(try couple.member.conflicts().count == 1)
        }
        #expect(refusal { try HouseholdSync(couple.member).invitation() }?.kind == .forbidden)
    }

    @Test func aMembersPagesHearOfTheirSetsFromAnotherComputer() throws {
        let couple = try Couple()
        let two = try TwoComputers(couple.home)
        let step = try two.first.store.lastStep()
        try two.b.acting(as: couple.member.id).workouts.log(EntryInput(exercise: "Squat"))
        try two.settle()
        #expect(try couple.member.store.lists(changedAfter: step)?.contains("workout-entries") == true)
    }

    @Test func storesOfDifferentFirstPeopleAreNotJoined() throws {
        let (first, second) = try (Home(), Home())
        try first.laptop.people.add("Me")
        try second.laptop.people.add("Partner")
        let before = try second.store.dumpedRecords()
        #expect(refusal { try TwoComputers(first, second) }?.description.contains("different first people") == true)
        #expect(try second.store.dumpedRecords() == before)
        #expect(try HouseholdSync(second.laptop).status() == nil)
    }

    @Test func firstPeopleWhoAreAddedApartAreNotJoinedButRenamesAre() throws {
        let two = try TwoComputers()
        try two.a.people.add("Me")
        try two.a.addPrivateList("Diary")
        try two.b.people.add("Partner")
        #expect(refusal { try two.settle() }?.description.contains("different first people") == true)
        #expect(try two.b.listNames().isEmpty)
        try two.b.people.edit(two.b.id) { $0.name = "Me" }
        try two.settle()
        try two.a.people.edit(two.a.id) { $0.name = "Owner" }
        try two.b.people.edit(two.b.id) { $0.name = "First" }
        try two.settle()
        #expect(try two.a.conflicts().count == 1)
    }

    @Test func anItemThatWasMovedToAPrivateListStaysThere() throws {
        let couple = try Couple()
        let two = try TwoComputers(couple.home)
        let item = try couple.owner.checklists.add("Present")
        let gifts = try couple.owner.addPrivateList("Gifts")
        try two.settle()
        try couple.owner.checklists.edit(item.id) { ($0.listID, $0.note) = (gifts.id, "A ring") }
        Thread.sleep(forTimeInterval: 0.002)
        let member = two.b.acting(as: couple.member.id)
        try member.checklists.edit(item.id) {
            $0.sectionID = try member.checklists.sectionID(named: "Soon", in: $0.listID)
        }
        for household in [two.a, two.b] { _ = try HouseholdSync(household).run() }
        #expect(try member.itemNames().isEmpty && member.conflicts().isEmpty)
        try two.settle()
        #expect(try couple.owner.checklists.item(item.id).listID == gifts.id)
    }

    @Test func privateRecordsOfNobodyDoNotGoToOneOfSeveralPeople() throws {
        let (couple, joiner) = try (Couple(), Home())
        try joiner.laptop.addPrivateList("Surprise", "A ring")
        #expect(refusal { try TwoComputers(couple.home, joiner) }?.description.contains("those of “Me”") == true)
        try joiner.laptop.people.add("Me")
        _ = try HouseholdSync(joiner.laptop).join(HouseholdSync(couple.owner).invitation(), name: nil, isPreview: false)
        #expect(try joiner.laptop.people.all().count == 2)
    }

    @Test func aMergeIsNeitherUndoneNorOfferedForThat() throws {
        let two = try TwoComputers()
        let item = try two.a.checklists.add("Flour")
        try two.settle()
        try two.b.checklists.edit(item.id) { $0.note = "Two bags" }
        try two.b.checklists.add("Dentist")
        try two.settle()
        #expect(refusal { try two.a.undo() }?.description.contains("another computer") == true)
        #expect(refusal { try two.a.undo(step: two.first.store.lastStep()) }?.kind == .conflict)
        #expect(try two.a.itemNames() == ["Flour", "Dentist"])
    }

    @Test func oneComputerRingsForAPersonUntilItLetsGo() throws {
        let two = try TwoComputers()
        let (first, second) = (HouseholdSync(two.a), HouseholdSync(two.b))
        let ringers = { try [first, second].map { try $0.otherRingingComputer() == nil } }
        for sync in [first, second] { try sync.offerToRing(for: [two.a.id]) }
        try two.settle()
        #expect(try ringers().count { $0 } == 1)
        try first.ringFromHere()
        try two.settle()
        #expect(try ringers() == [true, false])
        #expect(try two.a.nextUndo() == nil)
        try first.offerToRing(for: [])
        try two.settle()
        #expect(try ringers()[1])
        try first.ringFromHere()
        _ = try first.leave()
        _ = try second.run()
        #expect(try ringers()[1])
    }
}
