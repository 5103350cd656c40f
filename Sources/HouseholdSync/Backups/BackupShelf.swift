import Foundation
import Household
import KeepsakeStore
import KeepsakeSync

/// The sealed backups at a place.
///
/// A backup is `keepsake-DAY-TAG-RUN.backup`. A large one has `….backup.1`, `.2` and so on before that, which is written
/// last. So a backup that was cut short has no such file, or a torn one, and never takes the place of one that is whole.
package struct BackupShelf {
    package struct Entry: Listing {
        package let name: String
        package let day: Day
        package let bytes: Int
        fileprivate let tag: String
        /// In order.
        fileprivate let files: [String]

        package static let schemaName = "OffsiteBackup"
        package static let columns: [Column<Entry>] = [
            Column("name", \.name), Column("day", \.day), Column("bytes", \.bytes),
        ]
    }

    let transport: any Transport

    /// The newest first.
    package func entries() throws -> [Entry] { try advising { try allEntries().filter { $0.files.last == $0.name } } }

    /// Puts a backup's pieces together. The file is still sealed.
    package func fetch(_ entry: Entry, to url: URL) throws {
        try Disk.writeAtomically(to: Disk.resolve(url)) { write in
            for file in entry.files {
                try write(advising { try transport.get(file) }.found("backup"))
            }
        }
    }

    func put(day: Day, tag: String, pieceSize: Int, produce: (_ write: (Data) throws -> Void) throws -> Void) throws {
        let earlier = try allEntries().filter { $0.tag == tag && $0.day == day }
        let run = (earlier.compactMap { Self.parts(of: $0.name)?.run }.max() ?? 0) + 1
        let name = "keepsake-\(day)-\(tag)-\(run).backup"
        var piece = Data()
        var count = 0
        try produce { chunk in
            if piece.count >= pieceSize {
                count += 1
                try transport.putVerified(exchange(&piece, with: Data()), at: "\(name).\(count)")
            }
            piece += chunk
        }
        try transport.putVerified(piece, at: name)
        for entry in earlier { try delete(entry) }
    }

    func prune(tag: String, keeping count: Int) throws {
        let own = try allEntries().filter { $0.tag == tag }
        let kept = own.filter { $0.files.last == $0.name }.prefix(count).map(\.name)
        for entry in own where !kept.contains(entry.name) { try delete(entry) }
    }

    private func delete(_ entry: Entry) throws { for file in entry.files.reversed() { try transport.delete(file) } }

    /// Also those that lack their last file.
    private func allEntries() throws -> [Entry] {
        let sizes = try transport.list("").sizes
        let files = sizes.keys.compactMap { file in Self.parts(of: file).map { (file: file, parts: $0) } }
        let newestFirst = files.sorted { ($0.parts.day, $0.parts.run) > ($1.parts.day, $1.parts.run) }
        return newestFirst.grouped(by: \.parts.name).map { name, files in
            let pieces = files.sorted { $0.parts.piece < $1.parts.piece }
            return Entry(
                name: name, day: pieces[0].parts.day, bytes: pieces.compactMap { sizes[$0.file] }.reduce(0, &+),
                tag: pieces[0].parts.tag, files: pieces.map(\.file))
        }
    }

    private static func parts(of file: String) -> (name: String, day: Day, tag: String, run: Int, piece: Int)? {
        let pattern = /(keepsake-([0-9-]{10})-([0-9a-f]{4})-([0-9]{1,9})\.backup)(?:\.([0-9]{1,9}))?/
        guard let (_, name, day, tag, run, piece) = file.wholeMatch(of: pattern)?.output, let day = Day(String(day))
        else {
            return nil
        }
        // The file without a number is the last piece.
        let position = piece.flatMap { Int($0) } ?? .max
        return (String(name), day, String(tag), Int(run) ?? 0, position)
    }
}

extension BackupShelf {
    package init(at place: VaultPlace) throws { transport = try advising { try place.transport() } }
}
