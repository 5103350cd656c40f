import Foundation
import HTTP
import Household
import HouseholdSync
import KeepsakeApps
import KeepsakeStore
import KeepsakeSync

extension Parameter {
    static let place = [
        Parameter("place", label: "Place", help: "A folder's whole path, a WebDAV address, or s3://BUCKET/PREFIX"),
        Parameter("user", label: "Name or access key", help: "Who to log in as"),
        Parameter("password", label: "Password or secret", help: "Their password"),
        Parameter("endpoint", label: "S3 endpoint", help: "The address of an S3 service other than Amazon's"),
        Parameter("region", label: "S3 region", help: "By default us-east-1"),
        Parameter("allowsPlainHTTP", .flag, label: "Allow plain HTTP", help: "Whether the address may be plain HTTP"),
    ]
    static let computerName = Parameter("name", label: "This computer", help: "What the other computers call this one")
    static let passphrase = Parameter("passphrase", label: "Passphrase", help: "What a restore will ask for")
}

extension Endpoint {
    static let sync = vault + conflicts + offsite

    private static let joining = [
        Parameter("code", help: "Another computer's invitation"), .computerName,
        Parameter("preview", .flag, help: "Whether only to tell what joining would do"),
    ]

    private static let vault: [Endpoint] = [
        read("/sync", "How sync stands") { visit in
            try SyncStatusListing(visit.sync().status(), conflictCount: visit.household().store.conflictCount())
        },
        action("/sync", "Run a round now") { visit, _ in try visit.sync().run() },
        action("/sync/create", "Make a vault", fields: Parameter.place + [.computerName]) { visit, intent in
            try visit.sync().create(at: intent.place().read(), name: intent.text("name"))
        },
        action("/sync/join", "Join a vault, by default at the invitation's place", fields: joining + Parameter.place) {
            visit, intent in
            let invitation = try intent.place().invitation(code: intent.required("code"))
            let isPreview = try intent.optional("preview") ?? false
            return try visit.sync().join(invitation, name: intent.text("name"), isPreview: isPreview)
        },
        Endpoint(
            "POST", "/sync/invitation", "The code that another computer joins with", bodyLimit: 1024,
            reply: .json(InvitationListing.self)
        ) { visit in
            let invitation = try visit.sync().invitation()
            if visit.flag("html") { return Response(html: SyncSheets.html(of: invitation)) }
            return try Response(encoding: InvitationListing(invitation))
        },
        action("/sync/resend", "Fill a vault that has lost files") { visit, _ in try visit.sync().resend() },
        action("/sync/move", "Go on under another address or login", fields: Parameter.place) { visit, intent in
            Confirmation(message: try visit.sync().move(to: intent.place().read()))
        },
        action("/sync/leave", "Turn sync off on this computer") { visit, _ in
            Confirmation(message: try visit.sync().leave())
        },
        action("/sync/ring", "Have this computer send your reminders") { visit, _ in
            try visit.sync().ringFromHere()
            return Confirmation(message: "Your reminders now come from this computer.")
        },
    ]

    private static let useOther = Parameter(
        "useOther", .flag, help: "True for the value that lost, false for the kept one")

    private static let conflicts: [Endpoint] = [
        read("/sync/conflicts", "What has lost in a merge, the oldest first") { visit in
            try ItemPage(items: visit.household().conflicts())
        },
        intent("POST", "/sync/conflicts/{id}/resolve", "Settle a conflict", fields: [useOther]) { visit, intent in
            try visit.household().settleConflict(visit.id().uuidString, intent.required("useOther") ? .useOther : .keep)
        },
        intent("POST", "/sync/conflicts/keep", "Settle all conflicts for what is kept") { visit, _ in
            CountListing(count: try visit.household().keepAllConflicts())
        },
    ]

    private static let offsite: [Endpoint] = [
        read("/offsite", "Where the daily backups go") { visit in try visit.offsite().status() },
        action("/offsite", "Send the daily backups to a place", fields: Parameter.place + [.passphrase]) {
            visit, intent in
            try visit.offsite().start(
                at: intent.place().read(), passphrase: intent.required("passphrase"),
                from: visit.household().store.whole, on: visit.context.today)
            return Confirmation(message: "Today's backup has arrived, and one follows each day.")
        },
        action("/offsite/stop", "Send no more backups") { visit, _ in
            try visit.offsite().stop()
            return Confirmation(message: "No more backups are sent. Those that are there stay.")
        },
    ]
}

extension Visit {
    func sync() throws -> HouseholdSync { HouseholdSync(try household()) }

    func offsite() throws -> OffsiteBackups {
        _ = try backups()
        return site.stores.offsite
    }
}

extension Intent {
    fileprivate func place() throws -> PlaceInput {
        func given(_ name: String) throws -> String? { try text(name).flatMap { $0.isBlank ? nil : $0 } }
        var input = PlaceInput()
        input.place = try given("place") ?? ""
        input.endpoint = try given("endpoint")
        input.region = try given("region")
        input.login = try given("user").map { VaultPlace.Login(user: $0.trimmed, password: try text("password") ?? "") }
        input.allowsPlainHTTP = try optional("allowsPlainHTTP") ?? false
        guard input.place.isEmpty || !input.isFolder || ["/", "~"].contains(input.place.trimmed.first) else {
            throw Refusal(
                .invalid, "Give a folder's whole path, from its first slash, or an address with https:// or s3://.")
        }
        return input
    }
}
