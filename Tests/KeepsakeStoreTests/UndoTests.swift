import Foundation
import TestSupport
import Testing

@testable import KeepsakeStore

struct UndoTests {
    let mine: Store
    let theirs: Store
    let item: Item

    init() throws {
        mine = try .inMemory()
        theirs = mine.acting(as: "other")
        item = try mine.add("Milk")[0]
    }

    @Test func undoIsPerDeviceAndKeepsLaterEditsToOtherFields() throws {
        try mine.edit(item) { $0.name = "Oat milk" }
        try theirs.edit(item) { $0.isChecked = true }
        #expect(try mine.undo()?.name == "Edit")
        #expect(try mine.query(items).all() == [Item(id: item.id, name: "Milk", isChecked: true)])
    }

    @Test func undoRefusesToClobberALaterEdit() throws {
        try mine.edit(item) { $0.name = "Oat milk" }
        try theirs.edit(item) { $0.name = "Soy milk" }
        #expect(storeFailure { try mine.undo() as Any } == .conflict)
        #expect(storeFailure { try mine.undo(step: 1) } == .conflict)
        #expect(try mine.names() == ["Soy milk"])
    }

    @Test func aChosenStepIsTakenBackOnce() throws {
        try mine.add("Eggs")
        try theirs.undo(step: 1)
        #expect(try mine.names() == ["Eggs"])
        #expect(storeFailure { try mine.undo(step: 1) } == .conflict)
        #expect(storeFailure { try mine.undo(step: 99) } == .notFound)
    }

    @Test func aNewEditEndsTheChanceToRedo() throws {
        try mine.undo()
        #expect(try mine.nextRedo()?.name == "Add")
        try mine.add("Eggs")
        #expect(try mine.redo() == nil)
    }

    @MainActor @Test func keystrokesInOneFieldAreOneStep() throws {
        let list = try mine.list(items)
        for name in ["Milk,", "Milk, o", "Milk, oat"] { list[item.id]?.name = name }
        list[item.id]?.isChecked = true
        try mine.undo()
        #expect(Array(list) == [Item(id: item.id, name: "Milk, oat")])
        try mine.undo()
        #expect(Array(list) == [item])
    }

    @Test func aDamagedLogEntryIsRefused() throws {
        try mine.execute("UPDATE log SET changes = changes || x'00'")
        #expect(storeFailure { try mine.undo() as Any } == .conflict)
        #expect(try mine.names() == ["Milk"])
    }
}
