import Foundation
import TestSupport

enum Meal: String, CaseIterable, Arbitrary {
    case breakfast, lunch, dinner

    static func random(_ random: inout SeededRandom) -> Self { random.pick(allCases) }
}

enum Shape: Arbitrary {
    case dot
    case circle(Double)
    case box(width: Int, label: String?)
    case group([Part])

    static func random(_ random: inout SeededRandom) -> Self {
        switch random.below(4) {
        case 0: .dot
        case 1: .circle(.random(&random))
        case 2: .box(width: random.below(2), label: .random(&random))
        default: .group(.random(&random))
        }
    }
}

struct Part: Arbitrary {
    /// While this is set, each part is stored with a field that no later process knows.
    nonisolated(unsafe) static var writesUnknownField = false

    var size: Int
    var meals: Set<Meal>

    static func random(_ random: inout SeededRandom) -> Self { Part(size: random.below(2), meals: .random(&random)) }

    mutating func change(_ random: inout SeededRandom) {
        if Bool.random(&random) { size += 1 } else { meals.change(&random) }
    }

    func encode(to encoder: any Encoder) throws {
        enum Key: CodingKey { case size, meals, unknown }
        var container = encoder.container(keyedBy: Key.self)
        try container.encode(size, forKey: .size)
        try container.encode(meals, forKey: .meals)
        if Self.writesUnknownField { try container.encode(UUID(), forKey: .unknown) }
    }
}

/// Its ids are few, so an array often holds one twice.
struct Named: Arbitrary {
    var id: UUID
    var part: Part

    static func random(_ random: inout SeededRandom) -> Self { Named(id: .random(&random), part: .random(&random)) }

    mutating func change(_ random: inout SeededRandom) { part.change(&random) }
}

/// Hands its value the encoder itself, as many property wrappers do.
struct Wrapper<Value: Arbitrary>: Arbitrary {
    var value: Value

    init(_ value: Value) { self.value = value }
    init(from decoder: any Decoder) throws { value = try Value(from: decoder) }
    func encode(to encoder: any Encoder) throws { try value.encode(to: encoder) }

    static func random(_ random: inout SeededRandom) -> Self { Wrapper(.random(&random)) }

    mutating func change(_ random: inout SeededRandom) { value.change(&random) }
}

struct Specimen: Codable, Identifiable, Equatable, Sendable {
    var id = 0
    var menu: [Meal: [String]] = [:]
    var byID: [UUID: Part] = [:]
    var byText: [String: Shape?] = [:]
    var byNumber: [Int: Set<Int>] = [:]
    var byReal: [Double: Named] = [:]
    var byFlag: [Bool: [Meal: Part]] = [:]
    var byDate: [Date: Data] = [:]
    var byDecimal: [Decimal: Date?] = [:]
    var byShape: [Shape: Decimal] = [:]
    var byPart: [Part: Part] = [:]
    var bySet: [Set<Meal>: [Part]] = [:]
    var byOptional: [Meal?: Shape] = [:]
    var shapes: Set<Shape> = []
    var parts: Set<Part> = []
    var namedSet: Set<Named> = []
    var sets: Set<Set<Data>> = []
    var named: [Named] = []
    var grid: [[Part?]] = []
    var maybe: [Shape?]?
    var shape = Shape.dot
    var price: Decimal?
    var wrappedSet = Wrapper<Set<Part>>([])
    var wrappedMenu = Wrapper<[Meal: Part]>([:])

    /// Changes about every third field.
    mutating func change(_ random: inout SeededRandom) {
        func change<each Value: Arbitrary>(_ fields: repeat WritableKeyPath<Specimen, each Value>) {
            for field in repeat each fields {
                if random.below(3) == 0 { self[keyPath: field].change(&random) }
            }
        }
        change(\.menu, \.byID, \.byText, \.byNumber, \.byReal, \.byFlag, \.byDate, \.byDecimal, \.byShape, \.byPart)
        change(\.bySet, \.byOptional, \.shapes, \.parts, \.namedSet, \.sets, \.named, \.grid, \.maybe, \.shape)
        change(\.price, \.wrappedSet, \.wrappedMenu)
    }
}
