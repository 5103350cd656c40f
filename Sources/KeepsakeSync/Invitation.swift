import Foundation
import KeepsakeStore

/// All that another device needs to join: the vault's key, its place and the login. Hand it over as you would a password.
public struct Invitation: Hashable, Sendable, CustomStringConvertible {
    private static let prefix = "keepsake1-"
    private static let checkSize = 3

    /// Where the vault lies. Change it if this device reaches that under another path, address or login.
    public var place: VaultPlace
    let key: [UInt8]

    init(place: VaultPlace, key: [UInt8]) {
        self.place = place
        self.key = key
    }

    /// Reads a ``code``. Spaces and line breaks in it do not matter.
    ///
    /// - Throws: A ``SyncError`` of the kind `invalid` if it is none, or is not whole.
    public init(code: String) throws {
        let bare = code.filter { !$0.isWhitespace }
        let bytes = bare.hasPrefix(Self.prefix) ? [UInt8](base64URL: String(bare.dropFirst(Self.prefix.count))) : nil
        let content = Array((bytes ?? []).dropLast(Self.checkSize))
        guard content.count > Crypto.keySize, bytes == content + Self.check(of: content),
            let place = try? StoredValue(json: Array(content[Crypto.keySize...])).decode(VaultPlace.self)
        else {
            throw SyncError(
                .invalid, "That is no invitation, or not all of one. Copy it again, from “\(Self.prefix)” on.")
        }
        self.init(place: place, key: Array(content.prefix(Crypto.keySize)))
    }

    /// One line of text, which also suits a QR image.
    public var code: String {
        // A place holds only texts and a flag, which JSON can always hold.
        let content = key + ((try? StoredValue(encoding: place).json()) ?? [])
        return Self.prefix + (content + Self.check(of: content)).base64URL
    }

    /// The place alone, so that it is safe to log.
    public var description: String { "An invitation to \(place)" }

    private static func check(of content: [UInt8]) -> [UInt8] { Array(Crypto.sha256(Data(content)).prefix(checkSize)) }
}
