import Foundation
import Household
import KeepsakeApps
import KeepsakeStore

/// An export that is not yet anywhere: one file, or a folder of them.
package struct ExportedFile: Sendable {
    /// One file of a folder. It is made when it is written, so that only one is in memory.
    struct Part: Sendable {
        let path: String
        /// Set if the file is an app's preferences, whose other keys must stay.
        var preferences: [String: StoredValue]?
        /// Hands the content over in chunks.
        let write: @Sendable (_ write: (Data) throws -> Void) throws -> Void

        func data() throws -> Data {
            var data = Data()
            try write { data += $0 }
            return data
        }

        /// Nil unless a file is there whose other keys must stay.
        func merged(into path: String) throws -> Data? {
            guard let preferences, let old = try Disk.contents(of: path), !old.isEmpty else { return nil }
            let content = try? StoredValue(propertyList: old)
            // An array is whole, and has no keys to lose.
            guard content?.elements == nil else { return nil }
            guard let others = content?.fields else {
                throw Refusal(
                    .conflict,
                    """
                    \(path) is damaged or no property list, so its other keys cannot be kept. Move it away, or choose \
                    another path.
                    """
                )
            }
            return try StoredValue.object(others.merging(preferences) { $1 }).propertyList()
        }
    }

    /// The name under which its app looks for it.
    let name: String
    let parts: [Part]
    let isFolder: Bool
    package let recordCount: Int
    /// What the format could not hold.
    package var notes: [Message]

    init(name: String, parts: [Part], recordCount: Int, notes: [Message] = [], isFolder: Bool = true) {
        self.name = name
        self.parts = parts
        self.recordCount = recordCount
        self.notes = notes
        self.isFolder = isFolder
    }

    package init(name: String, data: Data, recordCount: Int, notes: [Message] = []) {
        self.init(
            name: name, parts: [Part(path: name) { try $0(data) }], recordCount: recordCount, notes: notes,
            isFolder: false)
    }

    init(name: String, preferences: [String: StoredValue], recordCount: Int) throws {
        let part = Part(path: name, preferences: preferences) { try $0(StoredValue.object(preferences).propertyList()) }
        self.init(name: name, parts: [part], recordCount: recordCount, isFolder: false)
    }

    /// What to call it as one file.
    package var downloadName: String { isFolder ? name + ".tar" : name }

    /// Hands it over in chunks, as one file. A folder becomes a tar archive.
    package func download(to write: (Data) throws -> Void) throws {
        guard isFolder else { return try parts[0].write(write) }
        let tar = try TarWriter()
        for part in parts { try write(tar.add("\(name)/\(part.path)", holding: part.data())) }
        try write(tar.finish())
    }

    /// Writes the export at `path`, or a single file in the folder there, and returns where. A failure leaves nothing.
    package func write(to path: String, replacing: Bool, sparing store: Store) throws -> String {
        var url = URL(fileURLWithPath: path)
        let existing = try Disk.status(of: path)
        guard isFolder else {
            if existing?.isFolder == true { url.append(path: name) }
            let target = try Self.checkedTarget(url, replacing: replacing, sparing: store)
            try Disk.writeAtomically(to: target) { write in
                try parts[0].merged(into: target).map(write) ?? parts[0].write(write)
            }
            return url.path
        }
        guard existing?.isFolder != false else {
            throw Refusal(.conflict, "\(path) is a file, and this format is a folder. Choose another path.")
        }
        let targets = try parts.map {
            try Self.checkedTarget(url.appending(path: $0.path), replacing: replacing, sparing: store)
        }
        try Disk.writeTogether(targets, inFolder: url.path) {
            try parts[$0].merged(into: targets[$0]) ?? parts[$0].data()
        }
        return url.path
    }

    private static func checkedTarget(_ url: URL, replacing: Bool, sparing store: Store) throws -> String {
        let target = try Disk.resolve(url)
        guard try !store.owns(target), store.url.map({ target.hasPrefix(Devices.url(besideStoreAt: $0).path) }) != true
        else {
            throw Refusal(.conflict, "\(url.path) is the store itself, or a part of it. Choose another path.")
        }
        guard let existing = try Disk.status(of: target) else { return target }
        guard existing.isRegularFile else {
            throw Refusal(.invalid, "\(url.path) is not an ordinary file. Choose another path.")
        }
        guard replacing else {
            throw Refusal(.conflict, "\(url.path) exists already. Choose another path.", remedy: .replace)
        }
        return target
    }
}
