import Foundation
import TestSupport
import Testing

@testable import KeepsakeStore

/// What becomes of an edit beside another writer's, and of the fields that its build does not know.
@MainActor
struct MergeTests {
    enum Meal: String, Codable { case breakfast, lunch, dinner }

    enum Plan: Codable, Hashable {
        case none
        case walk(kilometres: Int, minutes: Int)
        case swim(lengths: Int)
    }

    /// An enum that spells its case as a field.
    enum Fee: Codable, Hashable {
        case flat(Int)
        case percent(Int)

        private struct Spelling: Codable {
            var kind: String
            var amount: Int
        }

        init(from decoder: any Decoder) throws {
            let spelling = try Spelling(from: decoder)
            self = spelling.kind == "flat" ? .flat(spelling.amount) : .percent(spelling.amount)
        }

        func encode(to encoder: any Encoder) throws {
            switch self {
            case .flat(let amount): try Spelling(kind: "flat", amount: amount).encode(to: encoder)
            case .percent(let amount): try Spelling(kind: "percent", amount: amount).encode(to: encoder)
            }
        }
    }

    struct Task: Codable, Identifiable, Hashable {
        var id: Int
        var name = ""
        var isDone = false
    }

    struct Day: Codable, Identifiable, Hashable {
        var id = 1
        var name = ""
        var tags: Set<String> = []
        var guests: Set<Int>?
        var menu: [Meal: [String]] = [:]
        var plan = Plan.none
        var fee = Fee.flat(1)
        var price: Decimal = 1
        var tasks: [Task] = []
        var links: Set<Task> = []
    }

    /// Has two lists that both saw `start` edit it, one after the other.
    func joined(
        _ kind: Place.Kind, from start: Day, _ first: (inout Day) -> Void, _ second: (inout Day) -> Void
    ) throws -> Day? {
        let place = try Place(kind)
        try place.open(Day()).append(start)
        let early = try place.open(Day())
        // A list in the same store would be told of the first edit at once.
        let late = kind == .memory ? early : try place.open(Day())
        var edited = try #require(late[id: 1])
        second(&edited)
        try early.update(1, first)
        late[id: 1] = edited
        #expect(late.failure == nil)
        return try place.open(Day()).first
    }

    nonisolated static let shared = Place.Kind.allCases.filter { $0 != .memory }

    @Test(arguments: shared) func twoWritersOfOneCollectionBothWin(kind: Place.Kind) throws {
        let start = Day(
            tags: ["a", "b"], menu: [.breakfast: ["tea"], .lunch: ["soup"]], tasks: [Task(id: 1), Task(id: 2)])
        let result = try joined(kind, from: start) { day in
            day.tags = ["b", "c"]
            day.guests = [1]
            day.menu[.lunch] = ["salad"]
            day.tasks[0].isDone = true
            day.tasks.append(Task(id: 3))
        } _: { day in
            day.tags.insert("d")
            day.guests = [2]
            day.menu[.dinner] = ["fish"]
            day.menu[.breakfast] = nil
            day.tasks = [Task(id: 1, name: "Shop")]
        }
        #expect(result?.tags == ["b", "c", "d"] && result?.guests == [1, 2])
        #expect(result?.menu == [.lunch: ["salad"], .dinner: ["fish"]])
        #expect(result?.tasks == [Task(id: 1, name: "Shop", isDone: true), Task(id: 3)])
    }

    @Test func twoMembersWithOneIDBothStay() throws {
        let (recipe, shop) = (Task(id: 1, name: "recipe"), Task(id: 1, name: "shop"))
        let result = try joined(.json, from: Day()) {
            $0.links.insert(recipe)
        } _: {
            $0.links.insert(shop)
        }
        #expect(result?.links == [recipe, shop])
    }

    @Test(arguments: [
        ([0, 1, 2], [1], [0, 1]), ([2, 1], [1, 2, 3], [2, 1, 3]), ([1, 2, 3], [2, 1], [2, 1, 3]),
        ([1, 2, 3], [1, 2, 4], [1, 2, 3, 4]), ([1, 3, 2], [4, 1, 2], [4, 1, 3, 2]),
    ])
    func aJoinKeepsTheOrderOfBothWriters(first: [Int], second: [Int], both: [Int]) throws {
        let result = try joined(.json, from: Day(tasks: [Task(id: 1), Task(id: 2)])) { day in
            day.tasks = first.map { Task(id: $0) }
        } _: { day in
            day.tasks = second.map { Task(id: $0) }
        }
        #expect(result?.tasks.map(\.id) == both)
    }

    @Test(arguments: shared) func ofTwoCasesTheLaterIsTakenWhole(kind: Place.Kind) throws {
        let walk = Day(plan: .walk(kilometres: 5, minutes: 60))
        for (start, later) in [(Day(), walk.plan), (walk, .none), (walk, .walk(kilometres: 6, minutes: 60))] {
            let result = try joined(kind, from: start) { day in
                (day.name, day.plan, day.fee, day.price) = ("Pool", .swim(lengths: 20), .percent(1), 0.5)
            } _: { day in
                (day.plan, day.fee, day.price) = (later, .flat(9), 7)
            }
            #expect(result == Day(name: "Pool", plan: later, fee: .flat(9), price: 7))
        }
    }

    @Test func anEqualSetOrDictionaryMakesNoStep() throws {
        let store = try Store.inMemory()
        let list = try store.list("days", defaults: Day())
        let tags = (0..<40).map(String.init)
        try list.append(Day(tags: Set(tags), menu: [.breakfast: ["tea"], .lunch: ["soup"], .dinner: []]))
        for capacity in [50, 500, 5000] {
            var equal = Day(tags: Set(minimumCapacity: capacity), menu: Dictionary(minimumCapacity: capacity))
            equal.tags.formUnion(tags.reversed())
            equal.menu.merge(list[0].menu) { first, _ in first }
            try list.update(1) { $0 = equal }
            list[id: 1] = equal
        }
        #expect(try store.history().count == 1)
    }

    @Test func undoTakesBackItsOwnMembersAndNeverMixesCases() throws {
        let store = try Store.inMemory()
        let mine = try store.list("days", defaults: Day())
        let theirs = try store.acting(as: "other").list("days", defaults: Day())
        try mine.append(Day(tags: ["a"], menu: [.lunch: ["soup"]]))
        try mine.update(1) { ($0.tags, $0.menu[.dinner]) = (["b"], ["fish"]) }
        try theirs.update(1) { ($0.tags, $0.menu[.lunch]) = (["b", "c"], ["salad"]) }
        try store.undo()
        #expect(Array(mine) == [Day(tags: ["a", "c"], menu: [.lunch: ["salad"]])])

        try mine.update(1) { $0.fee = .flat(2) }
        try theirs.update(1) { $0.fee = .percent(2) }
        #expect(storeFailure { try store.undo() as Any } == .conflict)
    }

    @Test func anUndoThatKnowsNoTypeNeverMixesCases() throws {
        let scratch = try Scratch()
        let mine = try scratch.open().list("days", defaults: Day())
        try mine.append(Day())
        try mine.update(1) { $0.plan = .swim(lengths: 1) }
        let theirs = try scratch.open().acting(as: "other").list("days", defaults: Day())
        try theirs.update(1) { $0.plan = .walk(kilometres: 1, minutes: 9) }
        #expect(storeFailure { try scratch.open().undo() as Any } == .conflict)
    }

    struct Dish: Codable, Hashable { var name = "" }

    struct PricedDish: Codable, Hashable, HasDefaults {
        var name = ""
        var price = 0
    }

    struct Menu<Entry: Codable & Hashable & Sendable>: Codable, Identifiable, Hashable {
        var id = 1
        var byMeal: [Meal: Entry] = [:]
        var specials: Set<Entry> = []
        var courses: [Entry] = []
    }

    @Test(arguments: Place.Kind.allCases) func unknownFieldsStayWithTheirElementOrGo(kind: Place.Kind) throws {
        let place = try Place(kind)
        let (tea, soup, fish) = (
            PricedDish(name: "tea", price: 1), PricedDish(name: "soup", price: 2), PricedDish(name: "fish", price: 3)
        )
        let twins = [PricedDish(name: "bread", price: 4), PricedDish(name: "bread", price: 5)]
        let byMeal: [Meal: PricedDish] = [.breakfast: tea, .lunch: soup, .dinner: fish]
        try place.open(Menu<PricedDish>()).append(
            Menu(byMeal: byMeal, specials: [tea, soup, fish], courses: [tea, soup, fish] + twins))
        try place.open(Menu<Dish>()).update(1) { menu in
            menu.byMeal[.breakfast] = nil
            menu.byMeal[.lunch]?.name = "broth"
            menu.specials = [Dish(name: "tea"), Dish(name: "fish"), Dish(name: "pie")]
            menu.courses = ["fish", "cocoa", "stew", "bread"].map { Dish(name: $0) }
        }
        let menu = try #require(place.open(Menu<PricedDish>()).first)
        #expect(menu.byMeal == [.lunch: PricedDish(name: "broth", price: 2), .dinner: fish])
        #expect(menu.specials == [tea, fish, PricedDish(name: "pie")])
        #expect(menu.courses == [fish] + ["cocoa", "stew", "bread"].map { PricedDish(name: $0) })
    }

    typealias Box = DefaultsTests.Box

    @Test func aKeyKeepsItsUnknownFields() throws {
        let place = try Place(.json)
        let (tea, soup) = (PricedDish(name: "tea", price: 1), PricedDish(name: "soup", price: 2))
        try place.open(Box(value: [PricedDish: Int]())).append(Box(value: [tea: 1, soup: 1]))
        try place.open(Box(value: [Dish: Int]())).update(1) { $0.value[Dish(name: "tea")] = 5 }
        #expect(try place.open(Box(value: [PricedDish: Int]())).first?.value == [tea: 5, soup: 1])
    }

    struct SortedNames: Codable {
        struct Named: Codable {
            var id: Int
            var name: String
        }

        var all: [Named] = []

        init() {}
        init(from decoder: any Decoder) throws { all = try [Named](from: decoder).sorted { $0.name < $1.name } }
        func encode(to encoder: any Encoder) throws { try all.encode(to: encoder) }
    }

    @Test func elementsThatADecoderSortsKeepTheirUnknownFields() throws {
        let place = try Place(.json)
        let done = Task(id: 1, name: "b", isDone: true)
        try place.open(Box(value: [Task]())).append(Box(value: [done, Task(id: 2, name: "a")]))
        try place.open(Box(value: SortedNames())).update(1) { $0.value.all[0].name = "aa" }
        #expect(try place.open(Box(value: [Task]())).first?.value == [Task(id: 2, name: "aa"), done])
    }

    @Test func anUndoNeverBringsAnElementBackWithoutItsUnknownFields() throws {
        let store = try Store.inMemory()
        let byMeal: [Meal: PricedDish] = [.lunch: PricedDish(price: 1), .dinner: PricedDish(price: 2)]
        try store.list("menus", defaults: Menu<PricedDish>()).append(Menu(byMeal: byMeal))
        try store.list("menus", defaults: Menu<Dish>()).update(1) { $0.byMeal[.lunch] = nil }
        try store.acting(as: "other").list("menus", defaults: Menu<Dish>()).update(1) { $0.byMeal[.dinner]?.name = "x" }
        #expect(storeFailure { try store.undo() as Any } == .conflict)
    }
}
