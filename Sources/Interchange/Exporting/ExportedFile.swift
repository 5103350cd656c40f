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
    package var notes: [String] = []
    /// Set if the file is an app's preferences, whose other keys must stay.
    var preferences: [String: StoredValue]?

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
        try Disk.writeAtomically(content(replacing: target), to: target)
        return url.path
    }

    private func content(replacing path: String) throws -> Data {
        guard let preferences, let old = try Disk.contents(of: path),
            let others = try? StoredValue(propertyList: old).fields
        else { return data }
        return try StoredValue.object(others.merging(preferences) { $1 }).propertyList()
    }
}

extension ExportedFile {
    init(name: String, preferences: [String: StoredValue], recordCount: Int) throws {
        self.init(
            name: name, data: try StoredValue.object(preferences).propertyList(), recordCount: recordCount,
            preferences: preferences)
    }
}
