import Foundation

/// Bytes that a record refers to, such as a picture.
///
///     try notes.append(Note(photo: Blob(jpeg)))
///     let jpeg = try store.data(of: note.photo)
///
/// The bytes are committed with the first record that holds the blob, and equal bytes are stored once. A record that
/// is read from the store holds only the reference. They are freed when neither a record nor the history refers to them.
public struct Blob: Hashable, Sendable {
    /// The SHA-256 of the bytes, in lower-case hexadecimal.
    public let digest: String
    /// Nil once the blob has been read from a store.
    let data: Data?

    /// A blob of these bytes, which are hashed now.
    public init(_ data: Data) {
        digest = SHA256.digest(of: data).hexadecimal
        self.data = data
    }

    /// A reference alone.
    package init(digest: String) {
        self.digest = digest
        data = nil
    }

    /// Blobs are equal if their bytes are.
    public static func == (left: Blob, right: Blob) -> Bool { left.digest == right.digest }

    /// Hashes the digest.
    public func hash(into hasher: inout Hasher) { hasher.combine(digest) }
}

extension Blob: Codable {
    enum CodingKeys: String, CodingKey {
        case digest = "$blob"
    }

    /// Decodes a reference.
    public init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: CodingKeys.self)
        guard container.contains(.digest) else { throw CodingProblem("it holds a blob without a digest") }
        digest = try container.decode(String.self, forKey: .digest)
        data = nil
    }

    /// Encodes a reference. Only a store's own encoder also takes the bytes.
    public func encode(to encoder: any Encoder) throws {
        (encoder as? ValueEncoder)?.session.blobs.append(self)
        var container = encoder.container(keyedBy: CodingKeys.self)
        try container.encode(digest, forKey: .digest)
    }
}

extension Store {
    /// A blob's bytes, verified against its digest.
    ///
    /// - Throws: A ``StoreError``: `notFound` if they were freed or never stored here, `damaged` if they have changed.
    public func data(of blob: Blob) throws -> Data {
        try blob.data ?? verifiedData(of: blob.digest)
    }

    func verifiedData(of digest: String) throws -> Data {
        let stored = try database.read { connection in
            try connection.first("SELECT data FROM blobs WHERE digest = ?", digest) { Data($0.buffer(0)) }
        }
        guard let stored else { throw StoreError.noBlob(digest) }
        guard SHA256.digest(of: stored).hexadecimal == digest else {
            throw StoreError.changedBlob(digest)
        }
        return stored
    }
}
