import Foundation
import Household
import HouseholdSync
import KeepsakeSync

extension Argument {
    static let place = Argument(name: "PLACE", help: "A folder, a WebDAV address, or s3://BUCKET/PREFIX")
}

extension Option {
    fileprivate static let endpoint = Option(
        name: "--endpoint", value: "URL", help: "The S3 service, unless it is Amazon's")
    fileprivate static let region = Option(name: "--region", value: "R", help: "The S3 region (us-east-1)")
    fileprivate static let plainHTTP = Option(name: "--plain-http", help: "Allow http:// to another computer")

    static let ofPlace = [endpoint, region, plainHTTP]
}

/// Secrets come from the environment or a prompt. An argument would show in the list of processes and the shell's history.
extension Call {
    /// - Parameter asks: Whether to prompt for a login that the environment lacks.
    func placeInput(_ text: String, asks: Bool = true) throws -> PlaceInput {
        var input = PlaceInput()
        input.place = text
        input.endpoint = self[.endpoint]
        input.region = self[.region]
        input.allowsPlainHTTP = has(.plainHTTP)
        input.login = login("KEEPSAKE_USER", "KEEPSAKE_PASSWORD")
        if input.isS3, input.login == nil { input.login = login("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY") }
        guard asks, !input.isFolder, input.login == nil else { return input }
        // A mistake in the address shows before anything is asked.
        _ = try input.read()
        if let user = variable("KEEPSAKE_USER") ?? terminal.ask(input.isS3 ? "Access key:" : "User name (none):") {
            let password = terminal.askForSecret(input.isS3 ? "Secret key:" : "Password:")
            input.login = VaultPlace.Login(user: user, password: password ?? "")
        }
        return input
    }

    func passphrase(isNew: Bool) throws -> String {
        if let given = variable("KEEPSAKE_PASSPHRASE") { return given }
        guard terminal.isAttended else {
            if let line = readLine(), !line.isEmpty { return line }
            throw Refusal(.invalid, "This needs a passphrase. Give it in KEEPSAKE_PASSPHRASE, or on standard input.")
        }
        let typed = terminal.askForSecret("Passphrase:") ?? ""
        guard !isNew || terminal.askForSecret("Once more:") == typed else {
            throw Refusal(.invalid, "The two passphrases differ. Nothing was written.")
        }
        return typed
    }

    private func login(_ user: String, _ password: String) -> VaultPlace.Login? {
        guard let user = variable(user), let password = variable(password) else { return nil }
        return VaultPlace.Login(user: user, password: password)
    }
}
