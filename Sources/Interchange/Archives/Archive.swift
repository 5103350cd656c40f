import CArchive
import Foundation
import Household
import KeepsakeStore

/// The ordinary files of a zip or tar archive. Nothing is unpacked to disk, so no path in it can lead anywhere.
struct Archive {
    static let unpackedLimit = 256 << 20
    private static let tooLarge = Refusal(
        .tooLarge,
        """
        An archive or a workbook can hold \(ImportFolder.fileLimit.grouped) files and \(unpackedLimit >> 20) MB when it \
        is unpacked. Split it up.
        """
    )

    /// By their paths, without the hidden ones.
    private(set) var files: [String: Data] = [:]
    private var bytesLeft: Int

    static func isZip(_ data: Data) -> Bool { data.starts(with: "PK\u{3}\u{4}".utf8) }

    static func isTar(_ data: Data) -> Bool { data.dropFirst(257).starts(with: "ustar".utf8) }

    init(_ data: Data) throws {
        bytesLeft = Self.unpackedLimit
        let reader = archive_read_new()
        defer { archive_read_free(reader) }
        archive_read_support_format_zip_seekable(reader)
        archive_read_support_format_tar(reader)
        try data.withUnsafeBytes { bytes in
            try Self.check(archive_read_open_memory(reader, bytes.baseAddress, bytes.count))
            try readEntries(of: reader)
        }
    }

    private mutating func readEntries(of reader: OpaquePointer?) throws {
        var entry: OpaquePointer?
        for number in 1...ImportFolder.fileLimit {
            let status = archive_read_next_header(reader, &entry)
            guard status != ARCHIVE_EOF else { return }
            // A warning here is about the name's encoding.
            if status != ARCHIVE_WARN { try Self.check(status) }
            guard archive_entry_is_encrypted(entry) == 0 else {
                throw Refusal(.invalid, "The archive has a password. Unpack it, and import what it holds.")
            }
            let name = archive_entry_pathname(entry).map { String(cString: $0) } ?? "file \(number)"
            let path = name.split(separator: "/").filter { $0 != "." }
            guard archive_entry_size(entry) <= bytesLeft else { throw Self.tooLarge }
            let content = try content(of: reader, expecting: Int(archive_entry_size(entry)))
            if keepsake_entry_is_file(entry), path.last?.hasPrefix(".") == false {
                files[path.joined(separator: "/")] = content
            }
        }
        throw Self.tooLarge
    }

    /// The size that an entry states may be a lie, so the bytes are counted too.
    private mutating func content(of reader: OpaquePointer?, expecting size: Int) throws -> Data {
        var content = Data(capacity: max(size, 0))
        var chunk = [UInt8](repeating: 0, count: size.clamped(to: 512...1 << 16))
        while true {
            let count = archive_read_data(reader, &chunk, chunk.count)
            guard count > 0 else {
                try Self.check(Int32(count))
                return content
            }
            bytesLeft -= count
            guard bytesLeft >= 0 else { throw Self.tooLarge }
            content.append(chunk, count: count)
        }
    }

    private static func check(_ status: Int32) throws {
        guard status == ARCHIVE_OK else { throw CodingProblem("the archive is cut short or damaged") }
    }
}
