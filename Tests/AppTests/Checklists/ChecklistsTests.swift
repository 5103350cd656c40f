import Checklists
import Foundation
import Household
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Testing

struct ChecklistsTests {
    let store: Store
    let model: ChecklistsModel
    let history: HouseholdModel

    init() throws {
        store = try .inMemory()
        model = ChecklistsModel(store: store)
        history = HouseholdModel(store: store, context: DeviceContext())
    }

    @Test func theFirstItemMakesTheFirstList() throws {
        #expect(try model.lists().isEmpty)
        try model.add("  Milk\t")
        let list = try #require(try model.currentList())
        #expect(try model.items(in: list.id).all().map(\.name) == ["Milk"])
        _ = try history.undo()
        #expect(try model.lists().isEmpty)
    }

    @Test(arguments: ["", "  ", "\n\t", "\u{200B}", "\u{A0}"]) func aBlankNameIsRefused(name: String) throws {
        let item = try model.add("Milk")
        #expect(refusal { try model.add(name) }?.kind == .invalid)
        #expect(refusal { try model.edit(item.id) { $0.name = name } }?.kind == .invalid)
        #expect(refusal { try model.createList(name) }?.kind == .invalid)
    }

    @Test func everyActionIsOneStepThatCanBeUndoneAndRedone() throws {
        let items = try model.addLines("A\r\n\r\nB\nC", to: .named("Trip"))
        let trip = items[0].listID
        let other = try model.createList("Other").id
        let snapshot = { try model.lists().map { [$0, try model.items(in: $0.id).all()] as [AnyHashable] } }
        let actions: [() throws -> Any] = [
            { try model.setChecked(items[0].id, to: true) }, { try model.move(items[2].id, to: .first) },
            { try model.edit(items[1].id) { ($0.name, $0.due) = ("Bee", Day("2030-01-01")) } },
            { try model.duplicateList(trip) }, { try model.uncheckAll(in: trip) },
            { try model.setChecked(items[1].id, to: true) }, { try model.clearDone(in: trip) },
            { try model.editList(trip) { $0.hidesDone = true } }, { try model.moveList(other, to: .first) },
            { try model.delete(items[0].id) }, { try model.deleteList(trip) },
        ]
        for action in actions {
            let before = try snapshot()
            _ = try action()
            let after = try snapshot()
            #expect(after != before)
            _ = try history.undo()
            #expect(try snapshot() == before)
            _ = try history.redo()
            #expect(try snapshot() == after)
        }
    }

    @Test func anUndoNeverLeavesAnItemWithoutAList() throws {
        let list = try model.createList("Shared")
        try ChecklistsModel(store: store, context: DeviceContext(device: "other")).add("Milk", to: .list(list.id))
        #expect(refusal { try history.undo() }?.kind == .conflict)
        #expect(try model.summary(of: list.id).remaining == 1)
    }

    @Test func anItemMovesOnlyWithinItsList() throws {
        let one = try model.add("A", to: .named("One"))
        let two = try model.add("B", to: .named("Two"))
        #expect(refusal { try model.move(one.id, to: .after(two.id)) }?.kind == .invalid)
    }

    @Test func listingsPageAcrossLists() throws {
        for (list, lines) in [("One", "a\nb\nc"), ("Two", "d"), ("Three", "e\nf")] {
            try model.addLines(lines, to: .named(list))
        }
        var pages = [try model.listings(in: nil, includingDone: true, after: nil, limit: 2)]
        while let next = pages.last?.next {
            pages.append(try model.listings(in: nil, includingDone: true, after: next, limit: 2))
        }
        #expect(pages.map { $0.items.map(\.item.name).joined() } == ["ab", "cd", "ef"])
    }
}
