import Foundation
import TestSupport
import Testing

@testable import KeepsakeStore

/// What every storage promises.
@MainActor
struct ConformanceTests {
    struct Old: Codable, Identifiable, Hashable {
        struct Style: Codable, Hashable { var size = 1 }
        struct Tag: Codable, Hashable { var name = "" }

        var id = UUID()
        var name = ""
        var style = Style()
        var tags: [Tag] = []
    }

    struct New: Codable, Identifiable, Hashable {
        struct Style: Codable, Hashable {
            var size = 1
            var font = "serif"
        }
        struct Tag: Codable, Hashable, HasDefaults {
            var name = ""
            var color = "grey"
        }

        var id = UUID()
        var name = ""
        var style = Style()
        var tags: [Tag] = []
        var reminder: Int? = 9
    }

    /// A build whose `name` may be a number, which the others cannot read.
    struct Odd: Codable, Identifiable {
        var id = UUID()
        var name = 0
    }

    @Test(arguments: Place.Kind.allCases) func randomRunsMatchAnArray(kind: Place.Kind) throws {
        let place = try Place(kind)
        var list = try place.open(Item())
        var model = [Item]()
        var random = SeededRandom(seed: 7)
        for turn in 0..<80 {
            if turn % 9 == 8 { list = try place.open(Item()) }
            try editAtRandom(list, &model, name: "Item \(turn) <&\"é>", using: &random)
            try #require(Array(list) == model, "turn \(turn)")
        }
    }

    @Test(arguments: Place.Kind.allCases) func newFieldsTakeTheirDefaultsAndNilStaysNil(kind: Place.Kind) throws {
        let place = try Place(kind)
        let old = Old(name: "a", style: .init(size: 3), tags: [.init(name: "home")])
        try place.open(Old()).append(old)
        let list = try place.open(New())
        #expect(Array(list) == [New(id: old.id, name: "a", style: .init(size: 3), tags: [.init(name: "home")])])
        list[old.id]?.reminder = nil
        #expect(try place.open(New()).map(\.reminder) == [nil])
    }

    @Test(arguments: Place.Kind.allCases) func anOlderBuildKeepsFieldsThatItDoesNotKnow(kind: Place.Kind) throws {
        let place = try Place(kind)
        let tags = [New.Tag(name: "a", color: "red"), New.Tag(name: "b", color: "blue")]
        var new = New(name: "x", style: .init(font: "mono"), tags: tags, reminder: 4)
        try place.open(New()).append(new)
        let older = try place.open(Old())
        try older.update(new.id) { ($0.name, $0.style.size, $0.tags) = ("y", 2, $0.tags.reversed()) }
        try older.update(new.id) { $0.tags[0].name = "c" }
        new.name = "y"
        new.style.size = 2
        new.tags = [.init(name: "c", color: "blue"), tags[0]]
        #expect(try Array(place.open(New())) == [new])
    }

    @Test(arguments: Place.Kind.allCases) func aBadRecordIsReportedKeptAndReturns(kind: Place.Kind) throws {
        let place = try Place(kind)
        let good = Item(name: "good")
        let odd = Odd(name: 42)
        try place.open(Item()).append(good)
        try place.open(Odd()).append(odd)
        let list = try place.open(Item())
        let report = try #require(list.unreadableRecords.first)
        #expect(Array(list) == [good])
        #expect(report.id == odd.id.uuidString && report.field == "name" && report.list == list.name)
        #expect(report.cause == "should be text, but is a number")

        #expect(storeFailure { try list.remove(id: odd.id) } == .unreadableRecord)
        #expect(storeFailure { try list.append(Item(id: odd.id)) } != nil)
        try list.append(Item(name: "more"))
        try list.removeAll { _ in true }
        #expect(try place.open(Item()).unreadableRecords.map(\.bytes) == [report.bytes])
        #expect(try place.open(Odd()).map(\.name) == [42])
    }

    @Test(arguments: Place.Kind.allCases) func twoWritersOfDifferentFieldsBothWin(kind: Place.Kind) async throws {
        let place = try Place(kind)
        let item = Item(name: "a")
        let other = Item(name: "b")
        let first = try place.open(Item())
        try first.append(item)
        let second = try place.open(Item())
        try first.append(other)
        first[item.id]?.name = "renamed"
        second[item.id]?.isChecked = true
        let expected = [Item(id: item.id, name: "renamed", isChecked: true), other]
        #expect(Array(second) == expected)
        #expect(try await eventually { Array(first) == expected })
    }

    @Test(arguments: Place.Kind.allCases) func idsThatCannotWorkAreCaught(kind: Place.Kind) throws {
        /// Decodes as a struct with `let id = UUID()` does, which the compiler warns of.
        struct Forgetful: Codable, Identifiable {
            let id = UUID()
            var name = ""

            enum CodingKeys: CodingKey { case name }
        }
        let place = try Place(kind)
        #expect(storeError { try place.open(Forgetful()) }?.description.contains("`var id = UUID()`") == true)
        let list = try place.open(Item())
        let item = Item()
        #expect(storeFailure { try list.append(contentsOf: [Item(), item, item]) } == .duplicateID)
        #expect(try list.isEmpty && place.open(Item()).isEmpty)
    }

    @Test(arguments: Place.Kind.allCases) func observationIsPerRecord(kind: Place.Kind) throws {
        let place = try Place(kind)
        let list = try place.open(Item())
        let first = Item(name: "a")
        let second = Item(name: "b")
        try list.append(contentsOf: [first, second])
        let watches = [Watch { list[first.id] as Any }, Watch { list[second.id] as Any }, Watch { list.ids }]
        list[first.id]?.isChecked = true
        #expect(watches.map(\.hasFired) == [true, false, false])
        try list.move(fromOffsets: [1], toOffset: 0)
        #expect(watches.map(\.hasFired) == [true, false, true])
    }

    @Test(arguments: Place.Kind.allCases) func aBindingNeverRevivesADeletedRecord(kind: Place.Kind) throws {
        let place = try Place(kind)
        let list = try place.open(Item())
        let item = Item(name: "a")
        try list.append(item)
        try list.remove(id: item.id)
        list[editing: item.id].name = "typed late"
        #expect(list.isEmpty && list.failure?.rejected?.name == "typed late")
    }
}
