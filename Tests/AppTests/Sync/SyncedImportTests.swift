import Checklists
import Expenses
import Foundation
import Household
import HouseholdSync
import Interchange
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Testing
import Workouts

struct SyncedImportTests {
    private static let header = "Date,Description,Amount\n"
    private static let march = "2026-03-13,Baker,-4.50\n2026-03-13,Baker,-4.50\n2026-03-14,Garage,-60.00\n"
    private static let once = ["Baker 4.50", "Baker 4.50", "Garage 60.00"]

    private func importing(_ rows: String, into home: Home, account: String? = "Main") throws {
        try home.store.importing(Self.header + rows, account.map { ["account": $0] } ?? [:])
    }

    private func garage(in home: Home) throws -> Expense {
        try #require(try home.all(ExpenseStorage.expenses).first { $0.amount.minorUnits == 6000 })
    }

    @Test(arguments: [true, false], ["Main", nil])
    func aStatementThatBothImportCountsOnceWithBothEdits(isBeforeSync: Bool, account: String?) throws {
        let (first, second) = try (Home(), Home())
        var two = isBeforeSync ? nil : try TwoComputers(first, second)
        for home in [first, second] { try importing(Self.march, into: home, account: account) }
        try first.laptop.expenses.edit(garage(in: first).id) { $0.category = "Transport" }
        try second.laptop.expenses.edit(garage(in: second).id) { $0.note = "New tyres" }
        two = try two ?? TwoComputers(first, second)
        try two?.settle()
        #expect(try first.store.namesAndAmounts() == Self.once)
        #expect(try (garage(in: first).category, garage(in: first).note) == ("Transport", "New tyres"))
        #expect(try first.laptop.expenses.accounts().count == 1)
        #expect(try first.laptop.conflicts().isEmpty)

        try importing("2026-03-13,Baker,-4.50\n" + Self.march, into: second, account: account)
        try two?.settle()
        #expect(try first.store.namesAndAmounts() == ["Baker 4.50"] + Self.once)
    }

    @Test func overlappingStatementsCountEachPaymentOnce() throws {
        let two = try TwoComputers()
        try importing(Self.march, into: two.first)
        try importing("2026-03-14,Garage,-60.00\n2026-03-15,Florist,-12.00\n", into: two.second)
        try two.settle()
        #expect(try two.first.store.namesAndAmounts() == ["Baker 4.50", "Baker 4.50", "Florist 12.00", "Garage 60.00"])
    }

    @Test func aSecondEqualPaymentFromALaterFileIsNoTwin() throws {
        let two = try TwoComputers()
        try importing("2026-03-13,Baker,-4.50\n", into: two.first)
        try two.settle()
        try importing(Self.march, into: two.second)
        try two.settle()
        #expect(try two.first.store.namesAndAmounts() == Self.once)
    }

    @Test func anImportThatWasUndoneElsewhereTakesNothingFromThisOne() throws {
        let two = try TwoComputers()
        try importing(Self.march, into: two.first)
        _ = try HouseholdSync(two.a).run()
        try two.first.store.undo()
        try importing(Self.march + "2026-03-15,Florist,-12.00\n", into: two.second)
        try two.settle()
        #expect(try two.first.store.namesAndAmounts() == ["Baker 4.50", "Baker 4.50", "Florist 12.00", "Garage 60.00"])
    }

    @Test func anotherLayoutCountsOnceAndOtherNamesAreAskedAbout() throws {
        let two = try TwoComputers()
        try importing(Self.march, into: two.first)
        try two.second.store.importing(
            """
            Date,Description,Amount,Balance
            2026-03-13,Baker,-4.50,95.50
            2026-03-13,Baker,-4.50,91.00
            2026-03-14,CARD 1234 MOTORS,-60.00,31.00
            """, ["account": "Main"])
        try two.settle()
        #expect(
            try two.first.store.namesAndAmounts() == [
                "Baker 4.50", "Baker 4.50", "CARD 1234 MOTORS 60.00", "Garage 60.00",
            ])
        #expect(try two.a.expenses.offers().map(\.first.amount.minorUnits) == [6000])
    }

    @Test func oneStatementUnderTwoNamesIsOneAccountWithItsBillsOnce() throws {
        let (first, second) = try (Home(), Home())
        let rent = (1...3).map { "2026-0\($0)-02,Landlord,-900.00\n" }
        let shops = (1...9).map { "2026-03-1\($0),Shop \($0),-\($0).00\n" }
        for (home, name) in [(first, "Current"), (second, "Joint")] {
            try importing((rent + shops).joined(), into: home, account: name)
        }
        let (expenses, bills) = try (first.store.namesAndAmounts(), first.laptop.expenses.bills().count)
        let two = try TwoComputers(first, second)
        #expect(try first.store.namesAndAmounts() == expenses)
        #expect(try (two.a.expenses.accounts().count, two.a.expenses.bills().count, bills) == (1, 1, 1))
    }

    @Test func aFewRowsInTwoAccountsAreWarnedOfAndKept() throws {
        let two = try TwoComputers()
        let fees = (1...3).map { "2026-0\($0)-15,Fee,-5.00\n" }.joined()
        try importing(fees, into: two.first, account: "Mine")
        try importing(fees, into: two.second, account: "Yours")
        _ = try HouseholdSync(two.a).run()
        #expect(try HouseholdSync(two.b).run().repairs.description.contains("count twice"))
        #expect(try two.second.store.namesAndAmounts().count == 6)
    }

    @Test func aPaymentThatWasTypedHereAndImportedThereIsAskedAbout() throws {
        let two = try TwoComputers()
        _ = try two.a.expenses.add(typed: ["name": "Garage", "amount": "60", "date": "2026-03-13"])
        try importing(Self.march, into: two.second)
        try two.settle()
        try two.a.expenses.acceptOffer(#require(try two.a.expenses.offers().first).id)
        try two.settle()
        #expect(try two.second.store.namesAndAmounts() == Self.once)
    }

    @Test func equalPaymentsOfTwoAccountsBothCount() throws {
        let two = try TwoComputers()
        try importing("2026-03-14,Fee,-5.00\n", into: two.first, account: "Mine")
        try importing("2026-03-14,Fee,-5.00\n", into: two.second, account: "Yours")
        try two.settle()
        #expect(try two.first.store.namesAndAmounts() == ["Fee 5.00", "Fee 5.00"])
    }

    @Test func twoBanksWithoutNamesStayTwoAccounts() throws {
        let two = try TwoComputers()
        try importing(Self.march, into: two.first, account: nil)
        try two.second.store.importing("Booked;Payee;Amount\n2026-03-14;Fee;-5.00\n")
        try two.settle()
        #expect(try two.a.expenses.accounts().count == 2)
    }

    @Test func aRowThatMatchedATypedExpenseOnOneComputerCountsOnce() throws {
        let two = try TwoComputers()
        _ = try two.a.expenses.add(typed: ["name": "Garage", "amount": "60", "date": "2026-03-14", "note": "Tyres"])
        for home in [two.first, two.second] { try importing(Self.march, into: home) }
        try two.settle()
        #expect(try two.first.store.namesAndAmounts() == Self.once)
        #expect(try garage(in: two.second).note == "Tyres")
    }

    @Test func olderTwinsThatContradictEachOtherAreAskedAbout() throws {
        let (first, second) = try (Home(), Home())
        for (home, category) in [(first, "Transport"), (second, "Travel")] {
            try importing(Self.march, into: home)
            try home.laptop.expenses.edit(garage(in: home).id) { $0.category = category }
        }
        let two = try TwoComputers(first, second)
        #expect(try first.store.namesAndAmounts() == Self.once + ["Garage 60.00"])
        #expect(try two.a.expenses.offers().map(\.first.name) == ["Garage"])
    }

    @Test(arguments: [true, false])
    func listsAndWorkoutLogsThatBothImportCountOnce(isBeforeSync: Bool) throws {
        let (first, second) = try (Home(), Home())
        var two = isBeforeSync ? nil : try TwoComputers(first, second)
        for home in [first, second] {
            try home.store.importing("# Trip\n- [ ] Pack\n  - [ ] Tent\n- [x] Book\n")
            try home.store.importing("Date,Exercise,Reps,Weight (kg)\n2026-03-13,Row,8,40\n2026-03-13,Row,8,40\n")
        }
        two = try two ?? TwoComputers(first, second)
        try two?.settle()
        #expect(try first.laptop.itemNames().sorted() == ["Book", "Pack", "Tent"])
        #expect(try first.all(ChecklistStorage.items).count { $0.parentID != nil } == 1)
        #expect(try first.all(WorkoutStorage.entries).count == 2)
        #expect(try first.store.conflicts().isEmpty)
    }
}
