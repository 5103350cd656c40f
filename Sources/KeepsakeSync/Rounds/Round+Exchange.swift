import Foundation
import KeepsakeStore

/// The one transaction in which a store takes in the others' changes and queues its own.
extension Round {
    private struct Previewed: Error {}

    /// A device that only receives says so this often, so that the others can show when it last synced.
    private static let receiptSeconds = 3600.0
    /// Up to this size, the last of a file's records lie in the file itself.
    private static let inlineSize = 256 << 10

    /// - Parameter rules: Nil unless it is the first round.
    func exchange(_ download: Download, adopting rules: SyncRules?, repair: Sync.Repair) throws {
        progress.heads = download.heads
        progress.forks = download.forks
        let pleas = download.unreadable.subtracting(progress.pleas)
        progress.pleas = download.unreadable
        let isIdle = try progress == books.progress && download.arrivals.isEmpty && !store.hasUnstampedChanges()
        guard !isIdle || purpose == .farewell else { return }
        do {
            try commit { transaction in
                if let rules { try begin(with: rules, in: transaction) }
                try transaction.stamp(as: progress.replica)
                try merge(download.arrivals, in: transaction, repair: repair)
                try transaction.stamp(as: progress.replica)
                if try transaction.hasUnsent() || !pleas.isEmpty || owesSignOfLife {
                    try queue(isSnapshot: false, in: transaction) { $0.unreadable = pleas.sorted().unlessEmpty }
                }
                if purpose == .preview { throw Previewed() }
            }
        } catch is Previewed {
            return
        }
    }

    /// Seals the records that wait, or all of them, and puts them into the outbox.
    func queue(
        isSnapshot: Bool, in transaction: SyncTransaction, adding amend: (inout Header) -> Void
    ) throws {
        progress.lastNumber += 1
        let name = FileName(replica: progress.replica, number: progress.lastNumber, isSnapshot: isSnapshot)
        var parts: [Header.Part] = []
        var lastEntries: [UInt8] = []
        let packed = try transaction.pack(
            isSnapshot ? .everything : .unsent, partSize: options.partSize
        ) { entries in
            guard entries.count >= min(options.partSize, Self.inlineSize) else { return lastEntries = entries }
            let path = "\(generation.partFolder)/\([UInt8].random(count: Crypto.keySize).hexadecimal)"
            let sealed = try vault.seal(Deflation.deflate(entries), for: path)
            try books.queue(sealed, at: path, in: transaction)
            parts.append(Header.Part(path: path, size: sealed.count))
        }
        if !isSnapshot { report.sentCount += packed.recordCount }

        let now = options.clock()
        let own = SyncDevice(
            id: profile.deviceID, name: profile.deviceName, lastSynced: now,
            hasLeft: purpose == .farewell ? true : nil)
        progress.note(own)
        var header = Header(after: progress.heads, devices: isSnapshot ? progress.devices : [own])
        header.parts = parts.unlessEmpty
        header.blobs = packed.blobs.subtracting(damagedBlobs).sorted().unlessEmpty
        header.forks = Array(progress.forks).unlessEmpty
        amend(&header)
        let path = generation.path(of: name)
        let sealed = try vault.seal(LogFile(header: header, entries: lastEntries).deflated(), for: path)
        try books.queue(sealed, at: path, in: transaction)
        try books.save(KnownFile(header: header, size: sealed.count), as: name, in: transaction)
        progress.heads.advance(to: name)
        progress.lastSent = now
    }

    private var owesSignOfLife: Bool {
        guard progress.heads[progress.replica] != nil, purpose != .farewell, let last = progress.lastSent else {
            return true
        }
        return report.receivedCount > 0 && abs(options.clock().timeIntervalSince(last)) > Self.receiptSeconds
    }

    /// After a migration the versions stay, and all go to the builds that have had it too.
    private func begin(with rules: SyncRules, in transaction: SyncTransaction) throws {
        if try Bookkeeping.progress(in: store)?.vaultID == vault.id {
            try Bookkeeping.forgetFiles(in: transaction)
            try transaction.markAllUnsent()
        } else {
            try transaction.start()
        }
        try transaction.adopt(rules)
    }

    private func merge(_ arrivals: [Download.Arrival], in transaction: SyncTransaction, repair: Sync.Repair) throws {
        for arrival in arrivals {
            let history = arrival.known.header.after.files + [arrival.name]
            let shared = progress.forks.filter { history.contains(where: $0.hasReached) }.map(\.replica)
            for part in arrival.parts {
                guard let entries = Deflation.inflate(part) else { throw SyncError.laterBuild }
                try transaction.join(entries, distrusting: shared)
            }
            try transaction.join(arrival.lastEntries, distrusting: shared)
            try books.save(arrival.known, as: arrival.name, in: transaction)
            progress.suspects.formUnion(arrival.known.header.unreadable ?? [])
            for device in arrival.known.header.devices {
                let known = progress.devices.first { $0.id == device.id }
                let isHearsay = arrival.name.isSnapshot && device.lastSynced < known?.lastSynced ?? .distantPast
                if !isHearsay { progress.note(device) }
            }
        }
        let conflictCount = try store.conflictCount()
        report.receivedCount = try transaction.merge(repair: repair)
        report.newConflictCount = max(0, try store.conflictCount() - conflictCount)
    }
}

extension Array {
    var unlessEmpty: Array? { isEmpty ? nil : self }
}
