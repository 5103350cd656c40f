import Foundation
import Household
import KeepsakeSync

/// A place as someone types it: a folder's path, a WebDAV address, or `s3://BUCKET/PREFIX`.
package struct PlaceInput {
    package var place = ""
    package var endpoint: String?
    package var region: String?
    package var login: VaultPlace.Login?
    package var allowsPlainHTTP = false

    package init() {}

    package var isS3: Bool { text.lowercased().hasPrefix("s3://") }
    package var isFolder: Bool { !text.contains("://") }

    private var text: String { place.trimmed }

    package func read() throws -> VaultPlace {
        guard !text.isEmpty else {
            throw Refusal(.invalid, "Name the place: a folder, a WebDAV address, or s3://BUCKET/PREFIX.")
        }
        guard isS3 || endpoint == nil && region == nil else {
            throw Refusal(.invalid, "An endpoint and a region go only with a place such as s3://BUCKET/PREFIX.")
        }
        if isFolder { return .folder(URL(fileURLWithPath: NSString(string: text).expandingTildeInPath)) }
        var place = try isS3 ? bucket() : .webDAV(Self.url(text), login)
        place.allowsPlainHTTP = allowsPlainHTTP
        return place
    }

    /// An invitation, with this place and this login in place of its own, as far as they are given.
    package func invitation(code: String) throws -> Invitation {
        var invitation = try advising { try Invitation(code: code) }
        let invited = invitation.place
        if !text.isEmpty { invitation.place = try read() }
        // The invitation's password goes to no other address than its own.
        invitation.place.login = text.isEmpty ? login ?? invited.login : login
        return invitation
    }

    private func bucket() throws -> VaultPlace {
        let names = text.dropFirst("s3://".count).split(separator: "/", maxSplits: 1).map(String.init)
        guard let bucket = names.first else { throw Refusal(.invalid, "Name the bucket too: s3://BUCKET/PREFIX.") }
        return .s3(
            bucket: bucket, prefix: names.dropFirst().joined(), endpoint: try endpoint.map(Self.url),
            region: region?.trimmed ?? "us-east-1", login)
    }

    /// The text is not quoted, since it may hold a password.
    private static func url(_ text: String) throws -> URL {
        guard let url = URL(string: text.trimmed) else {
            throw Refusal(.invalid, "That is no address. It must be like https://example.org/folder.")
        }
        return url
    }
}
