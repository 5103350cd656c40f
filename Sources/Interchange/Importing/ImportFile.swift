import Foundation
import Household
import KeepsakeStore

/// A file or a folder that someone wants to import.
package struct ImportFile: Sendable {
    package static let sizeLimit = 128 << 20

    /// What messages call it. It plays no part in finding the format.
    package let name: String
    /// Empty for a folder.
    let data: Data
    /// The folder itself, or the one in which the file lies.
    private(set) var folder: ImportFolder?
    private(set) var isFolder = false

    package init(name: String, data: Data) throws {
        guard data.count <= Self.sizeLimit else { throw Self.tooLarge(name) }
        self.name = name
        self.data = data
    }

    /// Reads a folder, a file or a pipe, unless it is a part of `store`.
    package init(path: String, for store: Store) throws {
        let status = try Disk.status(of: path)
        let data =
            status?.isFolder == true
            ? Data() : try Self.contents(of: path, for: store, limit: Self.sizeLimit, tooLarge: Self.tooLarge(path))
        try self.init(name: path, data: data)
        isFolder = status?.isFolder == true
        folder = try ImportFolder(
            at: isFolder ? path : URL(fileURLWithPath: path).deletingLastPathComponent().path, sparing: store)
    }

    /// The bytes of a file that the user has named.
    package static func contents(of path: String, for store: Store, limit: Int, tooLarge: Refusal) throws -> Data {
        guard let status = try Disk.status(of: path) else {
            throw Refusal(.notFound, "There is no file \(path). Check the path.")
        }
        // Closing a descriptor of our own on the store would drop SQLite's locks.
        guard try !store.owns(path) else {
            throw Refusal(.invalid, "\(path) is the store itself, or a part of it. Name another app's file.")
        }
        guard status.size <= limit else { throw tooLarge }
        return try Disk.contents(of: path, limit: limit) ?? Data()
    }

    package static func tooLarge(_ name: String) -> Refusal {
        Refusal(.tooLarge, "\(name) is over \(sizeLimit >> 20) MB, the most that can be imported at once. Split it up.")
    }
}
