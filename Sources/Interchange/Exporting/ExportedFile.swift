import Foundation
import Household
import KeepsakeStore

/// An export that is made but not yet anywhere.
package struct ExportedFile: Sendable {
    /// The name under which its app looks for it.
    package let name: String
    package let data: Data
    package let recordCount: Int
    /// What the format could not hold.
    package var notes: [String]

    /// Writes all of the file or nothing, at `path` or in the folder there, and returns where.
    package func write(to path: String, replacing: Bool, sparing store: Store) throws -> String {
        var url = URL(fileURLWithPath: path)
        if try Disk.status(of: path)?.isFolder == true { url.append(path: name) }
        let target = try Disk.resolve(url)
        guard try !store.owns(target) else {
            throw Refusal(.conflict, "\(path) is the store itself, or a part of it. Choose another path.")
        }
        if let existing = try Disk.status(of: target) {
            guard existing.isRegularFile else {
                throw Refusal(.invalid, "\(url.path) is not an ordinary file. Choose another path.")
            }
            guard replacing else {
                throw Refusal(.conflict, "\(url.path) exists already. Choose another path, or replace it with --force.")
            }
        }
        try Disk.writeAtomically(data, to: target)
        return url.path
    }
}
