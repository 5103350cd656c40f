import Checklists
import Foundation
import Household
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Testing

@testable import Web

struct MessageTests {
    @Test(arguments: [(1, "1 item"), (0, "0 items"), (12_005, "12,005 items")])
    func aSentenceHasOneKeyWhateverItsArguments(count: Int, words: String) {
        let message: Message = "Cleared \(count.counting("item")) in \("a {b|c} {}".quoted)"
        #expect(message.key == "Cleared {item|items} in “{}”")
        #expect(message.description == "Cleared \(words) in “a {b|c} {}”")
    }

    @Test func eachViewWordsARemedyInItsOwnTerms() throws {
        let scratch = try Scratch()
        let refused = try #require(refusal { try scratch.open().importing("Date,Name,Amount\n03/04/2026,Tea,-1.50") })
        let plain = refused.description
        #expect(!plain.contains("--") && !plain.contains("date-order"))
        #expect(Wording.page.text(of: refused.message) == plain)
        #expect(
            Wording.api.text(of: refused.message) == plain
                + " Say which with the parameter “date-order”: dmy, mdy, ymd.")
    }

    @Test func aStepKeepsItsNameInPartsAndAnOldNameStillShows() throws {
        let home = try Home()
        try home.store.transaction("Added {3} “things”") { transaction in
            try transaction.insert(Checklist("Old"), into: ChecklistStorage.lists)
        }
        try home.laptop.checklists.addLines("Milk\nEggs")
        try home.laptop.undo()
        let steps = try HouseholdModel(at: home.scratch.storeURL).history(limit: 9).map(\.text)
        #expect(steps.map(\.description) == ["Undone: Added 2 items", "Added 2 items", "Added {3} “things”"])
        #expect(steps[1].key == "Added {item|items}" && steps[1].arguments == [.number(2)])
        #expect(steps[0].arguments == [.message(steps[1])])
    }
}
