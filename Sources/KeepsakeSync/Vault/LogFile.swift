import Foundation
import KeepsakeStore

/// The name of a file in the log: `REPLICA-NUMBER-RANDOM`, with `-snapshot` after it for one of all records.
///
/// With the random part, two stores that share an id by mistake overwrite nothing, and are found out.
struct FileName: Hashable, Sendable, LosslessStringConvertible {
    private static let snapshotMark = "snapshot"

    let replica: ReplicaID
    let number: Int64
    let isSnapshot: Bool
    private let random: UInt64

    init(replica: ReplicaID, number: Int64, isSnapshot: Bool) {
        self.replica = replica
        self.number = number
        self.isSnapshot = isSnapshot
        random = .random(in: .min ... .max)
    }

    /// Nil for any other name, such as that of a copy which a syncing program has made.
    init?(_ text: String) {
        let parts = text.split(separator: "-")
        guard parts.count >= 3, let replica = ReplicaID(parts[0], radix: 16), let number = Int64(parts[1]),
            let random = UInt64(parts[2], radix: 16)
        else { return nil }
        self.replica = replica
        self.number = number
        self.random = random
        isSnapshot = parts.count > 3
        guard description == text else { return nil }
    }

    var description: String {
        let name = "\(String(replica, radix: 16))-\(number)-\(String(random, radix: 16))"
        return isSnapshot ? "\(name)-\(Self.snapshotMark)" : name
    }
}

extension FileName: Codable {
    init(from decoder: any Decoder) throws {
        guard let name = FileName(try String(from: decoder)) else { throw CodingProblem("it is no file's name") }
        self = name
    }

    func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }
}

/// The newest file that a store has taken in from each replica, its own included.
struct Heads: Codable, Equatable, Sendable {
    private(set) var files: [FileName] = []

    subscript(replica: ReplicaID) -> FileName? { files.first { $0.replica == replica } }

    func reaches(_ file: FileName) -> Bool { self[file.replica].map { $0.number >= file.number } == true }

    func reaches(_ other: Heads) -> Bool { other.files.allSatisfy(reaches) }

    mutating func advance(to file: FileName) {
        guard !reaches(file) else { return }
        files.removeAll { $0.replica == file.replica }
        files.append(file)
    }
}

/// Two stores have written under one replica's id, from this number on.
struct Fork: Codable, Hashable, Sendable {
    let replica: ReplicaID
    let number: Int64

    func hasReached(_ file: FileName) -> Bool { file.replica == replica && file.number >= number }
}

/// What a file of the log says of itself. A nil stands for none, and keeps the usual file small.
struct Header: Codable, Sendable {
    /// What its author had taken in. A segment waits for all that, and a snapshot holds it.
    var after: Heads
    /// Its author, and in a snapshot all that its author knows.
    var devices: [SyncDevice]
    /// The files that hold the rest of its records, in order.
    var parts: [Part]?
    /// The digests of the blobs that its records use.
    var blobs: [String]?
    /// The files that a snapshot makes needless.
    var covers: [FileName]?
    /// The paths of those files' parts and blobs that the snapshot does not use.
    var leftovers: [String]?
    var forks: [Fork]?
    /// The paths of files that are there, but that its author cannot read.
    var unreadable: [String]?

    struct Part: Codable, Sendable {
        let path: String
        let size: Int
    }
}

/// A file of the log: its header as JSON, a line break, and the last of its records.
struct LogFile {
    var header: Header
    var entries: [UInt8]

    func deflated() throws -> Data {
        try Deflation.deflate(StoredValue(encoding: header).json() + [UInt8(ascii: "\n")] + entries)
    }
}

extension LogFile {
    /// The seal has shown that the bytes are an author's own, so what does not parse is of a later build.
    init(deflated: Data) throws {
        guard let bytes = Deflation.inflate(deflated), let end = bytes.firstIndex(of: UInt8(ascii: "\n")),
            let header = try? StoredValue(json: Array(bytes[..<end])).decode(Header.self)
        else { throw SyncError.laterBuild }
        self.init(header: header, entries: Array(bytes[(end + 1)...]))
    }
}

extension SyncError {
    static let laterBuild = SyncError(
        .newer, "Another device has sent changes that this version cannot read. Update it.")
}
