import Foundation
import Household
import KeepsakeStore

/// An export that is not yet anywhere: one file, or a folder of them.
package struct ExportedFile: Sendable {
    /// One file of a folder. It is made when it is written, so that only one is in memory.
    struct Part: Sendable {
        let path: String
        /// Set if the file is an app's preferences, whose other keys must stay.
        var preferences: [String: StoredValue]?
        let data: @Sendable () throws -> Data

        func data(replacing path: String) throws -> Data {
            guard let preferences, let old = try Disk.contents(of: path),
                let others = try? StoredValue(propertyList: old).fields
            else { return try data() }
            return try StoredValue.object(others.merging(preferences) { $1 }).propertyList()
        }
    }

    /// The name under which its app looks for it.
    let name: String
    let parts: [Part]
    let isFolder: Bool
    package let recordCount: Int
    /// What the format could not hold.
    package var notes: [String]

    init(name: String, parts: [Part], recordCount: Int, notes: [String] = [], isFolder: Bool = true) {
        (self.name, self.parts, self.recordCount, self.notes, self.isFolder) = (
            name, parts, recordCount, notes, isFolder
        )
    }

    package init(name: String, data: Data, recordCount: Int, notes: [String] = []) {
        self.init(
            name: name, parts: [Part(path: name) { data }], recordCount: recordCount, notes: notes, isFolder: false)
    }

    init(name: String, preferences: [String: StoredValue], recordCount: Int) throws {
        let part = Part(path: name, preferences: preferences) { try StoredValue.object(preferences).propertyList() }
        self.init(name: name, parts: [part], recordCount: recordCount, isFolder: false)
    }

    /// As one file to download. A folder becomes a tar archive.
    package func download() throws -> (name: String, data: Data) {
        guard isFolder else { return (name, try parts[0].data()) }
        return (
            name + ".tar",
            try parts.reduce(into: Data()) { $0 += TarArchive.entry("\(name)/\($1.path)", holding: try $1.data()) }
                + TarArchive.end
        )
    }

    /// Writes the export at `path`, or a single file in the folder there, and returns where. A failure leaves nothing.
    package func write(to path: String, replacing: Bool, sparing store: Store) throws -> String {
        var url = URL(fileURLWithPath: path)
        let existing = try Disk.status(of: path)
        guard isFolder else {
            if existing?.isFolder == true { url.append(path: name) }
            let target = try Self.checkedTarget(url, replacing: replacing, sparing: store)
            try Disk.writeAtomically(parts[0].data(replacing: target), to: target)
            return url.path
        }
        guard existing?.isFolder != false else {
            throw Refusal(.conflict, "\(path) is a file, and this format is a folder. Choose another path.")
        }
        let targets = try parts.map {
            try Self.checkedTarget(url.appending(path: $0.path), replacing: replacing, sparing: store)
        }
        try Disk.writeTogether(targets, inFolder: url.path) { try parts[$0].data(replacing: targets[$0]) }
        return url.path
    }

    private static func checkedTarget(_ url: URL, replacing: Bool, sparing store: Store) throws -> String {
        let target = try Disk.resolve(url)
        guard try !store.owns(target) else {
            throw Refusal(.conflict, "\(url.path) is the store itself, or a part of it. Choose another path.")
        }
        guard let existing = try Disk.status(of: target) else { return target }
        guard existing.isRegularFile else {
            throw Refusal(.invalid, "\(url.path) is not an ordinary file. Choose another path.")
        }
        guard replacing else {
            throw Refusal(.conflict, "\(url.path) exists already. Choose another path, or replace it with --force.")
        }
        return target
    }
}
