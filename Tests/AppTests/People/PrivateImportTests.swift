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

/// Imports and repairs in a household of several.
struct PrivateImportTests {
    let couple: Couple
    var owner: HouseholdModel { couple.owner }
    var member: HouseholdModel { couple.member }

    init() throws { couple = try Couple() }

    @Test func eachPersonImportsTheSameFileForThemselves() throws {
        let sets = "Date,Exercise,Reps\n2026-03-01,Squat,5\n"
        let tasks = "# Gifts\n- [ ] Scarf\n"
        try owner.addPrivateList("Gifts")
        for file in [sets, tasks] {
            #expect(try [owner, member, owner, member].map { try $0.importing(file).added } == [1, 1, 0, 0])
        }
        #expect(try member.workouts.report().dayCount == 1)
        #expect(try member.itemNames() == ["Scarf"])
        let shared = "# Shop\n- [ ] Milk\n"
        #expect(try [member, owner].map { try $0.importing(shared).added } == [1, 0])
    }

    @Test func anOwnersExportKeepsWhoSeesWhatAndItsImportCanBeUndone() throws {
        try owner.addPrivateList("Gifts", "Scarf")
        try member.addPrivateList("Gifts", "Chess set")
        try member.workouts.log(EntryInput(exercise: "Squat"))
        let copy = try Home()
        try copy.laptop.importing(owner.exporting("json"))
        #expect(try copy.laptop.itemNames() == ["Scarf"])
        #expect(try copy.laptop.acting(as: member.id).itemNames() == ["Chess set"])
        #expect(try copy.laptop.acting(as: member.id).workouts.report().dayCount == 1)
        try copy.laptop.undo()
        #expect(try copy.all(ChecklistStorage.items) == [])
    }

    @Test func aMemberWhoMovesInKeepsTheirWorkouts() throws {
        let formerHome = try Home()
        let former = formerHome.laptop
        try former.workouts.log(EntryInput(exercise: "Row"))
        try former.workouts.editExercise(former.workouts.exercise(named: "Row").id) { $0.rating = 2 }
        try former.addPrivateList("Diary", "Write")
        try member.importing(former.exporting("json"))
        #expect(try [owner, member].map { try $0.workouts.report().dayCount } == [0, 1])
        #expect(try [owner, member].map { try $0.listNames() } == [[], ["Diary"]])
        #expect(try [owner, member].map { try $0.workouts.exercise(named: "Row").rating } == [0, 2])
    }

    @Test(arguments: [true, false])
    func aMemberWhoMovesOutTakesTheirOwnAlong(addsThemselvesFirst: Bool) throws {
        try owner.checklists.add("Bins", to: .named("Chores")) { $0.assigneeID = owner.id }
        try member.addPrivateList("Diary", "Write")
        try member.workouts.log(EntryInput(exercise: "Squat"))
        try member.workouts.editExercise(Exercise.builtIn[0].id) { $0.rating = 3 }
        let expense = try member.expenses.add(typed: ["name": "Shop", "amount": "5"])
        let own = try Home()
        let person = addsThemselvesFirst ? try own.laptop.people.add("Partner") : nil
        try own.laptop.importing(member.exporting("json"))
        #expect(try own.laptop.people.all().count == (addsThemselvesFirst ? 1 : 0))
        #expect(try own.all(ChecklistStorage.items).map(\.assigneeID) == [nil, nil])
        #expect(try own.laptop.checklists.lists().map(\.list.isPrivate) == [false, true])
        #expect(try own.laptop.workouts.report().dayCount == 1)
        #expect(try own.laptop.workouts.exercises()[0].rating == 3)
        #expect(try own.laptop.expenses.expense(expense.id).payerID == person?.id)
    }

    @Test(arguments: [true, false])
    func someoneWhoWasAloneInTheirStoreMovesIn(isOwner: Bool) throws {
        try owner.people.edit(member.id) { $0.isOwner = isOwner }
        let former = try Home()
        let person = try former.laptop.people.add("Partner")
        let list = try former.laptop.addPrivateList("Diary")
        let item = try former.laptop.checklists.add("Write", to: .list(list.id)) { $0.assigneeID = person.id }
        try former.laptop.workouts.log(EntryInput(exercise: "Squat"))
        try former.laptop.workouts.editExercise(Exercise.builtIn[0].id) { $0.rating = 5 }
        let export = try former.laptop.exporting("json")
        #expect(refusal { try owner.importing(export) }?.description.contains("Partner can import it") == true)
        try member.importing(export)
        #expect(try member.checklists.item(item.id).assigneeID == member.id)
        #expect(try [owner, member].map { try $0.listNames() } == [[], ["Diary"]])
        #expect(try [owner, member].map { try $0.workouts.report().dayCount } == [0, 1])
        #expect(try [owner, member].map { try $0.workouts.exercises()[0].rating } == [0, 5])
    }

    @Test func aMembersImportAddsNobody() throws {
        let guest = try owner.people.add("Guest") { $0.isOwner = true }
        let item = try owner.checklists.add("Bins") { $0.assigneeID = guest.id }
        let export = try member.exporting("json")
        try owner.people.remove(guest.id, handingOverTo: nil)
        try owner.checklists.deleteList(item.listID)
        let withoutPeople = export.split(separator: "\n").filter { !$0.contains(#""list":"people""#) }
        #expect(refusal { try member.importing(withoutPeople.joined()) }?.kind == .forbidden)
        try member.importing(export)
        #expect(try member.checklists.item(item.id).assigneeID == nil)
        #expect(try owner.people.all().count == 2)
    }

    @Test func aFileGoesIntoOnesPrivateListAndLeavesNoTraceForOthers() throws {
        try owner.importing("# Gifts\n- [ ] Paper\n")
        let list = try member.addPrivateList("Gifts")
        let file = "# Gifts\n- [ ] Ring\n"
        #expect(try member.importing(file).notes.isEmpty)
        #expect(try owner.itemNames() == ["Paper"])
        try member.checklists.deleteList(list.id)
        let report = try owner.importing(file)
        #expect(report.added == 1)
        #expect(report.notes.first?.description.hasPrefix("The items are shared") == true)
    }

    @Test func theStandInOfAnUnreadablePrivateListIsPrivate() throws {
        let list = UUID()
        try member.arriving(
            ("checklists", list, #""name":3,"makerID":"\#(member.id)","privateTo":"\#(member.id)""#),
            ("checklist-items", UUID(), #""name":"Chess set","listID":"\#(list)""#))
        #expect(try [owner, member].map { try $0.check().unreadableRecords.count } == [0, 1])
        #expect(refusal { try owner.checklists.list(list) }?.kind == .notFound)
        #expect(try owner.search("chess") == [])

        _ = try member.discard(startingWith: list.uuidString)
        #expect(try [owner, member].map { try $0.itemNames() } == [[], ["Chess set"]])
    }

    @Test func whereNothingTellsWhoSawAListOnlyTheFirstPersonSeesItsStandIn() throws {
        try owner.arriving(("checklist-items", UUID(), #""name":"Chess set","listID":"\#(UUID())""#))
        #expect(try [owner, member].map { try $0.itemNames() } == [["Chess set"], []])
    }

    @Test func aRepairJoinsOnlyListsThatTheSamePeopleSeeAndDoesNotNameThem() throws {
        try member.addPrivateList("Gifts", "Chess set")
        try owner.checklists.add("Wrap", to: .named("Gifts"))
        let twin = UUID()
        let report = try owner.arriving(
            ("checklists", twin, #""name":"gifts","makerID":"\#(member.id)","privateTo":"\#(member.id)""#),
            ("checklist-items", UUID(), #""name":"Book","listID":"\#(twin)""#))
        #expect(report.notes.map(\.description).contains("Mended a record that is another person's own."))
        #expect(try [owner, member].map { try $0.itemNames() } == [["Wrap"], ["Chess set", "Book", "Wrap"]])
    }

    @Test func twoPeopleOfOneNameStayTwo() throws {
        let other = try Couple()
        try other.member.addPrivateList("Gifts", "Book")
        try owner.importing(other.owner.exporting("json"))
        #expect(try owner.people.all().map(\.name) == ["Me", "Partner", "Partner 2"])
        #expect(try member.itemNames() == [])
    }
}

extension HouseholdModel {
    /// Imports records as someone with an editor might have written them, from a store that has people.
    @discardableResult
    fileprivate func arriving(_ records: (list: String, id: UUID, fields: String)...) throws -> ImportReport {
        let entries = ([("people", Person.founderID, #""name":"Me""#)] + records).map { list, id, fields in
            #"{"list":"\#(list)","key":"\#(id)","record":{"id":"\#(id)",\#(fields)}}"#
        }
        return try importing(#"{"$keepsake":1,"entries":[\#(entries.joined(separator: ","))]}"#)
    }
}
