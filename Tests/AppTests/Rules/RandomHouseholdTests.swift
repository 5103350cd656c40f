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

/// Three stores, each with two devices, act at random, undo old steps and merge each other's exports.
struct RandomHouseholdTests {
    @Test(arguments: 0..<4 * effort)
    func everyRuleHoldsAfterEachActionUndoAndMerge(seed: Int) throws {
        var play = RandomActions(random: SeededRandom(seed: seed))
        let homes = try [Home(), Home(), Home()]
        var undone = 0
        for turn in 0..<400 {
            let home = play.random.pick(homes)
            let household = play.random.pick([home.laptop, home.phone])
            do {
                switch play.random.below(20) {
                case 0..<2: try merge(play.random.pick(homes), into: home)
                case 2..<6:
                    try household.undo(step: play.any(home.store.history(limit: 25).filter { !$0.isTakenBack }).id)
                    undone += 1
                case 6: try household.undo()
                case 7: try household.redo()
                default: try play.act(in: home, as: household)
                }
            } catch is Refusal {}
            try #require(home.brokenRules() == [], "after turn \(turn)")
        }
        #expect(undone > 15)
        for home in homes { #expect(try home.laptop.check().isSound) }
    }

    /// A merge is never refused, and takes nothing away that someone wrote.
    private func merge(_ other: Home, into home: Home) throws {
        func written() throws -> Set<UUID> {
            try Set(
                home.all(ChecklistStorage.items).map(\.id) + home.all(ExpenseStorage.expenses).map(\.id)
                    + home.all(WorkoutStorage.entries).map(\.id) + home.all(CardStorage.elements).map(\.id))
        }
        let before = try written()
        #expect(throws: Never.self) { try home.merge(other) }
        #expect(try written().isSuperset(of: before))
    }
}
