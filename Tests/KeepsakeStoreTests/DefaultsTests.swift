import Foundation
import TestSupport
import Testing

@testable import KeepsakeStore

/// What an old record takes for a field that a newer build has added.
@MainActor
struct DefaultsTests {
    struct Box<Value: Codable & Sendable>: Codable, Identifiable {
        var id = 1
        var value: Value
    }

    struct Before: Codable, Hashable { var name = "old" }

    struct After: Codable, Hashable {
        var name = "old"
        var size = 12
    }

    enum Choice<Payload: Codable & Hashable & Sendable>: Codable, Hashable {
        case none
        case one(Payload)
        case two(Payload)
    }

    struct Pair<First: Codable & Hashable & Sendable, Second: Codable & Hashable & Sendable>: Codable, Hashable {
        var first: First
        var second: Second
    }

    /// Stores `old`, and opens it with a build that has other defaults.
    func reopened<Old, New>(_ old: Old, defaults: New) throws -> StoredList<Box<New>>
    where Old: Codable & Sendable {
        let store = try Store.inMemory()
        try store.list("boxes", defaults: Box(value: old)).append(Box(value: old))
        return try store.list("boxes", defaults: Box(value: defaults))
    }

    @Test func aDefaultIsFoundWhereverItCanBeKnown() throws {
        let id = UUID()
        #expect(try reopened(["a": Before()], defaults: ["sample": After(name: "")]).first?.value == ["a": After()])
        #expect(try reopened([id: Before()], defaults: [UUID(): After(name: "")]).first?.value == [id: After()])
        #expect(try reopened(Choice.two(Before()), defaults: Choice.one(After())).first?.value == .two(After()))
        let optional = try reopened(
            Pair(first: Before(), second: Before?.some(Before())), defaults: Pair(first: After(), second: After?.none))
        #expect(optional.first?.value.second == After())
    }

    enum OldWalk: Codable { case walk(minutes: Int) }

    enum Walk: Codable, Hashable {
        case rest
        case walk(minutes: Int, pace: Int)
    }

    enum KnownWalk: Codable, Hashable, HasDefaults {
        case walk(minutes: Int, pace: Int)

        init() { self = .walk(minutes: 0, pace: 5) }
    }

    @Test func anEnumsPayloadTakesThatOfItsCase() throws {
        let old = [OldWalk.walk(minutes: 30)]
        #expect(
            try reopened(old, defaults: [Walk.rest, .walk(minutes: 0, pace: 4)]).first?.value == [
                .walk(minutes: 30, pace: 4)
            ])
        #expect(try reopened(old, defaults: [KnownWalk]()).first?.value == [.walk(minutes: 30, pace: 5)])
    }

    @Test func whereNoneCanBeKnownTheReportNamesTheWayOut() throws {
        let causes = try [
            reopened(Before?.some(Before()), defaults: After?.none).unreadableRecords,
            reopened(["a": Before()], defaults: ["b": After(size: 1), "c": After(size: 2)]).unreadableRecords,
            reopened(OldWalk.walk(minutes: 1), defaults: Walk.rest).unreadableRecords,
        ].joined().map(\.cause)
        try #require(causes.count == 3)
        #expect(causes.prefix(2).allSatisfy { $0.hasSuffix("unless After adopts HasDefaults") })
        #expect(causes[2].contains("Make it optional"))
    }

    struct OldTag: Codable { var style = Before() }
    struct Tag: Codable, Hashable, HasDefaults { var style = After() }

    @Test func anElementsOwnDefaultsBeatASample() throws {
        let sample = Tag(style: After(size: 99))
        #expect(try reopened([OldTag()], defaults: [sample]).first?.value == [Tag()])
        #expect(try reopened(["a": OldTag()], defaults: ["a": sample]).first?.value == ["a": Tag()])
        #expect(try reopened([OldTag()], defaults: [Tag]()).first?.value == [Tag()])
    }

    struct OldNote: Codable, Identifiable {
        var id = 1
        var lines = [Before()]
    }

    struct Note: Codable, Identifiable, Hashable {
        struct Line: Codable, Hashable, HasDefaults {
            var name = ""
            var added = Date()
        }

        var id = 1
        var added = Date()
        var token = UUID()
        var lines: [Line] = []
    }

    @Test(arguments: Place.Kind.allCases) func aDateOrUUIDStaysFromLaunchToLaunch(kind: Place.Kind) throws {
        let place = try Place(kind)
        try place.open(OldNote()).append(OldNote())
        let first = try Array(place.open(Note()))
        try #require(first.count == 1)
        #expect(try Array(place.open(Note())) == first)
        try place.open(Note()).update(1) { $0.lines[0].name = "edited" }
        let edited = try #require(place.open(Note()).first)
        #expect(edited.added == first[0].added && edited.lines[0].added == first[0].lines[0].added)
        guard Place.Kind.plain.contains(kind) else { return }
        let notes = ListDefinition("notes", defaults: Note())
        try place.scratch.open().adopt(place.storage(), into: notes)
        #expect(try place.scratch.open().query(notes).all() == [edited])
    }

    @Test func pinningIsNoStepAndOutlivesARollback() throws {
        let scratch = try Scratch()
        try scratch.open().list("notes", defaults: OldNote()).append(OldNote())
        let store = try scratch.open()
        let notes = ListDefinition("notes", defaults: Note())
        #expect(throws: CancellationError.self) {
            try store.transaction { try $0.update(1, in: notes) { _ in throw CancellationError() } }
        }
        #expect(try store.query(notes).all() == scratch.open().query(ListDefinition("notes", defaults: Note())).all())
        #expect(try store.history().count == 1)
    }

    @Test(arguments: [false, true]) func indexesFollowADefaultThatChanges(hadWitnesses: Bool) throws {
        let scratch = try Scratch()
        let old = try scratch.open().list("boxes", defaults: Box(value: Before()))
        try old.append(contentsOf: (1...3).map { Box(id: $0, value: Before()) })
        let bySize = RecordIndex<Box<After>, Int>("size") { $0.value.size }.summing { Int64($0.value.size) }
        let builds = [1, 2].map { size in
            ListDefinition("boxes", defaults: Box(value: After(size: size))).indexed(by: bySize).searchable {
                ["size\($0.value.size)"]
            }
        }
        let stores = [try scratch.open(), try scratch.open()]
        for build in [0, 1, 0, 1] {
            let (store, list, size) = (stores[build], builds[build], build + 1)
            #expect(try store.query(list, where: bySize, is: size).all().map(\.value.size) == [size, size, size])
            #expect(try store.query(list, where: bySize, is: size).sum() == 3 * Int64(size))
            #expect(try store.query(list, where: bySize, is: 3 - size).count() == 0)
            #expect(try store.search("size\(size)", in: list).count == 3)
            if !hadWitnesses { try store.execute("DELETE FROM device_state") }
        }
        #expect(try stores[0].history().count == 1)
    }

    struct Sized: Codable, HasDefaults {
        var name = ""
        var size = 7
    }

    @Test func indexesFollowAnElementsOwnDefault() throws {
        let scratch = try Scratch()
        try scratch.open().list("boxes", defaults: Box(value: [Before]())).append(Box(value: [Before()]))
        let byAfter = RecordIndex<Box<[After]>, Int>("size") { $0.value.first?.size }
        let bySized = RecordIndex<Box<[Sized]>, Int>("size") { $0.value.first?.size }
        #expect(
            try scratch.open().query(ListDefinition("boxes", defaults: Box(value: [After()])), where: byAfter, is: 12)
                .count() == 1)
        #expect(
            try scratch.open().query(ListDefinition("boxes", defaults: Box(value: [Sized]())), where: bySized, is: 7)
                .count() == 1)
    }

    struct Timed: Codable, Hashable {
        var name = "old"
        var time: Date
    }

    @Test func eachEntryOfADictionaryTakesTheDefaultOfItsKey() throws {
        let noon = Timed(time: Date(timeIntervalSinceReferenceDate: 12))
        let dusk = Timed(time: Date(timeIntervalSinceReferenceDate: 19))
        let byName = ["lunch": noon, "dinner": dusk]
        #expect(try reopened(byName.mapValues { _ in Before() }, defaults: byName).first?.value == byName)
        let byMeal: [MergeTests.Meal: Timed] = [.lunch: noon, .dinner: dusk]
        #expect(try reopened(byMeal.mapValues { _ in Before() }, defaults: byMeal).first?.value == byMeal)
    }

    @Test func indexesFollowTheDefaultOfOneKey() throws {
        let scratch = try Scratch()
        try scratch.open().list("boxes", defaults: Box(value: [String: Before]())).append(contentsOf: [
            Box(id: 1, value: ["lunch": Before()]), Box(id: 2, value: ["dinner": Before()]),
        ])
        let bySize = RecordIndex<Box<[String: After]>, Int>("size") { $0.value.values.first?.size }
        for (dinner, ids) in [(1, [1, 2]), (2, [1])] {
            let defaults = Box(value: ["lunch": After(size: 1), "dinner": After(size: dinner)])
            let query = try scratch.open().query(ListDefinition("boxes", defaults: defaults), where: bySize, is: 1)
            #expect(try query.all().map(\.id) == ids)
        }
    }
}
