import Foundation
import KeepsakeApps
import TestSupport
import Testing

struct AccessTests {
    @Test func aCodeWorksOnceAndOnlyForAWhile() throws {
        let scratch = try Scratch()
        let now = Date()
        let devices = { (minutes: Double) in try Devices(besideStoreAt: scratch.storeURL) { now + minutes * 60 } }
        let codes = try (0..<2).map { _ in try devices(0).add(.browser, named: "Phone").secret }
        #expect(try devices(11).pair(code: codes[0], named: "") == nil)
        let token = try #require(try devices(9).pair(code: " " + codes[1].lowercased(), named: ""))
        #expect(try devices(9).pair(code: codes[1], named: "") == nil && devices(9).pair(code: token, named: "") == nil)
        #expect(try devices(1e6).device(withSecret: token)?.name == "Phone")
        for name in try FileManager.default.contentsOfDirectory(atPath: scratch.folder.path) {
            #expect(try Data(contentsOf: scratch[name]).range(of: Data(token.utf8)) == nil)
        }
    }
}
