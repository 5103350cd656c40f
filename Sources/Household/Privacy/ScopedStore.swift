import Foundation
import KeepsakeStore

/// The store as one person sees it, on one device.
///
/// Every record, count and total that the apps show is read here, so this is the one place that decides who sees what.
/// A ``Guarded`` record that is another person's is simply not there.
package struct ScopedStore: Sendable {
    /// Who is asking. It always names a person.
    package let context: DeviceContext
    package let personID: Person.ID
    /// All that is stored, whoever asks. It is for rules, repairs and upkeep, and never for what is shown.
    package let whole: Store
    /// The apps' lists, by name.
    private(set) var lists: [String: AppList] = [:]

    package init(_ store: Store, context: DeviceContext) {
        let inherited = Signature(stored: store.device)
        var context = context
        if context.device == DeviceContext().device { context.device = inherited.device }
        let named = context.person ?? Person.mark(of: inherited.personID)
        personID = named ?? Self.firstID(in: store)
        context.person = personID
        self.context = context
        whole = store.acting(as: Signature(personID: personID, device: context.device).stored)
    }

    /// If the people cannot be read now, the founder stands in, and the next read reports why.
    private static func firstID(in store: Store) -> Person.ID { (try? Roster(of: store))?.firstID ?? Person.founderID }

    /// This store, with an app's rules holding for every write to it from now on.
    package func keepingRules(of appLists: [AppList]) -> ScopedStore {
        let new = appLists.filter { lists[$0.name] == nil }
        whole.applyRules(of: new.map(\.definition))
        var copy = self
        copy.lists.merge(new.lazy.map { ($0.name, $0) }) { known, _ in known }
        return copy
    }

    /// The same store for another person, or with other settings.
    package func changingContext(_ change: (inout DeviceContext) -> Void) -> ScopedStore {
        var context = context
        context.glance = nil
        change(&context)
        var copy = ScopedStore(whole, context: context)
        copy.lists = lists
        return copy
    }

    package func roster() throws -> Roster { try context.glance?.roster ?? Roster(of: whole, asker: personID) }

    package func hasPeople() throws -> Bool {
        try (context.glance?.roster?.all.count ?? whole.query(Person.list).count()) > 0
    }

    /// How the asker's new records name them.
    package var ownMark: Person.ID? { Person.mark(of: personID) }

    package func record<Record>(_ id: Record.ID, in list: ListDefinition<Record>) throws -> Record? {
        do {
            guard let record = try whole.record(id, in: list) else { return nil }
            return try sees(record) ? record : nil
        } catch let error as StoreError where error.kind == .unreadableRecord {
            guard try contains(id, in: list) else { return nil }
            throw error
        }
    }

    package func contains<Record>(_ id: Record.ID, in list: ListDefinition<Record>) throws -> Bool {
        guard try whole.contains(id, in: list) else { return false }
        guard let type = Record.self as? any Guarded.Type, let id = id as? UUID else { return true }
        return try belongs(to: type.privacy.audience(ofJSON: whole.body(of: RecordName(list: list.name, id: id))))
    }

    /// The id of the one record whose id starts with `prefix`.
    package func id<Record>(startingWith prefix: String, in list: ListDefinition<Record>, noun: Message) throws -> UUID
    where Record.ID == UUID {
        let exampleCount = 4
        var seen: [UUID] = []
        for id in try whole.ids(startingWith: prefix, in: list, limit: .max) where seen.count < exampleCount {
            if try contains(id, in: list) { seen.append(id) }
        }
        return try seen.only(startingWith: prefix, noun: noun, list: list.name)
    }

    package func query<Record>(_ list: ListDefinition<Record>) -> RecordQuery<Record> {
        screened(whole.query(list), of: list)
    }

    /// - Parameter container: The record that all of the group are in. With it, a count needs to decode none.
    package func query<Record, Group>(
        _ list: ListDefinition<Record>, where index: RecordIndex<Record, Group>, is group: Group,
        inside container: UUID? = nil
    ) -> RecordQuery<Record> {
        screened(whole.query(list, where: index, is: group), of: list, inside: container)
    }

    package func query<Record, Group, Bound: Indexable>(
        _ list: ListDefinition<Record>, where index: RecordIndex<Record, Group>, is group: Group, from lower: Bound,
        through upper: Bound, inside container: UUID? = nil
    ) -> RecordQuery<Record> {
        screened(whole.query(list, where: index, is: group, from: lower, through: upper), of: list, inside: container)
    }

    package func query<Record, Group, Key, Amount>(
        _ list: ListDefinition<Record>, where index: ListIndex<Record, Group, Key, Amount>, is group: Group
    ) -> RecordQuery<Record> {
        screened(whole.query(list, where: index, is: group), of: list)
    }

    package func query<Record, Group, Key, Amount>(
        _ list: ListDefinition<Record>, where index: ListIndex<Record, Group, Key, Amount>, is group: Group,
        in range: some RangeExpression<Key>
    ) -> RecordQuery<Record> {
        screened(whole.query(list, where: index, is: group, in: range), of: list)
    }

    package func data(of blob: Blob) throws -> Data { try whole.data(of: blob) }

    package func search<Record>(_ text: String, in list: ListDefinition<Record>, limit: Int) throws -> [Record] {
        try whole.search(text, in: list, limit: limit, where: test(for: list))
    }

    package func value<Value>(of setting: Setting<Value>) throws -> Value { try whole.value(of: setting) }

    /// Keeps the result of `read` up to date, which must itself read through this store.
    @MainActor
    package func live<Value: Equatable & Sendable>(
        placeholder: Value, _ read: @escaping @Sendable () throws -> Value
    ) -> LiveQuery<Value> {
        whole.live(placeholder: placeholder, read)
    }
}
