import Checklists
import KeepsakeStore
import TestSupport
import Testing

struct OutlineTests {
    @Test(arguments: 1...12, [true, false]) func pagesAreFullAndHaveEveryRowOnce(seed: Int, includingDone: Bool) throws
    {
        var random = SeededRandom(seed: seed)
        let model = ChecklistsModel(store: try Store.inMemory(), context: try .fixed())
        let list = try model.createList("List").id
        var expected: [String] = []
        for item in try model.addLines("A\nB\nC\nD", to: .list(list)) {
            expected.append(item.name)
            for number in 0..<random.pick([0, 1, 2, 9]) {
                let part = try model.add("\(item.name)\(number)", to: .list(list)) { part in
                    part.parentID = item.id
                    part.isChecked = random.below(3) == 0
                }
                if includingDone || !part.isChecked { expected.append(part.name) }
            }
        }
        for limit in 1...5 {
            var pages: [[String]] = []
            var cursor: PageCursor?
            repeat {
                let page = try model.outline(of: list, includingDone: includingDone, after: cursor, limit: limit)
                pages.append(page.records.map(\.name))
                cursor = page.next.flatMap { PageCursor($0.description) }
            } while cursor != nil
            let starts = stride(from: 0, to: expected.count, by: limit)
            #expect(pages == starts.map { Array(expected[$0...].prefix(limit)) })
        }
    }

    @Test func pagingGoesOnWhenTheItemThatItStoppedInIsDeleted() throws {
        let model = ChecklistsModel(store: try Store.inMemory(), context: try .fixed())
        let items = try model.addLines("A\nA1\nA2\nB")
        for item in items[1...2] { try model.setIndented(item.id, to: true) }
        let first = try model.outline(of: items[0].listID, limit: 2)
        try model.delete(items[0].id)
        let second = try model.outline(of: items[0].listID, after: first.next, limit: 2)
        #expect((first.records + second.records).map(\.name) == ["A", "A1", "B"])
    }
}
