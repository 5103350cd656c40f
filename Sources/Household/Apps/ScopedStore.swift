import Foundation
import KeepsakeStore

/// The store as one device sees it.
///
/// Every record, count and total that the apps show is read here, so this is the one place that decides who sees what.
package struct ScopedStore: Sendable {
    /// Who is asking.
    package let context: DeviceContext
    /// All that is stored, whoever asks. It is for rules, repairs and upkeep, and never for what is shown.
    package let whole: Store

    package init(_ store: Store, context: DeviceContext) {
        var context = context
        if context.device == DeviceContext().device { context.device = store.device }
        self.context = context
        whole = store.acting(as: context.device)
    }

    package func record<Record>(_ id: Record.ID, in list: ListDefinition<Record>) throws -> Record? {
        try whole.record(id, in: list)
    }

    package func contains<Record>(_ id: Record.ID, in list: ListDefinition<Record>) throws -> Bool {
        try whole.contains(id, in: list)
    }

    /// The id of the one record whose id starts with `prefix`.
    package func id<Record>(startingWith prefix: String, in list: ListDefinition<Record>, noun: Message) throws -> UUID
    where Record.ID == UUID {
        try whole.ids(startingWith: prefix, in: list, limit: 4).only(startingWith: prefix, noun: noun, list: list.name)
    }

    package func query<Record>(_ list: ListDefinition<Record>) -> RecordQuery<Record> { whole.query(list) }

    package func query<Record, Group>(
        _ list: ListDefinition<Record>, where index: RecordIndex<Record, Group>, is group: Group
    ) -> RecordQuery<Record> {
        whole.query(list, where: index, is: group)
    }

    package func query<Record, Group, Bound: Indexable>(
        _ list: ListDefinition<Record>, where index: RecordIndex<Record, Group>, is group: Group, from lower: Bound,
        through upper: Bound
    ) -> RecordQuery<Record> {
        whole.query(list, where: index, is: group, from: lower, through: upper)
    }

    package func totals<Record, Group>(
        _ list: ListDefinition<Record>, by index: RecordIndex<Record, Group>
    ) throws -> [GroupTotal<Group, Int64>] {
        try whole.totals(list, by: index)
    }

    package func query<Record, Group, Key, Amount>(
        _ list: ListDefinition<Record>, where index: ListIndex<Record, Group, Key, Amount>, is group: Group
    ) -> RecordQuery<Record> {
        whole.query(list, where: index, is: group)
    }

    package func query<Record, Group, Key, Amount>(
        _ list: ListDefinition<Record>, where index: ListIndex<Record, Group, Key, Amount>, is group: Group,
        in range: some RangeExpression<Key>
    ) -> RecordQuery<Record> {
        whole.query(list, where: index, is: group, in: range)
    }

    /// The totals of the groups whose names start with `first`, or with any text from that to `last`.
    package func totals<Record, Key>(
        _ list: ListDefinition<Record>, by index: ListIndex<Record, String, Key, Int64>, from first: String,
        through last: String? = nil
    ) throws -> [GroupTotal<String, Int64>] {
        try whole.totals(list, by: index, from: first, through: last ?? first)
    }

    package func data(of blob: Blob) throws -> Data { try whole.data(of: blob) }

    package func search<Record>(_ text: String, in list: ListDefinition<Record>, limit: Int) throws -> [Record] {
        try whole.search(text, in: list, limit: limit)
    }

    package func value<Value>(of setting: Setting<Value>) throws -> Value { try whole.value(of: setting) }

    package func history(before step: HistoryStep.ID, limit: Int) throws -> [HistoryStep] {
        try whole.history(before: step, limit: limit)
    }

    /// Keeps the result of `read` up to date, which must itself read through this store.
    @MainActor
    package func live<Value: Equatable & Sendable>(
        placeholder: Value, _ read: @escaping @Sendable () throws -> Value
    ) -> LiveQuery<Value> {
        whole.live(placeholder: placeholder, read)
    }

    package var unreadableRecords: [UnreadableRecord] { whole.unreadableRecords }

    /// Visits the lists' records as they are stored, and the blobs that they use.
    package func dump(lists isWanted: (String) -> Bool, _ visit: (DumpEntry) throws -> Void) throws {
        try whole.dump(lists: isWanted, visit)
    }

    package func recordCount(in isWanted: (_ list: String) -> Bool) throws -> Int {
        try whole.recordCount(in: isWanted)
    }
}

extension ScopedStore {
    /// One step of this device. Inside another transaction, the title counts only if that one has none.
    @discardableResult
    package func transaction<Value>(_ title: Message? = nil, _ body: (StoreTransaction) throws -> Value) throws -> Value
    {
        try whole.transaction { transaction in
            if let title { transaction.title = title }
            return try body(transaction)
        }
    }

    @discardableResult
    package func change<Value: Equatable, Result>(
        _ setting: Setting<Value>, step title: Message? = nil, _ edit: (inout Value) throws -> Result
    ) throws -> Result {
        try transaction(title) { _ in try whole.change(setting, edit) }
    }
}
