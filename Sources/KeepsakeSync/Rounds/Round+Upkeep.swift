import Foundation
import KeepsakeStore

/// Keeps the vault whole and small. Every device holds all records, so any of them can.
extension Round {
    /// For so long, a folder that is synced late may have a deletion but not yet the snapshot.
    private static let graceSeconds = 86400.0
    /// Below this size, a log is never too heavy.
    private static let lightBytes = 48 << 10

    /// - Parameter isWaiting: Whether the vault has files that this store has not taken in.
    func keepUp(isWaiting: Bool) throws {
        try lookAtSuspects()
        let covered = books.covered
        let current = books.files.filter { !covered.contains($0.key) }
        try sendBlobs()
        if try purpose == .resend || isHeavy(current) || !isWaiting && hasGap() { try writeSnapshot() }
        try deleteCoveredFiles(isWaiting: isWaiting)
        try forgetDeletedFiles()
    }

    /// A file that was altered has its old size, so only reading it tells.
    private func lookAtSuspects() throws {
        let blobs = purpose == .resend ? try store.usedBlobs().keys.map(vault.path(ofBlob:)) : []
        for path in progress.suspects.union(blobs) where try vault.read(path) == nil {
            try inventory.setSize(nil, of: path)
        }
        progress.suspects = []
    }

    /// Snapshots that were written at the same time count as one. Else each would call for the next.
    private func isHeavy(_ files: [FileName: KnownFile]) -> Bool {
        let segments = files.filter { !$0.key.isSnapshot }.map(\.value.wholeSize)
        let snapshot = files.filter(\.key.isSnapshot).map(\.value.wholeSize).max() ?? 0
        let allowed = max(Self.lightBytes, max(snapshot, segments.max() ?? 0) * 3 / 2)
        return segments.count >= options.segmentsPerSnapshot || segments.reduce(snapshot, +) > allowed
    }

    /// Whether a new device could not get from the vault all that this one has.
    private func hasGap() throws -> Bool {
        let whole = try books.files.filter { try inventory.isWhole($0.key, $0.value) }
        var inSnapshots = Heads()
        for (name, file) in whole where name.isSnapshot {
            for head in file.header.after.files + [name] { inSnapshots.advance(to: head) }
        }
        for head in progress.heads.files {
            var next: FileName? = head
            while let name = next, !inSnapshots.reaches(name) {
                guard let file = whole[name] else { return true }
                next = file.header.after[name.replica]
            }
        }
        return false
    }

    private func writeSnapshot() throws {
        let covers = try books.covered.intersection(inventory.logFiles()).union(books.files.keys)
        // Never one that no known file names: its file may still be on its way.
        let named = books.files.values.flatMap { paths(usedBy: $0) + ($0.header.leftovers ?? []) }
        let present = try Set(named).filter { try inventory.size(of: $0) != nil }
        try commit { transaction in
            try queue(isSnapshot: true, in: transaction) { header in
                header.covers = Array(covers)
                let ownBlobs = (header.blobs ?? []).map(vault.path(ofBlob:))
                header.leftovers = present.subtracting(ownBlobs).sorted().unlessEmpty
            }
        }
        try sendOutbox()
    }

    /// What this store's latest snapshot covers goes after a day. What an earlier snapshot covers too goes at once.
    private func deleteCoveredFiles(isWaiting: Bool) throws {
        let own = books.files.filter { $0.value.verified != nil }
        guard let name = own.keys.max(by: { $0.number < $1.number }), var snapshot = own[name],
            let verified = snapshot.verified
        else { return }
        let covers = snapshot.header.covers ?? []
        let isDue = abs(options.clock().timeIntervalSince(verified)) >= Self.graceSeconds
        let needless = isDue ? covers : covers.flatMap { books.files[$0]?.header.covers ?? [] }
        let doomed = try inventory.logFiles().intersection(needless)
        let dropsLeftovers = isDue && !isWaiting && snapshot.header.leftovers != nil
        guard !doomed.isEmpty || dropsLeftovers, try isReadable(name, snapshot) else { return }
        for file in doomed.sorted(by: { $0.number < $1.number }) {
            try delete(generation.path(of: file))
            for part in books.files[file]?.header.parts ?? [] { try delete(part.path) }
        }
        guard dropsLeftovers else { return }
        let remaining = books.files.filter { !covers.contains($0.key) }.values
        let used = try remaining.flatMap(paths(usedBy:)) + store.usedBlobs().keys.map(vault.path(ofBlob:))
        for path in Set(snapshot.header.leftovers ?? []).subtracting(used) { try delete(path) }
        snapshot.header.leftovers = nil
        try commit { try books.save(snapshot, as: name, in: $0) }
    }

    /// It is about to be the only copy in the vault, so it is read once more.
    private func isReadable(_ name: FileName, _ snapshot: KnownFile) throws -> Bool {
        let paths = [generation.path(of: name)] + (snapshot.header.parts ?? []).map(\.path)
        return try inventory.isWhole(name, snapshot) && paths.allSatisfy { try vault.read($0) != nil }
    }

    private func forgetDeletedFiles() throws {
        let gone = try books.covered.intersection(books.files.keys).subtracting(inventory.logFiles())
        guard !gone.isEmpty || progress != books.progress else { return }
        try commit { transaction in
            for name in gone { try books.save(nil, as: name, in: transaction) }
        }
    }

    private func delete(_ path: String) throws {
        try vault.transport.delete(path)
        try inventory.setSize(nil, of: path)
    }

    private func paths(usedBy file: KnownFile) -> [String] {
        (file.header.parts ?? []).map(\.path) + (file.header.blobs ?? []).map(vault.path(ofBlob:))
    }
}
