import Foundation
import Household
import KeepsakeStore

/// Erasing the history leaves what was deleted in the copies that Keepsake has made of the store.
extension Backups {
    /// The paths of the daily backups, and of what a restore, a migration or a join put aside, with their logs.
    package func copies() throws -> [String] {
        let name = storeURL.lastPathComponent
        let putAside = try files(in: storeURL.deletingLastPathComponent(), isFromRestore: false) { other in
            let ending = #/\.(before-restore|before-migration|before-sync|damaged)-[0-9]+(-wal|-shm)?/#
            return other.hasPrefix(name) && other.dropFirst(name.count).wholeMatch(of: ending) != nil
        }
        let inFolder = try files(in: folder, isFromRestore: false) { other in
            Disk.isTemporary(name: other) || other.wholeMatch(of: #/[0-9-]{10}\.sqlite(-wal|-shm)?/#) != nil
        }
        return (inFolder + putAside).map(\.path).sorted()
    }

    /// Deletes those copies, and returns their paths. A new daily backup comes first, if there was one before.
    package func replaceCopies(of store: Store, on day: Day) throws -> [String] {
        let old = try copies()
        var fresh: String?
        if try !daily().isEmpty {
            try makeDaily(of: store, on: day, again: true)
            fresh = dailyURL(on: day).path
        }
        for path in try copies() where path != fresh { try FileManager.default.removeItem(atPath: path) }
        return old
    }
}
