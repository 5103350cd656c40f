import KeepsakeStore
import Testing
import WebPush

struct WebPushTests {
    // The example of RFC 8291, section 5.
    static let deviceKey = "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4"
    static let auth = "BTBZMqHH6r4Tts7J_aSIgg"

    func target(_ endpoint: String, key: String = deviceKey) throws -> PushTarget {
        try PushTarget(endpoint: endpoint, p256dh: key, auth: Self.auth)
    }

    @Test func theStandardsExampleComesOutByteForByte() throws {
        let sealed = try target("https://fcm.googleapis.com/a").seal(
            Array("When I grow up, I want to be a watermelon".utf8),
            with: P256Key(secret: #require([UInt8](base64URL: "yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw"))),
            salt: #require([UInt8](base64URL: "DGv6ra1nlYgDCS1FRnbzlw")))
        #expect(
            sealed.base64URL == """
                DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PB\
                ru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN
                """)
    }

    @Test func theLongestMessageFillsOneRecord() throws {
        let target = try target("https://fcm.googleapis.com/a")
        #expect(try target.seal(.random(count: PushTarget.textLimit), with: P256Key()).count == 4096)
        #expect(throws: PushError.self) { try target.seal(.random(count: PushTarget.textLimit + 1), with: P256Key()) }
    }

    /// Nothing is sent here.
    @Test(arguments: [
        ("https://web.push.apple.com/a", true), ("https://updates.push.services.mozilla.com:443/a", true),
        ("http://127.0.0.1:9/a", true), ("http://127.0.0.1:10/a", false), ("http://fcm.googleapis.com/a", false),
        ("https://fcm.googleapis.com:8443/a", false), ("https://fcm.googleapis.com.example/a", false),
        ("https://fcm.googleapis.com@push.example/a", false), ("https://push.example/.push.apple.com", false),
        ("https://notpush.apple.com/a", false), ("https://push.example%2f.push.apple.com/a", false),
        ("file:///a", false),
    ])
    func onlyKnownServicesAreAllowed(endpoint: String, isAllowed: Bool) throws {
        let services = try PushServices(and: "http://127.0.0.1:9")
        #expect(((try? services.check(target(endpoint))) != nil) == isAllowed)
    }

    @Test func aKeyOffTheCurveAndAPlainServiceAreRefused() {
        #expect(throws: PushError.self) {
            try target("https://fcm.googleapis.com/a", key: "BA" + Self.deviceKey.dropFirst(2))
        }
        #expect(throws: PushError.self) { try PushServices(and: "http://push.example") }
    }
}
