import Foundation
import TestSupport
import Testing

@testable import KeepsakeStore

/// The store against a plain array.
@MainActor
struct ModelTests {
    @Test(arguments: 1...8) func randomRunsMatchAnArray(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let scratch = try Scratch()
        var store = try scratch.open()
        var list = try store.list(items)
        var (model, undone, past): ([Item], [[Item]], [[Item]]) = ([], [], [])
        for turn in 0..<150 {
            switch random.below(10) {
            case 0:
                #expect(try (store.undo() == nil) == past.isEmpty)
                if let earlier = past.popLast() { undone.append(exchange(&model, with: earlier)) }
            case 1:
                #expect(try (store.redo() == nil) == undone.isEmpty)
                if let later = undone.popLast() { past.append(exchange(&model, with: later)) }
            case 2:
                store = try scratch.open()
                list = try store.list(items)
            default:
                let before = model
                try editAtRandom(list, &model, name: "Item \(turn)", using: &random)
                if model != before {
                    past = past + [before]
                    undone = []
                }
            }
            try #require(Array(list) == model, "turn \(turn)")
            let open = store.query(items, where: byState, is: false)
            #expect(try open.all() == model.filter { !$0.isChecked })
            #expect(try open.count() == model.count { !$0.isChecked })
            #expect(try open.sum() == model.filter { !$0.isChecked }.map(\.amount).reduce(0, +))
            #expect(try store.query(items, where: byAmount, is: 0).all() == model.sorted { $0.amount < $1.amount })
        }
        #expect(try store.check(items) == model.count)
    }

    @Test func everySmallMoveMatchesAnArray() throws {
        for (mask, destination) in (1..<16).flatMap({ mask in (0...4).map { (mask, $0) } }) {
            let list = try Store.inMemory().list(items)
            let all = (0..<4).map { Item(name: "\($0)") }
            try list.append(contentsOf: all)
            let offsets = IndexSet((0..<4).filter { mask >> $0 & 1 == 1 })
            try list.move(fromOffsets: offsets, toOffset: destination)
            let staying = { (range: Range<Int>) in range.filter { !offsets.contains($0) } }
            #expect(Array(list) == (staying(0..<destination) + offsets + staying(destination..<4)).map { all[$0] })
        }
    }

    @Test func crowdingOnePlaceRespacesFewRowsAndCanBeUndone() throws {
        let store = try Store.inMemory()
        let list = try store.list(items)
        var model = try store.add("first", "last")
        for number in 0..<300 {
            model.insert(Item(name: "\(number)"), at: 1)
            try list.insert(model[1], at: 1)
        }
        #expect(Array(list) == model)
        #expect(try store.query(items, where: byState, is: false).all() == model)
        let changes = try store.database.read { try $0.changes(to: 1, after: 0) }
        #expect(try (303..<2000).contains(#require(changes).count))
        for _ in 0..<300 { try store.undo() }
        #expect(list.map(\.name) == ["first", "last"])
    }
}

/// Makes one edit, as at most one step, in both the list and the array.
@MainActor
func editAtRandom(
    _ list: StoredList<Item>, _ model: inout [Item], name: String, using random: inout SeededRandom
) throws {
    let offset = model.isEmpty ? 0 : random.below(model.count)
    switch model.isEmpty ? 0 : random.below(6) {
    case 0, 1:
        let item = Item(name: name, amount: Int64(random.below(9) - 4))
        let place = random.below(model.count + 1)
        try list.insert(item, at: place)
        model.insert(item, at: place)
    case 2:
        let destination = random.below(model.count + 1)
        try list.move(fromOffsets: [offset], toOffset: destination)
        model.insert(model.remove(at: offset), at: destination > offset ? destination - 1 : destination)
    case 3:
        list[model[offset].id]?.isChecked.toggle()
        model[offset].isChecked.toggle()
    case 4:
        model[offset].name = name
        model[offset].amount = Int64(random.below(9))
        try list.update(model[offset].id) { $0 = model[offset] }
    default:
        try list.remove(atOffsets: [offset])
        model.remove(at: offset)
    }
}
