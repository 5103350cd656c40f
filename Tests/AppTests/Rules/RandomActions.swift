import Cards
import Checklists
import Expenses
import Foundation
import Household
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Workouts

/// Few names, so that the stores often choose the same.
struct RandomActions {
    var random: SeededRandom

    mutating func any<Element>(_ elements: [Element]) throws -> Element {
        try (elements.isEmpty ? nil : random.pick(elements)).found("record")
    }

    mutating func act(in home: Home, as household: HouseholdModel) throws {
        switch random.below(10) {
        case 0..<4: try act(in: home, household.checklists)
        case 4..<6: try act(in: home, household.expenses)
        case 6..<9: try act(in: home, household.workouts)
        default: try act(in: home, household.cards)
        }
    }

    private mutating func act(in home: Home, _ model: ChecklistsModel) throws {
        let name = random.pick(["To do", "to DO", "Trip", "Shop"])
        let lists = try home.all(ChecklistStorage.lists)
        let items = try home.all(ChecklistStorage.items)
        let sections = try home.all(ChecklistStorage.sections)
        switch random.below(19) {
        case 14..<17:
            let aisle = random.pick(["Dairy", "DAIRY", "Veg"])
            try model.edit(any(items).id) { $0.sectionID = try model.sectionID(named: aisle, in: $0.listID) }
        case 17: try model.deleteSection(any(sections).id)
        case 18: try model.renameSection(any(sections).id, to: random.pick(["Dairy", "Veg"]))
        case 0..<4: try model.add(random.pick(["Milk", "Call tomorrow at 5pm"]), to: .named(name), understanding: true)
        case 4: try model.deleteList(any(lists).id)
        case 5: try model.editList(any(lists).id) { $0.name = name }
        case 6: try model.delete(any(items).id)
        case 7..<10: try model.setIndented(any(items).id, to: random.below(3) > 0)
        case 10: try model.move(any(items).id, to: .before(any(items).id))
        case 11: try model.edit(any(items).id) { $0.listID = try any(lists).id }
        case 12: try model.edit(any(items).id) { $0.due = nil }
        default: try model.edit(any(items).id) { $0.time = TimeOfDay(hour: random.below(24), minute: 0) }
        }
    }

    private mutating func act(in home: Home, _ model: ExpensesModel) throws {
        let category = random.pick(["Pets", "PETS", "Garden", "Fun"])
        let expenses = try home.all(ExpenseStorage.expenses)
        let account = random.pick(["Main", "MAIN", "Pot"])
        switch random.below(17) {
        case 0..<3: _ = try model.add(typed: ["name": "Shop", "amount": "45", "category": category])
        case 3: try model.deleteCategory(category)
        case 4: try model.renameCategory(category, to: random.pick(["Pets", "pets", "Garden"]))
        case 5: try model.addCategory(category)
        case 6: try model.edit(any(expenses).id) { $0.kind = random.pick(Expense.Kind.allCases) }
        case 7: try model.edit(any(expenses).id) { $0.amount.minorUnits = Int64(1 + random.below(999)) }
        case 8: try model.edit(any(expenses).id) { $0.account = account }
        case 9: try model.deleteAccount(any(model.accounts()).id)
        case 10: try model.editAccount(any(model.accounts()).id) { $0.name = account }
        case 11: _ = try model.saveAccount(account, typed: ["balance": "10"])
        case 12, 13: _ = try model.addTransfer(typed: ["from": "Main", "to": "Pot", "amount": "5"])
        case 14: try model.takeApart(any(expenses).id)
        case 15: try model.split(any(expenses).id, typed: [(category, "1"), ("Home", "rest")])
        default: try model.delete(any(expenses).id)
        }
    }

    private mutating func act(in home: Home, _ model: WorkoutsModel) throws {
        let name = random.pick(["Bench", "bench", "Row", "Squat", "Burpee"])
        let exercises = try model.exercises()
        switch random.below(15) {
        case 0..<2: try model.log(EntryInput(exercise: name))
        case 2: try model.addExercise(name)
        case 3: try model.deleteExercise(any(exercises).id)
        case 4: try model.editExercise(any(exercises).id) { $0.name = name }
        case 5: try model.editExercise(any(exercises).id) { $0.rating = random.below(6) }
        case 6: try model.addStep(StepDraft(exerciseID: any(exercises).id), to: any(model.routines()).id)
        case 7: try model.createRoutine("Legs")
        case 8..<10:
            try model.editTable(of: (model.currentTable() ?? model.startWorkout()).id) { table in
                table.blocks.append(try model.block(for: name))
                table.blocks[table.blocks.count - 1].rows[0].isDone = true
            }
        case 10: try model.finishWorkout(model.tableUnderWay().id)
        case 11: try model.mergeExercise(any(exercises).id, into: any(exercises).id)
        case 12: try model.deleteWorkout(any(home.all(WorkoutStorage.entries)).id)
        default: try model.delete(any(home.all(WorkoutStorage.entries)).id)
        }
    }

    private mutating func act(in home: Home, _ model: CardsModel) throws {
        let cards = try home.all(CardStorage.cards)
        switch random.below(4) {
        case 0: try model.create()
        case 1: try model.delete(any(cards).id)
        default: try model.addText("Hello", to: any(cards).id)
        }
    }
}
