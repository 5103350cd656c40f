import Checklists
import Foundation
import Household
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Testing

struct SectionTests {
    let home: Home
    let model: ChecklistsModel
    let list: Checklist.ID

    init() throws {
        home = try Home()
        model = home.laptop.checklists
        list = try model.createList("Shop").id
    }

    @discardableResult
    func add(_ line: String, in section: String? = nil, to other: Checklist.ID? = nil) throws -> ChecklistItem {
        try model.add(model.draft(line, as: .init()), to: .list(other ?? list), section: section, reopening: true)
    }

    /// Read a few at a time.
    func shown(_ other: Checklist.ID? = nil) throws -> [String] {
        var rows: [String] = []
        var cursor: PageCursor?
        repeat {
            let page = try model.outline(of: other ?? list, after: cursor, limit: 2)
            rows += try page.records.map { item in
                let place = item.parentID == nil ? try model.section(of: item).map { "\($0.name): " } ?? "" : "- "
                return place + item.name + (item.isChecked ? " ✓" : "")
            }
            cursor = page.next
        } while cursor != nil
        return rows
    }

    @Test func aNameRemembersItsSectionAfterItsItemIsGone() throws {
        let milk = try add("Milk", in: "Dairy")
        try add("Foil")
        try add("Leeks", in: "Veg")
        try model.setChecked(milk.id, to: true)
        try model.clearDone(in: list)
        try add("MILK")
        #expect(try shown() == ["Dairy: MILK", "Veg: Leeks", "Foil"])
        let sections = try model.sections(in: list)
        try model.renameSection(sections[0].id, to: "Fridge")
        try model.moveSection(sections[0].id, to: .after(sections[1].id))
        #expect(try shown() == ["Veg: Leeks", "Fridge: MILK", "Foil"])
        #expect(refusal { try model.addSection("veg", to: list) }?.kind == .conflict)
        try model.deleteSection(sections[0].id)
        #expect(try shown() == ["Veg: Leeks", "Foil", "MILK"])
        try home.laptop.undo()
        #expect(try shown() == ["Veg: Leeks", "Fridge: MILK", "Foil"])
        try model.deleteList(list)
        #expect(try home.all(ChecklistStorage.sections).isEmpty && home.laptop.check().problems.isEmpty)
    }

    @Test func anItemJoinsTheSectionThatItIsMovedInto() throws {
        let (milk, leeks, foil) = try (add("Milk", in: "Dairy"), add("Leeks", in: "Veg"), add("Foil"))
        try model.move(foil.id, to: .after(milk.id))
        #expect(try shown() == ["Dairy: Milk", "Dairy: Foil", "Veg: Leeks"])
        try model.move(milk.id, to: .after(#require(leeks.sectionID)))
        try model.setIndented(leeks.id, to: true)
        #expect(try shown() == ["Dairy: Foil", "Veg: Milk", "- Leeks"])
        try model.setIndented(leeks.id, to: false)
        try model.move(leeks.id, to: .before(#require(leeks.sectionID)))
        #expect(try shown() == ["Dairy: Foil", "Dairy: Leeks", "Veg: Milk"])
        let other = try model.createList("Market").id
        let stall = try model.addSection("veg", to: other)
        #expect(refusal { try model.edit(foil.id) { $0.sectionID = stall.id } }?.kind == .invalid)
        try model.edit(all: [milk.id, foil.id]) { $0.listID = other }
        #expect(try shown(other) == ["veg: Milk", "Foil"])
    }

    @Test func aListSortsWithinItsSectionsAndKeepsItsOrderByHand() throws {
        for line in ["None", "Later friday", "Timed tomorrow 9am !", "Soon tomorrow"] { try add(line) }
        try add("First friday", in: "Top")
        try model.editList(list) { $0.order = .due }
        #expect(try shown() == ["Top: First", "Soon", "Timed", "Later", "None"])
        try model.editList(list) { $0.order = .priority }
        #expect(try shown() == ["Top: First", "Timed", "None", "Later", "Soon"])
        try model.editList(list) { $0.order = .manual }
        #expect(try shown() == ["Top: First", "None", "Later", "Timed", "Soon"])
    }

    @Test func aTypedNameOffersItsItemAndOpensItAgain() throws {
        let milk = try add("Oat milk 2020-01-01 #cold", in: "Dairy")
        try add("Millet")
        try model.setChecked(milk.id, to: true)
        #expect(try model.suggestions(for: "mil", in: list).map(\.name) == ["Millet", "Oat milk"])
        let again = try add("oat MILK")
        #expect(again.id == milk.id && again.details()?.description == "#cold")
        #expect(try shown() == ["Dairy: Oat milk", "Millet"])
    }

    @Test func aCopyCanStartUntickedAndRemembersToo() throws {
        try model.delete(add("Leeks", in: "Veg").id)
        try model.setChecked(add("Milk", in: "Dairy").id, to: true)
        let copy = try model.duplicateList(list, unticked: true).id
        try add("Leeks", to: copy)
        #expect(try shown(copy) == ["Veg: Leeks", "Dairy: Milk"] && shown() == ["Dairy: Milk ✓"])
    }

    @Test func severalItemsChangeInOneStepOrNotAtAll() throws {
        let items = try model.addLines("Pack\nSocks\nCall", to: .list(list))
        try model.setIndented(items[1].id, to: true)
        let other = try model.createList("Trip").id
        #expect(refusal { try model.delete(all: [items[0].id, UUID()]) }?.kind == .notFound)
        try model.edit(all: [items[1].id, items[0].id]) { $0.listID = other }
        #expect(try shown(other) == ["Pack", "- Socks"])
        try model.delete(all: items.map(\.id))
        try home.laptop.undo()
        try home.laptop.undo()
        #expect(try shown() == ["Pack", "- Socks", "Call"])
    }

    @Test func aTagGathersTheOpenItemsThatTheAskerSees() throws {
        let couple = try Couple(in: home)
        try couple.member.addPrivateList("Gifts", "Scarf #Home #secret")
        try add("Sweep #home")
        try model.setChecked(add("Mop #home #old").id, to: true)
        #expect(try model.tags() == ["home"] && model.items(tagged: "#HOME").all().map(\.name) == ["Sweep"])
        #expect(try couple.member.checklists.items(tagged: "home").count() == 2)
    }
}
