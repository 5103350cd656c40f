import Foundation
import KeepsakeStore
import TestSupport

// Usage: EditWriter STORAGE PATH SEED ROUND insert|edit|undo
// Checks that every record is what the seed makes of it by that round, and then does the action.
// Each round is a process of its own, in which sets and dictionaries have another order.

let kind = CommandLine.arguments[1]
let url = URL(fileURLWithPath: CommandLine.arguments[2])
let seed = Int(CommandLine.arguments[3]) ?? 0
let round = Int(CommandLine.arguments[4]) ?? 0
let ids = 0..<6

@MainActor
func change(_ specimen: inout Specimen, inRound round: Int) {
    var random = SeededRandom(seed: (seed * 1000 + specimen.id) * 1000 + round)
    for _ in 0..<(round == 0 ? 12 : 1) { specimen.change(&random) }
}

@MainActor
func expected(afterRound last: Int) -> [Specimen] {
    ids.map { id in
        var specimen = Specimen(id: id)
        for round in 0...last { change(&specimen, inRound: round) }
        return specimen
    }
}

@MainActor
func check(_ list: StoredList<Specimen>, afterRound round: Int) {
    if let failure = list.failure { fail("\(failure.error)") }
    if list.count != ids.count { fail("\(list.unreadableRecords)") }
    for (found, wanted) in zip(list, expected(afterRound: round)) {
        for (field, wantedField) in zip(Mirror(reflecting: found).children, Mirror(reflecting: wanted).children)
        where field.value as? AnyHashable != wantedField.value as? AnyHashable {
            fail("\(field.label ?? "") of record \(found.id) is \(field.value), not \(wantedField.value)")
        }
        if found != wanted { fail("Record \(found.id) differs") }
    }
}

func fail(_ message: String) -> Never {
    print(message)
    exit(1)
}

let plain: [String: PlainStorage] = [
    "json": .json(at: url), "plist": .propertyList(at: url), "folder": .folder(at: url),
    "defaults": .userDefaults("specimens", in: UserDefaults(suiteName: url.lastPathComponent) ?? .standard),
]
let store = plain[kind] == nil ? try Store(at: url) : nil
let list =
    try store?.list("specimens", defaults: Specimen())
    ?? StoredList(plain[kind] ?? .json(at: url), defaults: Specimen())

switch CommandLine.arguments[5] {
case "insert":
    Part.writesUnknownField = true
    // The files are written as the app itself would: in any order, and without its nil fields.
    switch kind {
    case "json": try JSONEncoder().encode(expected(afterRound: 0)).write(to: url)
    case "plist": try PropertyListEncoder().encode(expected(afterRound: 0)).write(to: url)
    default: try list.append(contentsOf: expected(afterRound: 0))
    }
case "edit":
    check(list, afterRound: round)
    for id in ids {
        if (id + round).isMultiple(of: 2) {
            try list.update(id) { change(&$0, inRound: round + 1) }
        } else {
            change(&list[editing: id], inRound: round + 1)
        }
    }
    check(list, afterRound: round + 1)
default:
    check(list, afterRound: round)
    // An edit that came out equal made no step.
    for (before, after) in zip(expected(afterRound: round - 1), expected(afterRound: round)) where before != after {
        try store?.undo()
    }
    if store != nil { check(list, afterRound: round - 1) }
}
