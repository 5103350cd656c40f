import Checklists
import Foundation

// Usage: Benchmarks FOLDER COUNT [PART...]    prints rows of a table
//        Benchmarks STORE page                prints the seconds that a page's bare rows take

let place = URL(fileURLWithPath: CommandLine.arguments[1])
let words = CommandLine.arguments.dropFirst(2)
if let count = words.first.flatMap(Int.init) {
    let benchmarks = StoreBenchmarks(folder: place, count: count, items: Item.many(count))
    let parts = [
        ("changes", benchmarks.changes), ("loading", benchmarks.loading), ("inserting", benchmarks.inserting),
        ("searching", benchmarks.searching), ("rules", benchmarks.rules), ("syncing", benchmarks.syncing),
    ]
    for (name, run) in parts where words.count == 1 || words.contains(name) { try run() }
} else {
    let table = BareTable(at: place)
    let rows =
        """
        SELECT body FROM records WHERE list = (SELECT id FROM lists WHERE name = 'checklist-items') ORDER BY \
        position LIMIT 100
        """
    print(try race(rounds: 201, [{ _ in _ = try table.read(ChecklistItem.self, from: rows) }])[0])
}
