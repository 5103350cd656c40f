import Foundation

/// References are found in a record's JSON, so a build that does not know the field still keeps its blob.
extension Writer {
    private static let marker = Array(#""$blob":""#.utf8)

    /// Stores the bytes of the blobs that a record is about to refer to.
    func keep(_ blobs: [Blob]) throws {
        guard !blobs.isEmpty else { return }
        for blob in blobs {
            guard let data = blob.data else { continue }
            try connection.run(
                """
                INSERT INTO blobs VALUES (?, ?)
                ON CONFLICT (digest) DO UPDATE SET data = excluded.data WHERE data <> excluded.data
                """, blob.digest, data)
            try release(blob.digest)
        }
        try require(blobs.map(\.digest))
    }

    func requireBlobs(in body: [UInt8]) throws { try require(Self.digests(in: body)) }

    private func require(_ digests: [String]) throws {
        for digest in digests where try !connection.hasBlob(digest) { throw StoreError.noBlob(digest) }
    }

    func addBlobReferences(in body: [UInt8], row: Int64) throws {
        for digest in Self.digests(in: body) {
            try connection.run("INSERT OR IGNORE INTO blob_references VALUES (?, ?)", row, digest)
        }
    }

    func removeBlobReferences(of row: Row) throws {
        guard row.body.contains(UInt8(ascii: "$")) || !row.isIntact else { return }
        let digests = try connection.all("DELETE FROM blob_references WHERE row = ? RETURNING digest", row.number) {
            $0.text(0)
        }
        try digests.forEach(release)
    }

    /// Frees the blobs that no record refers to, and that the history let go of up to `horizon`.
    func freeBlobs(through horizon: Int64) throws {
        try connection.run(
            """
            DELETE FROM blobs WHERE digest IN (
                SELECT digest FROM blob_releases AS released WHERE step <= ?
                AND NOT EXISTS (SELECT 1 FROM blob_references WHERE digest = released.digest))
            """, horizon)
        try connection.run("DELETE FROM blob_releases WHERE step <= ?", horizon)
    }

    /// Has the blob looked at again once this step has left the history.
    private func release(_ digest: String) throws {
        try connection.run("INSERT OR REPLACE INTO blob_releases VALUES (?, ?)", digest, connection.lastStep() &+ 1)
    }

    static func digests(in body: [UInt8]) -> [String] {
        guard body.contains(UInt8(ascii: "$")) else { return [] }
        return body.ranges(of: marker).map { String(decoding: body[$0.upperBound...].prefix(64), as: UTF8.self) }
    }
}
