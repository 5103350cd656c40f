import Checklists
import Foundation
import Household
import Interchange
import KeepsakeStore
import TestSupport
import Testing

/// Names and tags that look like a task file's own marks.
struct RoundTripTests {
    static let pieces =
        """
        milk Tea 2026 7 x X (A) (b) 2026-01-01 2026-02-30 17:30 every week 牛奶 é # #a ## + +a @ @a - * > 1. 1) [ ] [x] \
        📅 📅\u{FE0F} ⏳ ✅ ❌ ➕ 🛫 🔁 ⏰ ⏫ 🔽 👩‍👧 & &#x23; &amp; % %41 \\ , ; | : due:2026-01-01 due:soon rec:1w list:a \
        time:1730 pri:A a:b keepsake:escaped https://a.example/#b <!-- --> ``` --- ! " {
        """.words + ["[ ]", "\u{301}", "\u{93E}", "\u{600}", "\u{200D}", "\u{FEFF}"]
    static let gaps = [" ", " ", " ", " ", "", "", "  ", "\u{A0}", "\u{3000}"]

    func text(_ random: inout SeededRandom, pieces count: Int) -> String {
        (0...random.below(count)).map { _ in random.pick(Self.pieces) + random.pick(Self.gaps) }.joined()
    }

    func rows(in store: Store, withNotes: Bool) throws -> [[String?]] {
        let model = ChecklistsModel(store: store)
        return try model.lists().flatMap { summary in
            try model.outline(of: summary.id, limit: .max).records.map { item in
                [
                    summary.list.name, item.name, "\(item.isChecked)", item.details()?.description,
                    withNotes ? item.note : nil,
                ]
                    + item.tags
            }
        }
    }

    func check(_ store: Store, through format: String) throws {
        let other = try Store.inMemory()
        let file = try store.exporting(format)
        let shown = Comment(rawValue: String(decoding: file, as: UTF8.self))
        #expect(throws: Never.self, shown) { try other.importing(file) }
        let found = try rows(in: other, withNotes: format == "markdown")
        let wanted = try rows(in: store, withNotes: format == "markdown")
        #expect(found.count == wanted.count, shown)
        for (found, wanted) in zip(found, wanted) { #expect(found == wanted) }
    }

    @Test(arguments: ["markdown", "todo-txt"]) func anyNameAndTagComesBack(format: String) throws {
        for seed in 0..<100 * effort {
            var random = SeededRandom(seed: seed)
            let store = try Store.inMemory()
            let model = ChecklistsModel(store: store, context: try .fixed())
            let list = random.pick(["To do", text(&random, pieces: 3) + "a"])
            for _ in 0..<random.pick([1, 2, 20]) {
                let name = text(&random, pieces: 5)
                try model.add(name.isBlank ? "a" : name, to: .named(list)) { item in
                    item.tags = (0..<random.below(3)).map { _ in text(&random, pieces: 2) }
                    item.isChecked = random.below(3) == 0
                    item.due = random.pick([nil, nil, Day("2026-01-31")])
                    item.priority = random.pick([nil, nil, .high])
                    item.recurrence = random.pick([nil, nil, Recurrence(.week)])
                    item.note = (0..<random.below(4)).map { _ in random.pick(["", "  ", text(&random, pieces: 4)]) }
                        .joined(separator: "\nb\n")
                }
            }
            try check(store, through: format)
        }
    }

    @Test(arguments: [
        ("markdown", "- [ ] Call #mum now #home\n- [ ] Tax &#x1F4C5; 2026-01-01 #&#x32;026\n"),
        ("todo-txt", "Call %2Bmum now +mum keepsake:escaped\n"),
    ])
    func escapesAreReadAndOnlyWrittenWhereTheyAreNeeded(format: String, text: String) throws {
        let store = try Store.inMemory()
        try store.importing(text)
        let expected = format == "markdown" ? "# To do\n\n" + text : "Call +mum now\n"
        #expect(try String(decoding: store.exporting(format), as: UTF8.self) == expected)
    }

    @Test func aListWhoseNamesAllHaveCommasIsNoTable() throws {
        let store = try Store.inMemory()
        try ChecklistsModel(store: store).addLines("Eggs, large\nMilk, oat\nTea, green\nRice, brown")
        try check(store, through: "todo-txt")
    }
}
