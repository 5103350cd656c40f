import Foundation
import TestSupport
import Testing

@testable import KeepsakeStore

@MainActor
struct ObservationTests {
    @Test func anotherConnectionsCommitRefreshesOnlyWhatItChanged() async throws {
        let scratch = try Scratch()
        let store = try scratch.open()
        let added = try store.add("a", "b")
        let list = try store.list(items)
        let watches = [
            Watch { list[added[0].id] as Any }, Watch { try store.query(items, where: byState, is: true).count() },
            Watch { list[added[1].id] as Any },
            Watch { try store.query(ListDefinition("other", defaults: Item())).all() },
        ]
        try await Task.detached { try scratch.open().edit(added[0]) { $0.isChecked = true } }.value
        #expect(try await eventually { list[added[0].id]?.isChecked == true })
        #expect(watches.map(\.hasFired) == [true, true, false, false])
    }

    @Test func aBindingThatCannotBeSavedRollsBackAndKeepsTheRejectedValue() throws {
        let scratch = try Scratch()
        let store = try scratch.open()
        let item = try store.add("a")[0]
        let list = try store.list(items)
        try store.execute("PRAGMA max_page_count = 1")
        let watch = Watch { list.failure as Any }
        let long = String(repeating: "x", count: 100_000)
        list[item.id]?.name = long
        #expect(watch.hasFired && list[item.id] == item)
        #expect((list.failure?.error as? StoreError)?.kind == .diskFull && list.failure?.rejected?.name == long)
    }

    @Test func aSettingHasItsDefaultUntilItIsSet() throws {
        let scratch = try Scratch()
        let store = try scratch.open()
        let limit = Setting<Int?>("limit", default: 5)
        let bound = try store.setting(limit)
        let watch = Watch { bound.value as Any }
        #expect(bound.value == 5)
        try store.set(limit, to: 6)
        #expect(watch.hasFired && bound.value == 6)
        bound.value = nil
        #expect(try scratch.open().value(of: limit) == nil)
        try store.undo()
        #expect(bound.value == 6)
    }

    @Test func aSettingOfAnotherTypeIsNeverOverwritten() throws {
        let store = try Store.inMemory()
        try store.set(Setting("size", default: ""), to: "large")
        let size = try store.setting("size", default: 1)
        size.value = 2
        #expect(size.value == 1 && size.unreadableRecord != nil && size.failure?.rejected == 2)
        #expect(try store.value(of: Setting("size", default: "")) == "large")
    }

    @Test func aSettingInUserDefaultsIsABareValue() throws {
        let place = try Place(.userDefaults)
        try place.defaults().set("4020", forKey: "ratings")
        let ratings = try StoredSetting(Setting("ratings", default: ""), in: place.defaults())
        #expect(ratings.value == "4020")
        ratings.value = "4025"
        #expect(try place.defaults().string(forKey: "ratings") == "4025")
    }
}
