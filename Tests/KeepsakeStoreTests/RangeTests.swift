import Foundation
import TestSupport
import Testing

@testable import KeepsakeStore

/// Queries give the same from an index as they do from the records, when the index cannot be built.
struct RangeTests {
    let byReal = RecordIndex<Item, Int>("real") { _ in 0 }.sorted { $0.isChecked ? nil : Double($0.amount) }
    let byBoth = RecordIndex<Item, Int>("both") { _ in 0 }.sorted { SortKey($0.name, Double($0.amount)) }

    @Test(arguments: [false, true]) func numbersOfEitherKindBoundARange(isReadOnly: Bool) throws {
        let scratch = try Scratch()
        let records =
            [7, 5, 3, 2, 4, -1].map { Item(name: "a", amount: $0) } + [Item(name: "b", isChecked: true, amount: 9)]
        try scratch.open().add(records, to: plainItems)
        if isReadOnly { chmod(scratch.storeURL.path, 0o400) }
        let store = try scratch.open()
        let queries = [
            store.query(plainItems, where: byReal, is: 0, from: 3, through: 5),
            store.query(plainItems, where: byReal, is: 0, from: 3.0, through: 5.0),
            store.query(plainItems, where: byBoth, is: 0, from: SortKey("a", 3), through: SortKey("a", 5)),
            store.query(plainItems, where: byAmount, is: 0, from: 2.5, through: 5.5),
            store.query(plainItems, where: byAmount, is: 0, from: 3.0, through: 5.0),
        ]
        for query in queries {
            let page = try query.reversed().page(limit: 2)
            #expect(try query.all().map(\.amount) == [3, 4, 5] && query.count() == 3)
            #expect(try query.reversed().page(after: page.next).records.map(\.amount) == [3])
        }
        #expect(try store.query(plainItems, where: byAmount, is: 0, from: -Double.infinity, through: 2.9).sum() == 1)
        #expect(try store.totals(plainItems, by: byState).map(\.sum) == [20, 9])
    }
}
