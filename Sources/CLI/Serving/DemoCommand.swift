import CardRendering
import Cards
import Foundation
import Household
import HouseholdSync
import KeepsakeApps
import KeepsakeStore

extension Command {
    private static let port = Option(name: "--port", value: "N", help: "The port. Else a free one")
    private static let withSync = Option(name: "--sync", help: "Also sync with a second store, and show a conflict")

    static let demo = Command(
        "demo", "Serve a throwaway store with data in all four apps", options: [port, withSync],
        examples: ["demo", "demo --sync"]
    ) { call in
        // Before drawing starts any thread, so that Ctrl-C always gets as far as removing the folder.
        let stopRequest = StopRequest()
        let folder = FileManager.default.temporaryDirectory.appending(path: "keepsake-demo-\(UUID())")
        defer { try? FileManager.default.removeItem(at: folder) }
        let url = folder.appending(path: "demo.sqlite")
        let person = try fillDemo(HouseholdModel(at: url, context: call.context), as: call[.person] ?? "Me")
        if call.has(withSync) {
            try HouseholdSync(HouseholdModel(at: url, context: call.context)).addSampleConflict(in: folder)
        }
        call.terminal.note("This is a demo. What you change in it goes when it stops.")
        try serve(call, storeURL: url, port: call.number(port, in: 0...65535) ?? 0, as: person.id, until: stopRequest)
    }

    private static func fillDemo(_ household: HouseholdModel, as name: String) throws -> Person {
        try household.addSampleData()
        try household.cards.addSamplePhotos()
        try household.addSamplePeople()
        return try household.people.person(named: name)
    }
}
