import Foundation

/// A whole record as one replica had it, or its deletion.
struct Version: Hashable {
    struct Place: Hashable {
        var rank: Rank
        var stamp: Stamp
    }

    var seen: Seen
    /// That of the deletion, or of every cell that `otherStamps` does not name.
    var stamp: Stamp
    var otherStamps: [String: Stamp] = [:]
    /// Nil for a deletion and for a seed.
    var place: Place?
    var isDeleted = false
    /// Empty for a deletion, unless its list keeps what was deleted.
    var body: [UInt8]

    var cellStamps: [Stamp] { [stamp] + otherStamps.values }

    func stamp(of cell: Cell) -> Stamp { otherStamps.isEmpty ? stamp : otherStamps[cell.name, default: stamp] }
}

extension Version {
    /// A version from before all time. Those that are made apart under one name are the same version.
    init(seed body: [UInt8], named name: [UInt8]) {
        let digest = SHA256.digest(of: Data(name))
        // Negative, as no replica is.
        self.init(seed: body, replica: ~Int64(digest.bigEndian(at: 0, count: 7)))
    }

    init(seed body: [UInt8], replica: ReplicaID) {
        let stamp = Stamp(time: 0, replica: replica)
        self.init(seen: Seen([stamp]), stamp: stamp, body: body)
    }

    /// Names only the cells whose stamp is not the most usual one.
    mutating func setStamps(_ stamps: [Cell: Stamp]) {
        let counts = Dictionary(stamps.values.map { ($0, 1) }, uniquingKeysWith: +)
        guard let usual = counts.max(by: { ($0.value, $0.key) < ($1.value, $1.key) })?.key else { return }
        stamp = usual
        otherStamps = [:]
        for (cell, own) in stamps where own != usual { otherStamps[cell.name] = own }
    }
}

extension Version {
    private static let deletedFlag: Int64 = 1
    private static let placedFlag: Int64 = 2

    init(from unpacker: inout Unpacker) throws(Unpacker.Malformed) {
        let flags = try unpacker.number()
        isDeleted = flags & Self.deletedFlag != 0
        seen = Seen()
        for _ in 0..<max(0, try unpacker.number()) { seen.add(try Stamp(from: &unpacker)) }
        stamp = try Stamp(from: &unpacker)
        for _ in 0..<max(0, try unpacker.number()) {
            let name = String(decoding: try unpacker.string(), as: UTF8.self)
            otherStamps[name] = try Stamp(from: &unpacker)
        }
        if flags & Self.placedFlag != 0 {
            place = Place(rank: Rank(bytes: try unpacker.string()), stamp: try Stamp(from: &unpacker))
        }
        body = try unpacker.string()
    }

    /// Equal versions have equal bytes.
    var packed: [UInt8] {
        var packer = Packer()
        packer.bytes.reserveCapacity(body.count + 96)
        let deleted = isDeleted ? Self.deletedFlag : 0
        let placed = place == nil ? 0 : Self.placedFlag
        packer.add(deleted | placed)
        packer.add(Int64(seen.times.count))
        for known in seen.stamps { known.pack(into: &packer) }
        stamp.pack(into: &packer)
        packer.add(Int64(otherStamps.count))
        for (name, own) in otherStamps.sorted(by: { $0.key < $1.key }) {
            packer.add(Array(name.utf8))
            own.pack(into: &packer)
        }
        if let place {
            packer.add(place.rank.bytes)
            place.stamp.pack(into: &packer)
        }
        packer.add(body)
        return packer.bytes
    }
}
