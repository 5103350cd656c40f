/// After two stores have written under one replica's id, a version can seem to have seen what it has not.
extension Versions {
    /// Copies of the versions, of these or the others, whose values the other side may wrongly count as replaced.
    ///
    /// In a copy the shared id's stamps are those of a seed, which nothing has seen. Every replica makes the same copy.
    func rescued(meeting others: Versions, distrusting shared: ReplicaID) -> [Version] {
        let doubtful = live.filter { $0.mayBeHidden(by: others, under: shared) }
        let arriving = others.live.filter { $0.mayBeHidden(by: self, under: shared) }
        return (doubtful + arriving).map { $0.replacingStamps(of: shared) }
    }
}

extension Version {
    fileprivate func mayBeHidden(by others: Versions, under shared: ReplicaID) -> Bool {
        guard let time = seen.times[shared], cellStamps.contains(where: { $0.replica == shared }) else { return false }
        return others.all.contains { other in
            let differs = other.isDeleted || other.body != body
            return differs && other.seen.times[shared, default: .min] > time
        }
    }

    fileprivate func replacingStamps(of shared: ReplicaID) -> Version {
        let seed = Version(seed: body, named: packed).stamp
        let replace = { (stamp: Stamp) in stamp.replica == shared ? seed : stamp }
        var copy = self
        copy.seen = Seen(seen.stamps.map(replace))
        copy.stamp = replace(stamp)
        copy.otherStamps = otherStamps.mapValues(replace)
        copy.place?.stamp = seed
        return copy
    }
}
