import Foundation
import TestSupport
import Testing

@testable import KeepsakeStore

@MainActor
struct PlainStorageTests {
    @Test(arguments: [Place.Kind.json, .propertyList], ["", "[{\"id\":", "{}"])
    func aFileThatCannotBeReadBlocksWrites(kind: Place.Kind, content: String) throws {
        let place = try Place(kind)
        let list = try place.open(Item())
        let item = Item(name: "kept")
        try list.append(item)
        try Data(content.utf8).write(to: place.url)
        #expect(storeFailure { try place.open(Item()) } != nil)
        #expect(storeFailure { try list.append(Item()) } != nil)
        list[item.id]?.name = "typed"
        #expect(list.failure?.rejected?.name == "typed" && Array(list) == [item])
        #expect(try Data(contentsOf: place.url) == Data(content.utf8))
    }

    @Test func aUserDefaultOfAnotherKindBlocksWrites() throws {
        let place = try Place(.userDefaults)
        let list = try place.open(Item())
        try place.defaults().set(7, forKey: "items")
        #expect(storeFailure { try list.append(Item()) } == .foreign)
        #expect(try place.defaults().integer(forKey: "items") == 7)
    }

    @Test(arguments: [PropertyListSerialization.PropertyListFormat.xml, .binary])
    func theAppsOwnCoderStillReadsItsFile(format: PropertyListSerialization.PropertyListFormat) throws {
        let place = try Place(.propertyList)
        let first = Item(name: "a")
        let second = Item(name: "b", amount: -3)
        let encoder = PropertyListEncoder()
        encoder.outputFormat = format
        try encoder.encode([first]).write(to: place.url)
        try place.open(Item()).append(second)
        var found = PropertyListSerialization.PropertyListFormat.openStep
        let stored = try PropertyListDecoder().decode([Item].self, from: Data(contentsOf: place.url), format: &found)
        #expect(stored == [first, second] && found == format)
    }

    @Test func recordsWithoutAnIDOrWithATakenOneStayByteForByte() throws {
        let place = try Place(.json)
        let id = UUID()
        let entries = [#"{"id":"\#(id)"}"#, #"{ "name" : "no id", "n": 1.50 }"#, #"{"id":"\#(id)", "name":"twin"}"#]
        try Data("[\(entries.joined(separator: ",\n"))]".utf8).write(to: place.url)
        let list = try place.open(Item())
        #expect(list.unreadableRecords.map(\.cause) == ["is missing", "is that of an earlier record"])
        list[id]?.name = "edited"
        let text = try String(contentsOf: place.url, encoding: .utf8)
        #expect(text.contains(entries[1]) && text.contains(entries[2]) && text.contains("edited"))
    }

    @Test func noIDLeadsOutsideTheFolder() throws {
        struct Named: Codable, Identifiable { var id = "" }
        let place = try Place(.folder)
        try place.open(Named()).append(Named(id: "../escaped"))
        #expect(try FileManager.default.contentsOfDirectory(atPath: place.scratch.folder.path) == ["items"])
        #expect(try place.open(Named()).ids == ["../escaped"])
    }

    @Test(arguments: Place.Kind.plain) func adoptingHappensOnceAndLeavesTheOriginal(kind: Place.Kind) throws {
        let place = try Place(kind)
        let store = try place.scratch.open()
        #expect(try !store.adopt(place.storage(), into: items))
        let kept = [Item(name: "b"), Item(name: "a", isChecked: true)]
        let odd = ConformanceTests.Odd(name: 1)
        try place.open(Item()).append(contentsOf: kept)
        try place.open(odd).append(odd)

        #expect(try store.adopt(place.storage(), into: items))
        #expect(try store.query(items, where: byState, is: true).all() == [kept[1]])
        #expect(try store.list(items).unreadableRecords.map(\.id) == [odd.id.uuidString])
        #expect(try store.undo() == nil)
        try store.list(items).remove(id: kept[0].id)
        #expect(try !place.scratch.open().adopt(place.storage(), into: items))
        #expect(try store.names() == ["a"] && Array(place.open(Item())) == kept)
    }
}
