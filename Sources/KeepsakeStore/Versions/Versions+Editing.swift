/// What a replica's own changes make of a record's versions. A new version has seen all that are held.
extension Versions {
    /// After all that the record has seen, so that a wrong clock can choose a winner but never lose an edit.
    func nextStamp(at time: Int64, by replica: ReplicaID) -> Stamp {
        let latest = seen.latestTime
        // Two stores that share an id by mistake must not come to one stamp. Seeds are all ranked at one time.
        let step: Int64 = latest == 0 ? 1 : .random(in: 1...10_000)
        return Stamp(time: time > latest ? time : latest &+ step, replica: replica)
    }

    /// Nil if the record is shown with this body and rank already.
    func editing(to body: [UInt8], rank: Rank, stamp: Stamp, by rules: MergeRules) throws -> Version? {
        var new = Version(seen: seen, stamp: stamp, place: Version.Place(rank: rank, stamp: stamp), body: body)
        new.seen.add(stamp)
        guard isAlive else { return new }
        let isMoved = place?.rank != rank
        if !isMoved { new.place = place }
        if live.count == 1, let only = live.first, only.body == body {
            new.stamp = only.stamp
            new.otherStamps = only.otherStamps
            return isMoved ? new : nil
        }
        let shown = try Showing(live, by: rules)
        let cells = try Cells(of: body, by: rules)
        var stamps: [Cell: Stamp] = [:]
        for cell in cells.values.keys {
            stamps[cell] = cells.differs(in: cell, from: shown.cells) ? stamp : shown.stamps[cell]
        }
        guard isMoved || stamps != shown.stamps else { return nil }
        new.setStamps(stamps)
        return new
    }

    /// Nil if the record is deleted already.
    func deleting(stamp: Stamp, by rules: MergeRules) throws -> Version? {
        guard let body = try body(by: rules) else { return nil }
        var deletion = Version(seen: seen, stamp: stamp, isDeleted: true, body: rules.keepsDeleted ? body : [])
        deletion.seen.add(stamp)
        return deletion
    }

    /// The record after a migration, which every replica runs for itself, and which is therefore no edit.
    ///
    /// - Parameter body: Nil if the migration has removed the record.
    func migrating(to body: [UInt8]?, by rules: MergeRules) throws -> Version? {
        guard isAlive, let latest = seen.stamps.last else { return nil }
        guard let body else { return Version(seen: seen, stamp: latest, isDeleted: true, body: []) }
        var new = Version(seen: seen, stamp: latest, place: place, body: body)
        new.setStamps(try Showing(live, by: rules).stamps(carriedTo: Cells(of: body, by: rules)))
        return new
    }

    /// The same versions, for other rules.
    func recut(from old: MergeRules, to new: MergeRules) throws -> Versions {
        let recut = try all.map { version in
            guard !version.otherStamps.isEmpty else { return version }
            var version = version
            version.setStamps(try Showing([version], by: old).stamps(carriedTo: Cells(of: version.body, by: new)))
            return version
        }
        return Versions(recut)
    }
}

extension Showing {
    /// A cell keeps its stamp, also under another name. One that is new takes the greatest of those that are gone.
    fileprivate func stamps(carriedTo new: Cells) -> [Cell: Stamp] {
        let gone = stamps.filter { new.values[$0.key] == nil }
        let fallback = gone.values.max() ?? stamps[Cell([])]
        var carried: [Cell: Stamp] = [:]
        for (cell, value) in new.values {
            let renamed = gone.filter { cells.values[$0.key] == value }.values.max()
            carried[cell] = [stamps[cell], renamed, fallback].compactMap(\.self).first
        }
        return carried
    }
}
