import CArchive
import Foundation
import Household
import KeepsakeStore

/// Writes the tar archive in which a folder travels to a browser, a file at a time.
final class TarWriter {
    private let writer = archive_write_new()
    private var pending = Data()

    init() throws {
        archive_write_set_format_pax_restricted(writer)
        let collect: @convention(c) (OpaquePointer?, UnsafeMutableRawPointer?, UnsafeRawPointer?, Int) -> Int = {
            _, owner, bytes, count in
            guard let owner, let bytes else { return -1 }
            let tar = Unmanaged<TarWriter>.fromOpaque(owner).takeUnretainedValue()
            tar.pending.append(bytes.assumingMemoryBound(to: UInt8.self), count: count)
            return count
        }
        try check(archive_write_open(writer, Unmanaged.passUnretained(self).toOpaque(), nil, collect, nil))
    }

    deinit {
        // Otherwise it would write its end to an owner that is gone.
        archive_write_fail(writer)
        archive_write_free(writer)
    }

    /// Returns the bytes that are ready.
    func add(_ path: String, holding data: Data) throws -> Data {
        let entry = archive_entry_new()
        defer { archive_entry_free(entry) }
        keepsake_entry_make_file(entry)
        archive_entry_set_pathname(entry, path)
        archive_entry_set_perm(entry, 0o600)
        archive_entry_set_size(entry, Int64(data.count))
        archive_entry_set_mtime(entry, time(nil), 0)
        try check(archive_write_header(writer, entry))
        let written = data.withUnsafeBytes { archive_write_data(writer, $0.baseAddress, $0.count) }
        try check(written == data.count ? ARCHIVE_OK : ARCHIVE_FATAL)
        return exchange(&pending, with: Data())
    }

    /// Returns the rest.
    func finish() throws -> Data {
        try check(archive_write_close(writer))
        return exchange(&pending, with: Data())
    }

    private func check(_ status: Int32) throws {
        guard status == ARCHIVE_OK else {
            throw Refusal(.invalid, "The archive could not be written. Export to a folder instead.")
        }
    }
}
