/// The `-wal` and `-shm` files that an open store uses.
///
/// If one is moved or deleted, SQLite goes on writing to it while the next program starts another. Commits would be
/// confirmed and lost, and the two logs would damage the store.
struct LogFiles: Sendable {
    private let storePath: String
    private let identities: [Disk.Status.Identity?]

    /// Call it while a connection has them open, since they then stay.
    init(besideStoreAt storePath: String) throws {
        self.storePath = storePath
        identities = try ["-wal", "-shm"].map { try Disk.status(of: storePath + $0)?.identity }
    }

    func isLogMissing() throws -> Bool { try Disk.status(of: storePath + "-wal") == nil }

    func checkStillInPlace() throws {
        guard try LogFiles(besideStoreAt: storePath).identities == identities else {
            throw StoreError.movedLog(storePath)
        }
    }
}
