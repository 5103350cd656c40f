import Checklists
import Expenses
import Foundation
import Household
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Testing
import Workouts

/// A repair cannot change a record that it cannot read, and must get by without.
struct UnreadableRecordTests {
    let home: Home

    init() throws { home = try Home() }

    /// Imports records as a newer Keepsake, or someone with an editor, might have written them.
    private func arrive(_ list: String, id: UUID = UUID(), _ fields: String) throws {
        let entry = #"{"list":"\#(list)","key":"\#(id)","record":{"id":"\#(id)",\#(fields)}}"#
        try home.store.importing(#"{"$keepsake":1,"entries":[\#(entry)]}"#)
    }

    @Test func anItemThatCannotBeReadIsImportedThoughItsParentIsGone() throws {
        let list = try home.laptop.checklists.createList("Trip")
        try arrive("checklist-items", #""listID":"\#(list.id)","parentID":"\#(UUID())","tags":3"#)
        #expect(try home.laptop.check().unreadableRecords.count == 1)
        #expect(storeFailure { try home.laptop.checklists.deleteList(list.id) } == .brokenRule)
    }

    @Test func aDiscardedListThatIsInUseGetsAStandIn() throws {
        let id = UUID()
        try home.laptop.checklists.createList("Home")
        try arrive("checklists", id: id, #""name":3"#)
        try arrive("checklist-items", #""listID":"\#(id)","name":"Tent""#)
        #expect(try home.laptop.discard(startingWith: id.uuidString).count == 1)
        #expect(try home.laptop.checklists.summary(of: id).total == 1 && home.laptop.check().isSound)
        try home.laptop.undo()
        #expect(try home.laptop.check().unreadableRecords.map(\.id) == [id.uuidString])
    }

    @Test func anExerciseStaysWhileARoutineCannotBeRead() throws {
        try home.laptop.workouts.addExercise("Bench")
        try home.laptop.workouts.createRoutine("Legs")
        try arrive("routines", #""steps":3"#)
        let twin = UUID()
        try arrive("exercises", id: twin, #""name":"Bench""#)
        #expect(try home.laptop.workouts.exercise(twin).name == "Bench 2")
    }

    @Test func aBlankCategoryIsNone() throws {
        try arrive("expenses", #""name":"Tea","category":"""#)
        #expect(try home.all(ExpenseStorage.expenses).map(\.category) == [nil])
    }
}
