import Cards
import Checklists
import Expenses
import Foundation
import Household
import Interchange
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Testing
import Workouts

struct PeopleTests {
    @Test func theFirstPersonTakesWhatIsThere() throws {
        let home = try Home()
        try home.laptop.workouts.log(EntryInput(exercise: "Squat"))
        try home.laptop.workouts.editExercise(Exercise.builtIn[0].id) { $0.rating = 4 }
        try home.laptop.workouts.setWeightUnit(.kg)
        try home.laptop.checklists.add("Milk")
        let couple = try Couple(in: home)
        #expect(try couple.owner.people.all().map(\.isOwner) == [true, false])

        let unnamed = HouseholdModel(store: home.store, context: try .fixed())
        #expect(try unnamed.workouts.report().streak == 1)
        #expect(try unnamed.workouts.exercises()[0].rating == 4)
        #expect(try couple.member.workouts.report().streak == 0)
        #expect(try couple.member.workouts.exercises()[0].rating == 0)
        #expect(try couple.member.workouts.weightUnit() == .kg)
        #expect(try couple.member.itemNames() == ["Milk"])
        #expect(try couple.member.history(limit: 9).map(\.person?.description) == ["Me", "Me", "Me", "Me"])
    }

    @Test func workoutsAreEachPersonsOwnAndExercisesAreShared() throws {
        let couple = try Couple()
        let (mine, theirs) = (couple.owner.workouts, couple.member.workouts)
        for (date, weight) in [("2026-03-17", "100kg"), ("2026-03-18", "90kg")] {
            _ = try mine.log(typed: ["exercise": "Bench", "date": date, "reps": "5", "weight": weight])
        }
        let entry = try theirs.log(typed: ["exercise": "bench", "date": "2026-03-18", "reps": "8", "weight": "40kg"])
        try theirs.editExercise(entry.exerciseID) { $0.rating = 2 }
        try mine.editExercise(entry.exerciseID) { $0.rating = 5 }
        try theirs.setWeightUnit(.kg)
        try theirs.setFirstWeekday(5)

        #expect(try [mine, theirs].map { try $0.report().streak } == [2, 1])
        #expect(try [mine, theirs].map { try $0.personalBests().map(\.entry.kilograms) } == [[100], [40]])
        #expect(try [mine, theirs].map { try $0.exercise(named: "Bench").rating } == [5, 2])
        #expect(try [mine, theirs].map { try $0.plan(for: entry.exerciseID).steps[0].reps } == [5, 8])
        #expect(try [mine, theirs].map { try $0.weightUnit() } == [.lb, .kg])
        #expect(try [mine, theirs].map { try $0.firstWeekday() } == [6, 5])
        #expect(refusal { try mine.delete(entry.id) }?.kind == .notFound)
        #expect(try mine.delete(day: entry.day) == 1)
        #expect(try theirs.entries(on: entry.day) == [entry])
    }

    @Test func todayHasMyItemsAndNobodys() throws {
        let couple = try Couple()
        for (name, person) in [("Mine", couple.owner.id), ("Theirs", couple.member.id), ("Anyone's", nil)] {
            try couple.owner.checklists.add("\(name) today", understanding: true) { $0.assigneeID = person }
        }
        #expect(try couple.owner.today().items.today.map(\.name) == ["Mine", "Anyone's"])
        #expect(try couple.member.today().items.today.map(\.name) == ["Theirs", "Anyone's"])
        #expect(try couple.member.checklists.dueItems(forEveryone: true).today.count == 3)
        let page = try couple.owner.checklists.listings(
            in: nil, includingDone: true, assignee: "partner", after: nil, limit: 1)
        #expect(page.items.map(\.item.name) == ["Theirs"])

        let list = try couple.owner.checklists.editList(page.items[0].list.id) { $0.isPrivate = true }
        #expect(try couple.owner.today().items.today.map(\.assigneeID) == [couple.owner.id, nil, nil])
        let refused = refusal {
            try couple.owner.checklists.add("More", to: .list(list.id)) { $0.assigneeID = couple.member.id }
        }
        #expect(refused?.description.hasPrefix("Partner cannot see “To do”") == true)
    }

    @Test func whoPaidFiltersTotalsAndTravelsInATable() throws {
        let couple = try Couple()
        _ = try couple.owner.expenses.add(typed: ["name": "Rent", "amount": "700"])
        _ = try couple.member.expenses.add(typed: ["name": "Shop", "amount": "50"])
        _ = try couple.owner.expenses.add(typed: ["name": "Shop", "amount": "-8", "paidBy": "partner"])
        _ = try couple.owner.expenses.add(typed: ["name": "Fee", "amount": "3", "paidBy": "none"])
        func figures(of household: HouseholdModel) throws -> [[String]] {
            let month = try household.expenses.reports(for: Month(typed: "2026-03"))[0].payers
            let year = try household.expenses.reports(forYear: 2026)[0].payers
            return [month, year].map { $0.map { "\($0.payerTitle) \($0.spent.decimalText)" } }
        }
        let expected = ["Me 700.00", "Partner 42.00", "Not said 3.00"]
        #expect(try figures(of: couple.member) == [expected, expected])
        var filter = ExpenseFilter()
        filter.payerIDs = [couple.member.id]
        #expect(try couple.owner.expenses.expenses(matching: filter).map(\.name) == ["Shop", "Shop"])

        let table = try couple.member.exporting("expenses-csv")
        let other = try Couple()
        try other.owner.importing(table)
        #expect(try figures(of: other.owner) == [expected, expected])
        let stranger = try Home()
        #expect(try stranger.laptop.importing(table).problems.count == 3)
    }

    @Test func aMemberChangesOnlyTheirOwnPreferences() throws {
        let couple = try Couple()
        let people = couple.member.people
        try people.edit(couple.member.id) { $0.language = "de_CH" }
        #expect(try people.current()?.language == "de-CH")
        try couple.member.undo()
        try couple.owner.people.edit(couple.member.id) { $0.isOwner = true }
        try people.edit(couple.member.id) { $0.isOwner = false }
        let forbidden: [() throws -> Any] = [
            { try people.add("Guest") }, { try people.edit(couple.owner.id) { $0.name = "You" } },
            { try people.edit(couple.member.id) { $0.isOwner = true } }, { try couple.member.undo() },
            { try people.remove(couple.owner.id, handingOverTo: nil) }, { try couple.member.repair() },
        ]
        for action in forbidden { #expect(refusal(action)?.kind == .forbidden) }
        #expect(try people.all().map(\.isOwner) == [true, false])
    }

    @Test(arguments: ["", "partner", "none", String(repeating: "x", count: 61)])
    func aNameIsNewAndMeansSomeone(name: String) throws {
        let couple = try Couple()
        #expect(refusal { try couple.owner.people.add(name) } != nil)
    }

    @Test func thereIsAlwaysAnOwner() throws {
        let couple = try Couple()
        let first = try #require(couple.owner.history(limit: 2).last)
        #expect(refusal { try couple.owner.people.edit(couple.owner.id) { $0.isOwner = false } }?.kind == .conflict)
        #expect(refusal { try couple.owner.people.remove(couple.owner.id, handingOverTo: nil) }?.kind == .conflict)
        #expect(refusal { try couple.owner.undo(step: first.step) }?.kind == .conflict)

        try couple.owner.people.edit(couple.member.id) { $0.isOwner = true }
        try couple.owner.workouts.log(EntryInput(exercise: "Squat"))
        #expect(refusal { try couple.member.undo(step: first.step) }?.kind == .conflict)
        try couple.member.people.remove(couple.owner.id, handingOverTo: couple.member.id)
        let unnamed = HouseholdModel(store: couple.home.store, context: try .fixed())
        #expect(try unnamed.people.current()?.name == "Partner")
        #expect(try unnamed.workouts.report().streak == 1)
        #expect(try unnamed.check().isSound)
    }

    @Test func anotherOwnerCanUndoThatTheFirstPersonRemovedThemselves() throws {
        let home = try Home()
        try home.laptop.workouts.editExercise(Exercise.builtIn[0].id) { $0.rating = 4 }
        let couple = try Couple(in: home)
        try couple.owner.people.edit(couple.member.id) { $0.isOwner = true }
        try couple.owner.workouts.log(EntryInput(exercise: "Squat"))
        let export = try couple.owner.exporting("json")
        try couple.owner.people.remove(couple.owner.id, handingOverTo: nil)
        #expect(try !couple.member.exporting("json").contains(#""rating":4"#))
        try couple.member.undo(step: couple.member.history(limit: 1)[0].step)
        #expect(try couple.owner.workouts.report().dayCount == 1)

        try couple.member.redo()
        #expect(
            try couple.member.importing(export).notes.contains { $0.description == "It adds “Me” to the household." })
        #expect(try couple.member.people.all().map(\.name) == ["Partner", "Me"])
    }

    @Test func aHandoverIsNotUndoneOnceTheHeirHasUsedWhatTheyGot() throws {
        let couple = try Couple()
        try couple.member.addPrivateList("Diary", "Theirs")
        let entry = try couple.member.workouts.log(EntryInput(exercise: "Squat"))
        try couple.owner.people.remove(couple.member.id, handingOverTo: couple.owner.id)
        let removal = try couple.owner.history(limit: 1)[0].step
        try couple.owner.checklists.add("Mine", to: .named("Diary"))
        #expect(refusal { try couple.owner.undo(step: removal) }?.kind == .conflict)
        try couple.owner.undo()
        try couple.owner.workouts.edit(entry.id) { $0.note = "Mine" }
        #expect(refusal { try couple.owner.undo(step: removal) }?.kind == .conflict)
        try couple.owner.undo()
        try couple.owner.undo(step: removal)
        #expect(try couple.member.itemNames() == ["Theirs"])
    }

    @Test func aListWhoseMakerHasLeftIsTheFirstPersonsToMakePrivate() throws {
        let couple = try Couple()
        try couple.owner.people.edit(couple.member.id) { $0.isOwner = true }
        let list = try couple.owner.checklists.deleteList(couple.owner.checklists.createList("Trip").id)
        let deletion = try couple.owner.history(limit: 1)[0].step
        try couple.member.people.remove(couple.owner.id, handingOverTo: nil)
        try couple.member.undo(step: deletion)
        try couple.member.checklists.editList(list.id) { $0.isPrivate = true }
        #expect(try couple.member.listNames() == ["Trip"])
    }

    @Test(arguments: [true, false])
    func removingHandsOverOrDeletesAndUndoBringsAllBack(handsOver: Bool) throws {
        let couple = try Couple()
        let (owner, member) = (couple.owner, couple.member)
        try owner.addPrivateList("Gifts", "Scarf")
        try member.addPrivateList("Gifts", "Chess set")
        try member.checklists.add("Bins", to: .named("Chores")) { $0.assigneeID = member.id }
        try member.cards.addText("Surprise", to: member.cards.create(isPrivate: true).id)
        try member.workouts.log(EntryInput(exercise: "Squat"))
        try member.workouts.editExercise(Exercise.builtIn[0].id) { $0.rating = 3 }
        let expense = try member.expenses.add(typed: ["name": "Shop", "amount": "5"])
        let before = try member.exporting("json").split(separator: "\n").sorted()

        try owner.people.remove(member.id, handingOverTo: handsOver ? owner.id : nil)
        let heir = handsOver ? owner.id : nil
        #expect(try owner.listNames() == (handsOver ? ["Gifts", "Gifts 2", "Chores"] : ["Gifts", "Chores"]))
        #expect(try owner.checklists.items(in: owner.checklists.list(named: "Chores").id).all()[0].assigneeID == heir)
        #expect(try owner.cards.designs().records.map(\.card.isPrivate) == (handsOver ? [true] : []))
        #expect(try owner.workouts.report().dayCount == (handsOver ? 1 : 0))
        #expect(try owner.workouts.exercises()[0].rating == (handsOver ? 3 : 0))
        #expect(try owner.expenses.expense(expense.id).payerID == heir)
        #expect(try owner.exporting("json").contains("Chess set") == handsOver)
        #expect(try !owner.steps().joined().contains("Chess set"))
        #expect(try owner.history(limit: 2)[1].person?.description == "someone who has left")
        #expect(try owner.check().isSound)

        try owner.undo()
        #expect(try member.exporting("json").split(separator: "\n").sorted() == before)
    }
}
