import Foundation
import Household
import KeepsakeStore
import TestSupport
import Testing
import Workouts

/// `test_set_table.py` runs the same cases on the page's table.
struct SetRuleTests {
    let shared: StoredValue

    init() throws {
        shared = try StoredValue(json: Array(Data(contentsOf: projectFile("Tests/Fixtures/set-table.json"))))
    }

    @Test func theTableFollowsTheSharedCases() throws {
        for (name, example) in try #require(shared["cases"]?.fields) {
            var table = SetTable()
            table.blocks = try #require(example["blocks"]).decode([String].self).map(block)
            let rests = try #require(example["edits"]?.elements).compactMap { try apply($0.elements ?? [], to: &table) }
            #expect(try lines(of: table) == example["rows"]?.decode([String].self), "\(name)")
            #expect(try rests == example["rests"]?.decode([Int].self), "\(name)")
        }
    }

    @Test func platesFollowTheSharedCases() throws {
        struct Example: Decodable {
            let weight: Double
            let unit: WeightUnit
            let perSide: [Double]
            let rest: Double
        }
        for example in try #require(shared["plates"]).decode([Example].self) {
            let plates = Plates(forKilograms: example.weight * example.unit.kilograms, in: example.unit)
            #expect(plates.perSide == example.perSide && plates.rest == example.rest, "\(example)")
        }
    }

    private func block(_ name: String) throws -> SetTable.Block {
        let model = try Gym().model
        let exercise = try #require(shared["exercises"]?[name])
        for words in try #require(exercise["last"]).decode([String].self).map(\.words) {
            _ = try model.log(typed: ["exercise": name, "setType": words[0], "reps": words[1], "weight": words[2]])
        }
        var block = try model.block(for: name)
        block.rest = try #require(exercise["rest"]).decode(Int.self)
        return block
    }

    /// Returns the rest after a tick.
    private func apply(_ edit: [StoredValue], to table: inout SetTable) throws -> Int? {
        let numbers = edit.compactMap(\.doubleValue).map(Int.init)
        switch edit[0].stringValue {
        case "add": table.blocks[numbers[0]].addSet()
        case "warm": table.blocks[numbers[0]].addSet(.warmup)
        case "link": table.blocks[numbers[0]].isLinked = true
        case "swap": table.swap(table.blocks[numbers[0]].id, for: try block(edit[2].stringValue ?? ""))
        case "weigh":
            let id = table.blocks[numbers[0]].rows[numbers[1]].id
            table.blocks[numbers[0]].setWeight(edit[3].doubleValue, of: id)
        default:
            let place = try numbers.isEmpty ? table.placeOfNext() : SetTable.Place(block: numbers[0], row: numbers[1])
            table.blocks[place.block].rows[place.row].isDone = true
            return table.rest(after: table.blocks[place.block].rows[place.row].id)
        }
        return nil
    }

    private func lines(of table: SetTable) -> [String] {
        let figures = { (row: SetTable.Row) in
            "\(row.reps ?? 0) \(WeightUnit.kg.text(ofKilograms: row.kilograms ?? 0, in: Locale(identifier: "en")))"
        }
        return table.blocks.flatMap { block in
            block.rows.map { row in
                let last = block.lastResult(of: row.id).map { "(\(figures($0)))" }
                let words = [block.exercise, row.setType.rawValue, figures(row), last, row.isDone ? "done" : nil]
                return words.sentence(separator: " ") ?? ""
            }
        }
    }
}
