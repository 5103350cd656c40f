import CKeepsakeSQLite
import Foundation
import Synchronization

/// A SQLite VFS that shows a test each write and sync in one folder, and lets it fail them.
final class FaultyDisk {
    enum Operation {
        case write(offset: Int, Data)
        case truncate(size: Int)
        case sync
    }

    /// Is given a file's name, and returns whether the operation succeeds.
    typealias Observer = (String, Operation) -> Bool

    private struct State: @unchecked Sendable {
        var observers: [String: Observer] = [:]
        var files: [Int: (url: URL, real: sqlite3_io_methods)] = [:]
    }

    private static let state = Mutex(State())
    nonisolated(unsafe) private static let system = sqlite3_vfs_find(nil)

    /// Becomes the default for the whole process, and leaves every other folder alone.
    private static let registration: Void = {
        guard var copy = system?.pointee else { return }
        copy.zName = UnsafePointer(strdup("faulty"))
        copy.pNext = nil
        copy.xOpen = { _, name, file, flags, outFlags in FaultyDisk.open(name, file, flags, outFlags) }
        let vfs = UnsafeMutablePointer<sqlite3_vfs>.allocate(capacity: 1)
        vfs.initialize(to: copy)
        sqlite3_vfs_register(vfs, 1)
    }()

    private let folder: String

    init(in folder: URL, observer: @escaping Observer) {
        Self.registration
        self.folder = folder.lastPathComponent
        let added = State(observers: [self.folder: observer])
        Self.state.withLock { $0.observers.merge(added.observers) { $1 } }
    }

    deinit { Self.state.withLock { [folder] in $0.observers[folder] = nil } }

    private static func open(
        _ name: UnsafePointer<CChar>?, _ file: UnsafeMutablePointer<sqlite3_file>?, _ flags: Int32,
        _ outFlags: UnsafeMutablePointer<Int32>?
    ) -> Int32 {
        let code = system?.pointee.xOpen(system, name, file, flags, outFlags) ?? SQLITE_ERROR
        guard let url = name.map({ URL(fileURLWithPath: String(cString: $0)) }),
            let real = file?.pointee.pMethods?.pointee, observer(of: url) != nil
        else { return code }
        let added = State(files: [Int(bitPattern: file): (url, real)])
        state.withLock { $0.files.merge(added.files) { $1 } }
        let methods = UnsafeMutablePointer<sqlite3_io_methods>.allocate(capacity: 1)
        methods.initialize(to: real)
        methods.pointee.xWrite = { file, bytes, count, offset in
            let data = Data(UnsafeRawBufferPointer(start: bytes, count: Int(count)))
            return FaultyDisk.permit(.write(offset: Int(offset), data), on: file)?.xWrite(file, bytes, count, offset)
                ?? SQLITE_IOERR | 3 << 8
        }
        methods.pointee.xSync = { FaultyDisk.permit(.sync, on: $0)?.xSync($0, $1) ?? SQLITE_IOERR | 4 << 8 }
        methods.pointee.xTruncate = {
            FaultyDisk.permit(.truncate(size: Int($1)), on: $0)?.xTruncate($0, $1) ?? SQLITE_IOERR | 6 << 8
        }
        file?.pointee.pMethods = UnsafePointer(methods)
        return code
    }

    private static func observer(of url: URL) -> Observer? {
        state.withLock { $0 }.observers[url.deletingLastPathComponent().lastPathComponent]
    }

    /// The file's real methods, unless the operation is to fail.
    private static func permit(
        _ operation: Operation, on file: UnsafeMutablePointer<sqlite3_file>?
    ) -> sqlite3_io_methods? {
        guard let (url, real) = state.withLock({ $0 }).files[Int(bitPattern: file)] else { return nil }
        return observer(of: url)?(url.lastPathComponent, operation) == false ? nil : real
    }
}
