/// Names one store in sync, for as long as nothing else can have written under that name.
package typealias ReplicaID = Int64

extension ReplicaID {
    package static func freshReplica() -> ReplicaID { .random(in: 1 ... .max) }
}

/// When and where a value was written. Of two values that were written apart, that with the greater stamp is shown.
struct Stamp: Hashable, Comparable {
    /// Milliseconds since 1970, unless that would not be after all that the record has seen.
    var time: Int64
    var replica: ReplicaID

    static func < (left: Stamp, right: Stamp) -> Bool { (left.time, left.replica) < (right.time, right.replica) }
}

/// The stamps of one record that a version knows of: for each replica, all up to a time.
struct Seen: Hashable {
    private(set) var times: [ReplicaID: Int64] = [:]

    init(_ stamps: [Stamp] = []) { for stamp in stamps { add(stamp) } }

    var stamps: [Stamp] { times.map { Stamp(time: $0.value, replica: $0.key) }.sorted() }

    var latestTime: Int64 { times.values.max() ?? 0 }

    mutating func add(_ stamp: Stamp) {
        if !contains(stamp) { times[stamp.replica] = stamp.time }
    }

    mutating func add(_ other: Seen) { times.merge(other.times, uniquingKeysWith: max) }

    func contains(_ stamp: Stamp) -> Bool {
        guard let time = times[stamp.replica] else { return false }
        return time >= stamp.time
    }

    func isStrictSuperset(of other: Seen) -> Bool {
        self != other && other.times.allSatisfy { replica, time in contains(Stamp(time: time, replica: replica)) }
    }
}

extension Stamp {
    init(from unpacker: inout Unpacker) throws(Unpacker.Malformed) {
        self.init(time: try unpacker.number(), replica: try unpacker.number())
    }

    func pack(into packer: inout Packer) {
        packer.add(time)
        packer.add(replica)
    }
}
