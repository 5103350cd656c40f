import Foundation

/// A temporary file without a name, which goes when the last descriptor on it does.
final class Spool: Sendable {
    private let handle: FileHandle

    init() throws {
        let path = FileManager.default.temporaryDirectory.appending(path: "keepsake-\(UUID())").path
        let descriptor = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else { throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO) }
        unlink(path)
        handle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    }

    var descriptor: Int32 { handle.fileDescriptor }
    var size: UInt64 { UInt64(max(lseek(descriptor, 0, SEEK_END), 0)) }

    func append(_ data: Data) throws { try handle.write(contentsOf: data) }

    /// All of it, mapped into memory.
    func contents(endingWith rest: Data) throws -> Data {
        try append(rest)
        let count = Int(size)
        guard let bytes = mmap(nil, count, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_NORESERVE, descriptor, 0),
            bytes != MAP_FAILED
        else { throw POSIXError(.ENOMEM) }
        return Data(bytesNoCopy: bytes, count: count, deallocator: .unmap)
    }
}
