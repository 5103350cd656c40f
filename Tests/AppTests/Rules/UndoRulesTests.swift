import Checklists
import Expenses
import Foundation
import Household
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Testing
import Workouts

struct UndoRulesTests {
    let home: Home

    init() throws { home = try Home() }

    @Test func undoMakesNoTwoItemsEachOthersParent() throws {
        let laptop = home.laptop.checklists
        let a = try laptop.add("A")
        let b = try laptop.add("B") { $0.parentID = a.id }
        try laptop.edit(b.id) { $0.parentID = nil }
        try home.phone.checklists.edit(a.id) { $0.parentID = b.id }
        let refused = try #require(refusal { try home.laptop.undo() })
        #expect(refused.description.contains("In the way is step 4, by phone: Edited “A”."))
        try laptop.delete(a.id)
        #expect(try home.all(ChecklistStorage.items).map(\.name) == ["B"])
    }

    @Test func undoMakesNoTwoListsOfOneName() throws {
        try home.laptop.checklists.deleteList(home.laptop.checklists.createList("Trip").id)
        try home.phone.checklists.createList("trip")
        #expect(refusal { try home.laptop.undo() }?.description.contains("two lists of one name") == true)
        #expect(try home.laptop.checklists.lists().map(\.list.name) == ["trip"])
    }

    @Test func undoRemovesNoCategoryThatIsInUse() throws {
        try home.laptop.expenses.setCurrency("EUR")
        try home.laptop.expenses.addCategory("Pets")
        _ = try home.phone.expenses.add(typed: ["amount": "5", "category": "Pets"])
        try home.phone.expenses.setBudget("100")
        #expect(refusal { try home.laptop.undo() }?.message.remedy == .undo(inTheWay: 3, passingOver: 2))
        #expect(try home.brokenRules() == [])
    }

    @Test func undoPartsNoEntryFromItsExercise() throws {
        let bench = try home.laptop.workouts.addExercise("Bench")
        let entry = try home.phone.workouts.log(EntryInput(exercise: "Bench"))
        #expect(refusal { try home.laptop.undo() }?.message.remedy == .undo(inTheWay: 2, passingOver: 1))
        try home.phone.workouts.delete(entry.id)
        try home.laptop.workouts.deleteExercise(bench.id)
        #expect(refusal { try home.phone.undo() }?.message.remedy == .undo(inTheWay: 4, passingOver: 3))
    }

    @Test func undoNeverGivesAnAmountAnotherCurrency() throws {
        let expense = try home.laptop.expenses.add(typed: ["name": "Taxi", "amount": "50"])
        _ = try home.laptop.expenses.edit(expense.id, typed: ["currency": "EUR"])
        _ = try home.phone.expenses.edit(expense.id, typed: ["amount": "45"])
        #expect(refusal { try home.laptop.undo() }?.kind == .conflict)
        #expect(
            try home.laptop.expenses.expense(expense.id).amount
                == Money(minorUnits: 4500, currency: Currency(rawValue: "EUR")))
    }

    @Test func aPlainUndoNamesTheStepInItsWayAndThenGoesOn() throws {
        try home.laptop.checklists.createList("Home")
        try home.laptop.checklists.add("Eggs")
        let milk = try home.laptop.checklists.add("Milk")
        try home.phone.checklists.edit(milk.id) { $0.name = "Oat milk" }
        let refused = try #require(refusal { try home.laptop.undo() })
        #expect(refused.description.contains("step 4, by phone: Renamed an item to “Oat milk”"))
        #expect(refused.message.remedy == .undo(inTheWay: 4, passingOver: 3))
        #expect(try home.laptop.undo().name == "Added “Eggs”")

        try home.phone.undo()
        #expect(try home.laptop.undo().name == "Added “Milk”")
    }

    @Test func theStepInTheWayIsOneThatCanBeUndone() throws {
        try home.laptop.checklists.createList("Trip")
        try home.phone.checklists.add("Tent")
        try home.phone.undo()
        try home.phone.redo()
        try home.phone.checklists.add("Stove")
        try home.phone.undo()
        #expect(refusal { try home.laptop.undo(step: 1) }?.message.remedy == .undo(inTheWay: 4, passingOver: nil))
        try home.laptop.undo(step: 4)
        try home.laptop.undo(step: 1)
        #expect(try home.laptop.checklists.lists().isEmpty)
    }

    @Test func theStepThatTookACategoryIsNamedAndNoLaterOne() throws {
        let model = home.laptop.expenses
        try model.delete(model.add(typed: ["amount": "4", "category": "Pets"]).id)
        try model.deleteCategory("Pets")
        try model.setBudget("500")
        #expect(refusal { try home.laptop.undo(step: 2) }?.message.remedy == .undo(inTheWay: 3, passingOver: nil))
    }

    @Test func aModelActsAsItsStoreDoes() throws {
        let model = ChecklistsModel(store: home.store.acting(as: "phone"))
        try model.add("Milk")
        #expect(try home.laptop.nextUndo() == nil)
        #expect(try home.phone.undo().device == "phone")
    }
}
