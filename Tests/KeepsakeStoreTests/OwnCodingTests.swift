import Foundation
import TestSupport
import Testing

@testable import KeepsakeStore

/// Types whose own coding could make a saved value read back as another.
@MainActor
struct OwnCodingTests {
    struct Alarm: Codable, Identifiable, Equatable {
        var id = 1
        var hour: Int? = 9

        func encode(to encoder: any Encoder) throws {
            var container = encoder.container(keyedBy: CodingKeys.self)
            try container.encode(id, forKey: .id)
            if let hour { try container.encode(hour, forKey: .hour) }
        }
    }

    @Test(arguments: Place.Kind.allCases) func aNilThatIsLeftOutDoesNotTakeTheDefault(kind: Place.Kind) throws {
        let place = try Place(kind)
        let list = try place.open(Alarm())
        try list.append(contentsOf: [Alarm(id: 1, hour: nil), Alarm(id: 2, hour: 7)])
        try list.update(2) { $0.hour = nil }
        #expect(try place.open(Alarm()).map(\.hour) == [nil, nil])
    }

    struct Titled: Codable, Identifiable {
        var id = 1
        var title = "old"
        var color = "red"
    }

    /// Prefers the field's older name, and writes only the newer one.
    struct Renamed: Codable, Identifiable {
        var id = 1
        var name = ""

        init() {}

        init(from decoder: any Decoder) throws {
            enum Key: CodingKey { case id, name, title }
            let container = try decoder.container(keyedBy: Key.self)
            id = try container.decode(Int.self, forKey: .id)
            name =
                try container.decodeIfPresent(String.self, forKey: .title)
                ?? container.decode(String.self, forKey: .name)
        }
    }

    @Test(arguments: Place.Kind.allCases) func anOlderNameDoesNotHideAnEdit(kind: Place.Kind) throws {
        let place = try Place(kind)
        try place.open(Titled()).append(Titled(color: "blue"))
        try place.open(Renamed()).update(1) { $0.name = "new" }
        #expect(try place.open(Renamed()).map(\.name) == ["new"])
        #expect(try place.open(Titled()).map(\.color) == ["blue"])
    }

    struct Odd: Codable, Identifiable {
        var id = 1
        var twice: Int??
        var many: [Int??] = []
        var text: String? = ""
        var huge: Int128?
    }

    @Test func whatWouldReadBackAsAnotherValueIsRefused() throws {
        let place = try Place(.propertyList)
        let list = try place.open(Odd())
        try list.append(Odd(twice: 1, many: [nil, 2]))
        for odd in [Odd(twice: .some(nil)), Odd(many: [.some(nil)]), Odd(text: "$null"), Odd(huge: .max)] {
            #expect(storeFailure { try list.update(1) { $0 = odd } } == .invalidModel)
        }
        #expect(try place.open(Odd()).map(\.twice) == [1])
    }

    /// Decodes as a struct with `let id = UUID()` does, which the compiler warns of.
    struct Step: Codable, Identifiable {
        let id = UUID()
        var name = ""

        enum CodingKeys: CodingKey { case name }
    }

    struct Recipe: Codable, Identifiable {
        var id = 1
        var steps: [Step] = []
    }

    @Test func aNestedIDThatIsNeverDecodedGetsAWarning() throws {
        let store = try Store.inMemory()
        let list = try store.list("recipes", defaults: Recipe())
        try list.append(Recipe())
        #expect(store.warnings == [])
        try list.update(1) { $0.steps.append(Step(name: "Stir")) }
        #expect(store.warnings.count == 1 && store.warnings[0].hasPrefix("Step gets a new id"))

        let place = try Place(.json)
        #expect(try place.open(Recipe(steps: [Step()])).warnings == store.warnings)
    }

    /// Prefers the field's newer name, and falls back on the older one.
    struct Retitled: Codable, Identifiable {
        var id = 1
        var name = "unnamed"
        var size: Int? = 3

        init() {}

        init(from decoder: any Decoder) throws {
            enum OldKey: CodingKey { case title }
            let container = try decoder.container(keyedBy: CodingKeys.self)
            id = try container.decode(Int.self, forKey: .id)
            size = try container.decodeIfPresent(Int.self, forKey: .size)
            name =
                try container.decodeIfPresent(String.self, forKey: .name)
                ?? decoder.container(keyedBy: OldKey.self).decode(String.self, forKey: .title)
        }
    }

    @Test(arguments: Place.Kind.allCases) func aDefaultDoesNotHideAnOlderName(kind: Place.Kind) throws {
        let place = try Place(kind)
        try place.open(Titled()).append(Titled(title: "Soup"))
        let record = try #require(place.open(Retitled()).first)
        #expect(record.name == "Soup" && record.size == 3)
    }

    /// Leaves an empty array out.
    struct Tree: Codable, Hashable, HasDefaults {
        var branches: [Tree]

        init() { branches = [Tree(branches: [])] }
        init(branches: [Tree]) { self.branches = branches }

        init(from decoder: any Decoder) throws {
            let container = try decoder.container(keyedBy: CodingKeys.self)
            branches = try container.decodeIfPresent([Tree].self, forKey: .branches) ?? []
        }

        func encode(to encoder: any Encoder) throws {
            var container = encoder.container(keyedBy: CodingKeys.self)
            if !branches.isEmpty { try container.encode(branches, forKey: .branches) }
        }

        enum CodingKeys: CodingKey { case branches }
    }

    @Test func aTreesDefaultsEnd() throws {
        let list = try Store.inMemory().list("trees", defaults: DefaultsTests.Box(value: Tree()))
        let tree = Tree(branches: [Tree(), Tree(branches: [])])
        try list.append(DefaultsTests.Box(value: tree))
        #expect(list.map(\.value) == [tree])
    }
}
