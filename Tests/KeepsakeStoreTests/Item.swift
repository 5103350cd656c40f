import Foundation

@testable import KeepsakeStore

struct Item: Codable, Identifiable, Hashable {
    var id = UUID()
    var name = ""
    var isChecked = false
    var amount: Int64 = 0
}

let byState = RecordIndex<Item, Bool>("state") { $0.isChecked }.summing { $0.amount }
let byAmount = RecordIndex<Item, Int>("amount") { _ in 0 }.sorted { $0.amount }.summing { $0.amount }
let plainItems = ListDefinition("items", defaults: Item())
let items = plainItems.indexed(by: byState).indexed(by: byAmount)

extension Store {
    @discardableResult
    func add(_ names: String...) throws -> [Item] { try add(names.map { Item(name: $0) }) }

    @discardableResult
    func add(_ records: [Item], to list: ListDefinition<Item> = items) throws -> [Item] {
        try transaction("Add") { for record in records { try $0.insert(record, into: list) } }
        return records
    }

    func edit(_ item: Item, _ change: (inout Item) -> Void) throws {
        try transaction("Edit") { try $0.update(item.id, in: items, change) }
    }

    func names() throws -> [String] { try query(items).all().map(\.name) }

    /// Goes behind the store's back.
    func execute(_ script: String) throws { try database.withWritingConnection { try $0.execute(script: script) } }

    func integer(_ sql: StaticString) throws -> Int64? { try database.read { try $0.integer(sql) } }
}
