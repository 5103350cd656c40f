import Cards
import Checklists
import Expenses
import Foundation
import Household
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Testing
import Workouts

struct MergingTests {
    let here: Home
    let there: Home

    init() throws {
        here = try Home()
        there = try Home()
    }

    @Test func aDeletedListComesBackForItsNewItem() throws {
        let old = try there.laptop.checklists.add("Tent", to: .named("Trip"))
        try here.merge(there)
        try here.laptop.checklists.deleteList(old.listID)
        try there.laptop.checklists.add("Stove", to: .named("Trip"))
        try here.merge(there)
        #expect(try here.laptop.checklists.list(old.listID).name == "Trip")
        #expect(try here.laptop.checklists.outline(of: old.listID).records.map(\.name) == ["Stove"])
        try here.laptop.undo()
        #expect(try here.laptop.checklists.lists().isEmpty && here.all(ChecklistStorage.items).isEmpty)
    }

    @Test func aDeletedExerciseAndCardComeBackForTheirNewRecords() throws {
        let bench = try there.laptop.workouts.addExercise("Bench")
        let card = try there.laptop.cards.create(isLandscape: true)
        try here.merge(there)
        try here.laptop.workouts.deleteExercise(bench.id)
        try here.laptop.cards.delete(card.id)
        try here.merge(there)
        #expect(try here.all(WorkoutStorage.exercises).isEmpty && here.all(CardStorage.cards).isEmpty)

        try there.laptop.workouts.log(EntryInput(exercise: "Bench"))
        try there.laptop.cards.addText("Hello", to: card.id)
        try here.merge(there)
        #expect(try here.laptop.workouts.exercise(bench.id) == bench)
        #expect(try here.laptop.cards.design(card.id) == there.laptop.cards.design(card.id))
    }

    @Test func namesakesBecomeOne() throws {
        let own = try here.laptop.checklists.add("Milk")
        try there.laptop.checklists.add("Eggs", to: .named("TO DO"))
        let entry = try here.laptop.workouts.log(EntryInput(exercise: "Bench"))
        let other = try there.laptop.workouts.log(EntryInput(exercise: "bench"))
        try there.laptop.workouts.editExercise(other.exerciseID) { $0.rating = 3 }
        #expect(try here.merge(there) == ["Joined two lists called “To do”.", "Joined two exercises called “Bench”."])

        #expect(try here.laptop.checklists.lists().map(\.id) == [own.listID])
        #expect(try here.laptop.checklists.outline(of: own.listID).records.map(\.name) == ["Milk", "Eggs"])
        let workouts = here.laptop.workouts
        #expect(
            try workouts.entries(of: entry.exerciseID).count() == 2 && workouts.exercise(named: "Bench").rating == 3)
        #expect(try workouts.editExercise(entry.exerciseID) { $0.rating = 5 }.rating == 5)

        try there.laptop.checklists.add("Tea")
        try here.merge(there)
        #expect(try here.laptop.checklists.lists().map(\.total) == [3])
    }

    @Test func manyRecordsAtOnceAreHeldToTheSameRules() throws {
        let parent = try there.laptop.checklists.add("Pack")
        try there.laptop.workouts.addExercise("Bench")
        try here.merge(there)
        let other = try here.laptop.checklists.add("Trip")
        try here.laptop.checklists.edit(parent.id) { $0.parentID = other.id }
        try here.laptop.workouts.deleteExercise(here.laptop.workouts.exercise(named: "Bench").id)
        try there.store.transaction { _ in
            for number in 0..<150 {
                try there.laptop.checklists.add("Sock \(number)") { $0.parentID = parent.id }
                try there.laptop.workouts.log(EntryInput(exercise: "Bench"))
            }
        }
        try here.merge(there)
        #expect(try here.brokenRules() == [])
        #expect(try here.all(ChecklistStorage.items).count == 152 && here.all(WorkoutStorage.entries).count == 150)
    }

    @Test func anImportSaysWhoseSettingsCount() throws {
        try there.laptop.expenses.setCurrency("GBP")
        #expect(try Home().merge(there) == [])
        try here.laptop.checklists.add("Milk")
        #expect(try here.merge(there).map { $0.hasSuffix("it takes the file's.") } == [true])
        #expect(try here.merge(there) == [])
        try there.laptop.expenses.setBudget("80")
        #expect(try here.merge(there).map { $0.hasPrefix("This store keeps its own settings") } == [true])
    }

    @Test func aRatingThatGivesWayIsNamed() throws {
        for (home, rating) in [(here, 2), (there, 5)] {
            try home.laptop.workouts.editExercise(home.laptop.workouts.addExercise("Bench").id) { $0.rating = rating }
        }
        #expect(try here.merge(there).last == "“Bench” keeps its rating of 2. The other had 5.")
    }

    @Test func aCategoryComesWithItsExpenses() throws {
        try here.laptop.expenses.addCategory("Garden")
        for category in ["GARDEN", "Pets"] {
            _ = try there.laptop.expenses.add(typed: ["amount": "5", "category": category])
        }
        try here.merge(there)
        #expect(try here.all(ExpenseStorage.expenses).map(\.category) == ["Garden", "Pets"])
        #expect(try here.brokenRules() == [])
    }
}
