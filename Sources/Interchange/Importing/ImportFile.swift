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
    /// Set for Keepsake's own export, which has no limit and stays on disk. `data` is then only its start.
    private var streamed: (path: String, size: Int)?

    package init(name: String, data: Data) throws {
        try Self.checkSize(data.count, ofFileNamed: name, startingWith: data)
        self.name = name
        self.data = data
    }

    /// Reads a folder, a file or a pipe, unless it is a part of `store`.
    package init(path: String, for store: Store) throws {
        let status = try Disk.status(of: path)
        if let status, status.isRegularFile, try !store.owns(path), let start = try Disk.contents(of: path, limit: 1),
            WholeExport.recognizes(start)
        {
            try self.init(name: path, data: start)
            streamed = (path, status.size)
            return
        }
        let data =
            status?.isFolder == true
            ? Data() : try Self.contents(of: path, for: store, limit: Self.sizeLimit, tooLarge: Self.tooLarge(path))
        try self.init(name: path, data: data)
        isFolder = status?.isFolder == true
        folder = try ImportFolder(
            at: isFolder ? path : URL(fileURLWithPath: path).deletingLastPathComponent().path, sparing: store)
    }

    /// Visits all of the file in chunks.
    func read(telling progress: (Double) -> Void, _ visit: (Data) throws -> Void) throws {
        var done = 0
        func take(_ chunk: Data) throws -> Bool {
            try visit(chunk)
            done += chunk.count
            if done % (1 << 20) < chunk.count { progress(Double(done) / Double(max(streamed?.size ?? data.count, 1))) }
            return true
        }
        if let streamed { return try Disk.read(streamed.path, while: take) }
        for offset in stride(from: 0, to: data.count, by: 1 << 16) {
            _ = try take(data.dropFirst(offset).prefix(1 << 16))
        }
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

    /// The text of a short file that the user has named. It is too short for its encoding to be told from its letters.
    package static func text(of path: String, for store: Store) throws -> String {
        let tooLarge = Refusal(.tooLarge, "\(path) is over 1 MB, which is too long for a list.")
        let data = try contents(of: path, for: store, limit: 1 << 20, tooLarge: tooLarge)
        guard let text = try? DecodedText(data, encoding: nil), !text.isGuess, !DecodedText.isBinary(data) else {
            throw Refusal(.invalid, "\(path) is no Unicode text. Save it as plain text in UTF-8.")
        }
        return String(decoding: text.bytes, as: UTF8.self)
    }

    /// Refuses a file that is too large, for which its start is enough. Only Keepsake's own export may be of any size.
    package static func checkSize(_ size: Int, ofFileNamed name: String, startingWith start: Data) throws {
        guard size <= sizeLimit || WholeExport.recognizes(start) else { throw tooLarge(name) }
    }

    private static func tooLarge(_ name: String) -> Refusal {
        Refusal(.tooLarge, "\(name) is over \(sizeLimit >> 20) MB, the most that can be imported at once. Split it up.")
    }
}
