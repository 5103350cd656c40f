import Foundation
import TestSupport
import Testing

@testable import KeepsakeStore

/// Values inside classes and wrappers, and types that check what they decode.
@MainActor
struct WrapperTests {
    typealias Box = DefaultsTests.Box

    final class Counter: Codable, @unchecked Sendable { var count = 0 }

    @Test(arguments: Place.Kind.allCases) func anEditThroughAnObjectIsSaved(kind: Place.Kind) throws {
        let place = try Place(kind)
        let list = try place.open(Box(value: Counter()))
        try list.append(Box(value: Counter()))
        try list.update(1) { $0.value.count = 5 }
        #expect(try place.open(Box(value: Counter())).map(\.value.count) == [5])
        let record = list[0]
        record.value.count = 6
        list[id: 1] = record
        #expect(try place.open(Box(value: Counter())).map(\.value.count) == [6])
    }

    struct Forwarding<Value: Codable & Hashable & Sendable>: Codable, Hashable {
        var wrapped: Value

        init(_ wrapped: Value) { self.wrapped = wrapped }
        init(from decoder: any Decoder) throws { wrapped = try Value(from: decoder) }
        func encode(to encoder: any Encoder) throws { try wrapped.encode(to: encoder) }
    }

    @Test func aSetInAWrapperIsStillASet() throws {
        let scratch = try Scratch()
        let store = try scratch.open()
        let start = Box(value: Forwarding(Set(0..<40)))
        let list = try store.list("boxes", defaults: start)
        try list.append(start)
        try list.update(1) { $0.value.wrapped = Set(minimumCapacity: 5000).union(0..<40) }
        #expect(try store.history().count == 1)

        try scratch.open().list("boxes", defaults: start).update(1) { $0.value.wrapped.insert(40) }
        list[editing: 1].value.wrapped.insert(41)
        #expect(list[0].value.wrapped == Set(0...41))
    }

    /// Its set has the same array whenever that happens to be in the set's order.
    struct OrderedSet: Codable {
        var order: [Int]
        var members: Set<Int>

        init(_ members: Set<Int>) { (order, self.members) = (Array(members), members) }
        func encode(to encoder: any Encoder) throws { try order.encode(to: encoder) }

        init(from decoder: any Decoder) throws {
            order = try [Int](from: decoder)
            members = Set(order)
        }
    }

    @Test func anOrderBesideASetIsKept() throws {
        let list = try Store.inMemory().list("boxes", defaults: Box(value: OrderedSet([])))
        let ordered = OrderedSet(Set(0..<40))
        try list.append(Box(value: ordered))
        #expect(list[0].value.order == ordered.order)
    }

    @Test func aWrappedNilInsideAnOptionalIsRefused() throws {
        let list = try Store.inMemory().list("boxes", defaults: Box<Forwarding<Int?>?>(value: nil))
        #expect(storeFailure { try list.append(Box(value: .some(Forwarding(nil)))) } == .invalidModel)
    }

    struct Rating: Codable, Identifiable {
        var id = 0
        var stars = 0

        init(id: Int = 0, stars: Int = 0) { (self.id, self.stars) = (id, stars) }

        init(from decoder: any Decoder) throws {
            let container = try decoder.container(keyedBy: CodingKeys.self)
            id = try container.decode(Int.self, forKey: .id)
            stars = try container.decode(Int.self, forKey: .stars)
            guard stars > 5 else { return }
            throw DecodingError.dataCorruptedError(forKey: .stars, in: container, debugDescription: "is over 5")
        }
    }

    @Test(arguments: Place.Kind.allCases) func aRecordThatWouldNotDecodeIsNeverAdded(kind: Place.Kind) throws {
        let place = try Place(kind)
        let list = try place.open(Rating())
        try list.append(Rating(id: 1, stars: 3))
        #expect(storeFailure { try list.append(Rating(id: 2, stars: 9)) } == .invalidModel)
        let reopened = try place.open(Rating())
        #expect(reopened.count == 1 && reopened.unreadableRecords.isEmpty)
    }

    @Test(arguments: [1100, 1999]) func oneSuchRecordFailsALargeTransaction(bad: Int) throws {
        let store = try Store.inMemory()
        let ratings = ListDefinition("ratings", defaults: Rating())
        func addAll() throws {
            try store.transaction { transaction in
                for id in 0..<2000 { try transaction.insert(Rating(id: id, stars: id == bad ? 9 : 1), into: ratings) }
            }
        }
        #expect(storeFailure { try addAll() } == .invalidModel)
        try store.transaction { transaction in
            #expect(storeFailure { try addAll() } == .invalidModel)
            try transaction.insert(Rating(), into: ratings)
        }
        #expect(try store.check(ratings) == 1)
    }
}
