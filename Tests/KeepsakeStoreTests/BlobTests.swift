import Foundation
import TestSupport
import Testing

@testable import KeepsakeStore

@MainActor
struct BlobTests {
    struct Card: Codable, Identifiable {
        var id = UUID()
        var name = ""
        var photo: Blob?
    }

    let bytes = Data(repeating: 7, count: 50_000)

    @Test func aSharedBlobIsStoredOnceAndFreedAfterItsLastUseLeavesTheHistory() throws {
        let store = try Store.inMemory()
        let cards = try store.list("cards", defaults: Card())
        try cards.append(contentsOf: [Card(photo: Blob(bytes)), Card(photo: Blob(bytes))])
        let reference = try #require(cards[0].photo)
        #expect(try store.integer("SELECT count(*) FROM blobs") == 1)
        try cards.remove(atOffsets: [0])
        try store.eraseHistory()
        #expect(try store.data(of: reference) == bytes)

        try store.setHistoryLimit(2)
        try cards.remove(atOffsets: [0])
        try store.add("a")
        #expect(try store.data(of: reference) == bytes)
        try store.add("b")
        #expect(storeFailure { try store.data(of: reference) } == .notFound)
        #expect(storeFailure { try cards.append(Card(photo: reference)) } == .notFound)
    }

    @Test func aBlobIsCommittedWithItsRecordOrNotAtAll() throws {
        let store = try Store.inMemory()
        let cards = try store.list("cards", defaults: Card())
        let card = Card(photo: Blob(bytes))
        #expect(storeFailure { try cards.append(contentsOf: [card, card]) } == .duplicateID)
        #expect(try store.integer("SELECT count(*) FROM blobs") == 0)
    }

    @Test func aBuildThatDoesNotKnowTheFieldKeepsItsBlob() throws {
        let store = try Store.inMemory()
        let card = Card(photo: Blob(bytes))
        try store.list("cards", defaults: Card()).append(card)
        try store.list("cards", defaults: Item()).update(card.id) { $0.name = "renamed" }
        try store.eraseHistory()
        #expect(try store.data(of: #require(store.list("cards", defaults: Card())[0].photo)) == bytes)
    }

    @Test func aChangedBlobIsCaught() throws {
        let store = try Store.inMemory()
        try store.list("cards", defaults: Card()).append(Card(photo: Blob(bytes)))
        try store.execute("UPDATE blobs SET data = x'00'")
        #expect(storeFailure { try store.check() } == .damaged)
    }
}
