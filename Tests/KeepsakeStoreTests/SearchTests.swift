import Foundation
import TestSupport
import Testing

@testable import KeepsakeStore

struct SearchTests {
    let list = items.searchable { [$0.name] }
    let names = ["Buy oat milk", "Café in Łódź", "买牛奶和鸡蛋", "パンを買う", "It's NEAR Tromsø", "Straße 12", "Cake 🎂"]

    @Test(
        arguments: [
            ("MIL oa", 0), ("cafe", 1), ("lodz", 1), ("CAFE\u{301}", 1), ("牛奶", 2), ("蛋", 2), ("パン", 3), ("買う", 3),
            ("it's", 4), ("its", 4), ("tromso", 4), ("near(", 4), ("\"near\"*", 4), ("strasse", 5), ("🎂", 6),
            ("ilk", nil), ("ハン", nil), ("奶牛", nil), ("milk OR cafe", nil), ("text:milk", nil), ("", nil),
            ("\"-*\0", nil),
        ] as [(String, Int?)])
    func anyInputIsPlainText(query: String, match: Int?) throws {
        let store = try Store.inMemory()
        try store.add(names.map { Item(name: $0) }, to: list)
        let expected = match.map { [names[$0]] } ?? []
        #expect(try store.search(query, in: list).map(\.name) == expected)
        let text = SearchText(query: query)
        #expect(names.filter { !text.isEmpty && text.isFound(in: SearchText(fields: [$0])) } == expected)
    }

    @Test(arguments: [1, 1000]) func theIndexFollowsWritersThatDoNotKnowIt(historyLimit: Int) throws {
        let scratch = try Scratch()
        let store = try scratch.open()
        let other = try scratch.open()
        try store.setHistoryLimit(historyLimit)
        let added = try store.add([Item(name: "red apple"), Item(name: "red pepper")], to: list)
        #expect(try store.search("red", in: list) == added.reversed())
        try other.edit(added[0]) { $0.name = "green apple" }
        try other.transaction { try $0.remove(added[1].id, from: items) }
        try other.add("red wine")
        #expect(try store.search("red", in: list).map(\.name) == ["red wine"])
        try other.undo()
        #expect(try store.search("red", in: list) == [])
        #expect(try store.search("app", in: list).map(\.name) == ["green apple"])
    }

    @Test func aReadOnlyStoreCanBeSearched() throws {
        let scratch = try Scratch()
        try scratch.open().add([Item(name: "milk")], to: list)
        try FileManager.default.setAttributes([.posixPermissions: 0o400], ofItemAtPath: scratch.storeURL.path)
        #expect(try scratch.open().search("mi", in: list).map(\.name) == ["milk"])
    }

    @Test func erasingTheHistoryLeavesNoTraceOfADeletedRecord() throws {
        let scratch = try Scratch()
        do {
            let store = try scratch.open()
            let added = try store.add([Item(name: "zanzibar"), Item(name: "milk")], to: list)
            #expect(try store.search("zanzi", in: list).count == 1)
            try store.transaction("Deleted zanzibar") { try $0.remove(added[0].id, from: list) }
            #expect(try store.history().map(\.name) == ["Deleted zanzibar", "Add"])
            try store.eraseHistory()
            #expect(try store.history().isEmpty && store.undo() == nil)
            #expect(try store.search("milk", in: list) == [added[1]])
        }
        for name in try FileManager.default.contentsOfDirectory(atPath: scratch.folder.path) {
            #expect(try Data(contentsOf: scratch[name]).firstRange(of: Data("anzibar".utf8)) == nil)
        }
    }
}
