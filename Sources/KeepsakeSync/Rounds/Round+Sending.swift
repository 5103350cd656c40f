import Foundation
import KeepsakeStore

/// Blobs go first, then parts, then the file that names them. Each is read back before it counts as sent.
extension Round {
    func sendOutbox() throws {
        guard !books.outbox.isEmpty else { return }
        let queued = books.files.filter { books.outbox.contains(generation.path(of: $0.key)) }
        try sendBlobs(queued.values.flatMap { $0.header.blobs ?? [] })
        for path in books.outbox {
            if let sealed = try Bookkeeping.queuedFile(at: path, in: store) {
                try vault.transport.putVerified(sealed, at: path)
                try inventory.setSize(sealed.count, of: path)
            }
            try commit { transaction in
                try books.dequeue(path, in: transaction)
                for (name, var file) in queued where name.isSnapshot && generation.path(of: name) == path {
                    file.verified = options.clock()
                    try books.save(file, as: name, in: transaction)
                }
            }
        }
    }

    /// Uploads those that the store has, and that the vault lacks or has only a part of.
    func sendBlobs(_ digests: some Sequence<String>) throws {
        for digest in Set(digests) {
            let path = vault.path(ofBlob: digest)
            guard let size = try store.blobSize(digest).map({ $0 + Crypto.overhead }),
                try inventory.size(of: path) != size
            else { continue }
            // One that is damaged here is not sent, and a check of the store reports it.
            guard let data = try? store.data(of: Blob(digest: digest)) else { continue }
            try vault.write(data, at: path)
            try inventory.setSize(size, of: path)
        }
    }
}
