import Checklists
import Expenses
import Foundation
import Household
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Testing
import Workouts

@MainActor
struct BindingTests {
    let home: Home
    let euro = Currency(rawValue: "EUR")

    init() throws { home = try Home() }

    @Test func aBoundNameKeepsItsSpaceAndIsUndoneAsOne() throws {
        let item = try home.laptop.checklists.add("Oat")
        let editor = try home.laptop.checklists.editor(ofItem: item.id)
        for letter in " milk " {
            editor.draft.name.append(letter)
            #expect(editor.draft.name.last == letter && editor.error == nil)
        }
        #expect(try home.phone.checklists.item(item.id).name == "Oat milk")
        try home.laptop.undo()
        #expect(editor.draft.name == "Oat")
    }

    @Test func aRefusedValueStaysBesideItsError() throws {
        try home.laptop.checklists.createList("Trip")
        let editor = try home.laptop.checklists.editor(ofList: home.laptop.checklists.createList("Tri").id)
        editor.draft.name = "Trip"
        #expect(editor.draft.name == "Trip" && (editor.error as? Refusal)?.kind == .conflict)
        editor.draft.name = "Trips"
        #expect(editor.error == nil)
        try home.phone.checklists.deleteList(editor.draft.id)
        #expect(editor.draft.name == "Trips" && (editor.error as? Refusal)?.kind == .notFound)
    }

    @Test func aDraftAndItsTextGiveTheSameExpense() throws {
        let model = home.laptop.expenses
        let day = try #require(Day("2026-03-01"))
        var draft = ExpenseDraft(name: " Boots ", amount: Money(minorUnits: 4500, currency: euro), date: day)
        draft.kind = .refund
        let drafted = try model.add(draft)
        let typed = try model.add(typed: Expense.fields.texts(of: draft, for: home.laptop.store))
        #expect(drafted.name == "Boots" && drafted.amount.minorUnits == -4500)
        #expect(ExpenseDraft(typed) == ExpenseDraft(drafted))

        draft.amount.minorUnits = .max
        #expect(refusal { try model.add(draft) }?.kind == .tooLarge)
    }

    @Test func anEntrysDraftHasTheLimitsOfItsText() throws {
        let model = home.laptop.workouts
        var draft = try EntryDraft(exerciseID: Exercise.builtIn[0].id, day: DeviceContext.fixed().today)
        draft.reps = 0
        #expect(try model.log(draft).reps == nil)
        for weight in [Double.nan, .infinity, 1e6] {
            draft.kilograms = weight
            #expect(refusal { try model.log(draft) }?.kind == .invalid)
        }
        #expect(refusal { try model.log(EntryDraft(exerciseID: UUID(), day: draft.day)) }?.kind == .notFound)
    }

    @Test func moneyAndDaysConvertBothWays() throws {
        var money = try #require(Money(exactly: Decimal(1999) / 100, currency: euro))
        #expect(money.minorUnits == 1999 && money.decimal == Decimal(1999) / 100)
        #expect(Money(exactly: Decimal(1999) / 1000, currency: euro) == nil)
        money.decimal = Decimal(4505) / 1000
        #expect(money.minorUnits == 451)
        money.decimal = .nan
        #expect(money.minorUnits == 451)

        let zone = try #require(TimeZone(identifier: "Pacific/Kiritimati"))
        var day = try #require(Day("2026-03-01"))
        day[in: zone] += 86_400
        #expect(day.description == "2026-03-02" && Day(day[in: zone], in: zone) == day)
    }
}
