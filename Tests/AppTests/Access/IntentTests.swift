import Foundation
import Household
import TestSupport
import Testing

@testable import Web

struct IntentTests {
    @Test func aFlagIsKnownByItsDeclarationAndNotByItsName() throws {
        let fields = [Parameter("isbn"), Parameter("issue"), Parameter("hidesDone", .flag)]
        func texts(_ body: String) throws -> [String: String] {
            try Intent(body: Data(body.utf8), allowing: fields + [.isTyping]).texts(for: fields)
        }
        let body = #"{"isbn": "0-14", "issue": 7, "isTyping": true, "hidesDone": false}"#
        #expect(try texts(body) == ["isbn": "0-14", "issue": "7", "hidesDone": "false"])
        #expect(refusal { try texts(#"{"isbn": true}"#) }?.kind == .invalid)
        #expect(refusal { try texts(#"{"hidesDone": "no"}"#) }?.kind == .invalid)
    }
}
