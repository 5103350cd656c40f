import Foundation
import Household
import KeepsakeStore

/// A file that someone wants to import.
package struct ImportFile: Sendable {
    package static let sizeLimit = 128 << 20

    /// What messages call it. It plays no part in finding the format.
    package let name: String
    let data: Data

    package init(name: String, data: Data) throws {
        guard data.count <= Self.sizeLimit else { throw Self.tooLarge(name) }
        self.name = name
        self.data = data
    }

    /// Reads a file or a pipe, unless it is a part of `store`.
    package init(path: String, for store: Store) throws {
        guard let status = try Disk.status(of: path) else {
            throw Refusal(.notFound, "There is no file \(path). Check the path.")
        }
        guard !status.isFolder else { throw Refusal(.invalid, "\(path) is a folder. Name a file in it.") }
        // Closing a descriptor of our own on the store would drop SQLite's locks.
        guard try !store.owns(path) else {
            throw Refusal(.invalid, "\(path) is the store itself, or a part of it. Name another app's file.")
        }
        guard status.size <= Self.sizeLimit else { throw Self.tooLarge(path) }
        try self.init(name: path, data: Disk.contents(of: path, limit: Self.sizeLimit) ?? Data())
    }

    package static func tooLarge(_ name: String) -> Refusal {
        Refusal(.tooLarge, "\(name) is over \(sizeLimit >> 20) MB, the most that can be imported at once. Split it up.")
    }
}
