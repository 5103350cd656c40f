import Foundation
import KeepsakeStore

/// What the vault holds in this round. A folder is listed when it is first asked about, so an idle round lists little.
final class Inventory {
    let vault: Vault
    let generation: Generation
    private var folders: [String: [String: Int]] = [:]

    init(of vault: Vault, generation: Generation) {
        self.vault = vault
        self.generation = generation
    }

    func logFiles() throws -> Set<FileName> { Set(try sizes(in: generation.logFolder).keys.compactMap(FileName.init)) }

    /// Nil if the file is not there.
    func size(of path: String) throws -> Int? {
        let (folder, name) = Self.split(path)
        return try sizes(in: folder)[name]
    }

    /// Notes what this round has done to a file, or found of it.
    func setSize(_ size: Int?, of path: String) throws {
        let (folder, name) = Self.split(path)
        _ = try sizes(in: folder)
        folders[folder]?[name] = size
    }

    /// Whether another store could take it in, as far as names and sizes tell.
    func isWhole(_ name: FileName, _ file: KnownFile) throws -> Bool {
        try size(of: generation.path(of: name)) == file.size
            && (file.header.parts ?? []).allSatisfy { try size(of: $0.path) == $0.size }
            && (file.header.blobs ?? []).allSatisfy { try size(of: vault.path(ofBlob: $0)) != nil }
    }

    private func sizes(in folder: String) throws -> [String: Int] {
        if let sizes = folders[folder] { return sizes }
        let sizes = try vault.transport.list(folder).sizes
        folders[folder] = sizes
        return sizes
    }

    private static func split(_ path: String) -> (folder: String, name: String) {
        let names = path.split(separator: "/")
        return (names.dropLast().joined(separator: "/"), String(names.last ?? ""))
    }
}
