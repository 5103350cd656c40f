import Foundation
import Household
import KeepsakeStore

/// A table's sets and exercises as someone names them who types.
extension SetTable {
    package struct Place {
        package let block: Int
        package let row: Int

        package init(block: Int, row: Int) {
            self.block = block
            self.row = row
        }
    }

    /// The set with a number, which counts from 1 through all of the blocks.
    package func place(ofSet number: String) throws -> Place {
        guard let offset = Int(number.trimmed), (0..<places.count).contains(offset &- 1) else {
            throw Refusal(
                .notFound, "There is no set \(number.quoted). The workout has \(places.count.counting("set")).")
        }
        return places[offset - 1]
    }

    package func placeOfNext() throws -> Place {
        let next = next
        guard let place = places.first(where: { blocks[$0.block].rows[$0.row].id == next }) else {
            throw Refusal(.conflict, "No set is left to do. Add one, or finish the workout.")
        }
        return place
    }

    private var places: [Place] {
        blocks.indices.flatMap { block in blocks[block].rows.indices.map { Place(block: block, row: $0) } }
    }
}

extension WorkoutsModel {
    package func tableUnderWay() throws -> SetTable {
        guard let table = try currentTable() else {
            throw Refusal(.notFound, "No workout is under way. Start one first.")
        }
        return table
    }

    /// The offset of an exercise's block. Of several, it is the first that has a set left.
    package func block(named name: String, in table: SetTable) throws -> Int {
        let id = try? exercise(named: name).id
        let offsets = table.blocks.indices.filter { offset in
            table.blocks[offset].exercise.isSameName(as: name.trimmed)
                || id != nil && table.blocks[offset].exerciseID == id
        }
        guard let last = offsets.last else {
            throw Refusal(.notFound, "The workout has no \(name.quoted). Add that exercise first.")
        }
        return offsets.first { !table.blocks[$0].rows.allSatisfy(\.isDone) } ?? last
    }

    /// Reads an entry's fields into a set. A changed weight carries to the sets after it.
    package func fill(_ place: SetTable.Place, of table: inout SetTable, typed texts: [String: String]) throws {
        let old = table.blocks[place.block].rows[place.row]
        var draft = old.draft(of: .unset, on: .epoch)
        try WorkoutEntry.fields.parse(texts, into: &draft, for: store)
        var new = old
        new.take(try WorkoutEntry(draft))
        new.isDone = old.isDone
        table.blocks[place.block].rows[place.row] = new
        if new.kilograms != old.kilograms { table.blocks[place.block].setWeight(new.kilograms, of: new.id) }
    }
}
