import Cards
import Checklists
import Expenses
import Foundation
import Household
import Interchange
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Workouts

/// A store of its own, with the household as its devices see it.
struct Home {
    let scratch: Scratch
    let store: Store
    let laptop: HouseholdModel
    let phone: HouseholdModel

    init() throws {
        scratch = try Scratch()
        store = try scratch.open()
        laptop = HouseholdModel(store: store, context: try .fixed(device: "laptop"))
        phone = HouseholdModel(store: store, context: try .fixed(device: "phone"))
    }

    /// Imports the other store's JSON export, on the laptop. Returns the import's notes.
    @discardableResult
    func merge(_ other: Home) throws -> [String] {
        try store.importing(other.store.exporting("json"), context: .fixed(device: "laptop")).notes.map(\.description)
    }

    func all<Record>(_ list: ListDefinition<Record>) throws -> [Record] { try store.query(list).all() }

    /// The rules that do not hold, worked out from the plain records and not by the store's own checks.
    func brokenRules() throws -> [String] {
        let lists = try all(ChecklistStorage.lists)
        let items = try all(ChecklistStorage.items)
        let exercises = try laptop.workouts.exercises()
        let used =
            try all(WorkoutStorage.entries).map(\.exerciseID)
            + all(WorkoutStorage.routines).flatMap(\.steps).map(\.exerciseID)
        let expenses = try all(ExpenseStorage.expenses)
        let categories = try laptop.expenses.setup().categories.map(\.name)
        let accounts = try laptop.expenses.accounts().map(\.name)
        let areDistinct = { (names: [String]) in Set(names.map { $0.lowercased() }).count == names.count }
        let rules = try [
            "list names": areDistinct(lists.map(\.name)),
            "an item's list": Set(items.map(\.listID)).isSubset(of: lists.map(\.id)),
            "one level of sub-items": items.allSatisfy { item in
                item.parentID == nil
                    || items.contains { $0.id == item.parentID && $0.parentID == nil && $0.listID == item.listID }
            },
            "a time needs a day": items.allSatisfy { $0.time == nil || $0.due != nil },
            "exercise names": areDistinct(exercises.map(\.name)),
            "an entry's exercise": Set(used).isSubset(of: exercises.map(\.id)),
            "category names": areDistinct(categories),
            "an expense's category": Set(expenses.flatMap(\.parts).compactMap(\.category)).isSubset(of: categories),
            "account names": areDistinct(accounts),
            "an expense's account": Set(expenses.compactMap(\.account)).isSubset(of: accounts),
            "a split's sum": expenses.allSatisfy { expense in
                expense.parts.map(\.amount.minorUnits.magnitude).reduce(0, +) == expense.amount.minorUnits.magnitude
            },
            "a transfer's sides": expenses.allSatisfy { one in
                one.transferID == nil
                    || expenses.contains { $0.id == one.transferID && $0.transferID == one.id && $0.kind == .transfer }
            },
            "an amount's sign": expenses.allSatisfy {
                $0.kind == .transfer || ($0.kind == .spending) == ($0.amount.minorUnits > 0)
            },
            "an element's card": Set(all(CardStorage.elements).map(\.cardID)).isSubset(
                of: all(CardStorage.cards).map(\.id)),
        ]
        return rules.filter { !$0.value }.keys.sorted()
    }
}
