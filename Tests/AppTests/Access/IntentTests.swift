import Foundation
import Testing

@testable import Web

struct IntentTests {
    struct Book: Decodable, Equatable {
        var isbn: String?
        var issue: String?
    }

    @Test func aFlagIsKnownByItsValueAndNotByItsName() throws {
        let body = Data(#"{"isbn": "0-14", "issue": 7, "isTyping": true, "hidesDone": false}"#.utf8)
        let intent = try Intent(body: body, allowing: ["isbn", "issue", "isTyping", "hidesDone"])
        #expect(try intent.texts() == Book(isbn: "0-14", issue: "7"))
    }
}
