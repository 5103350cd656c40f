/// What a writer wants a record to become.
struct RecordEdit<Record> {
    /// The record as the writer last saw it. Nil if that is the record as it is stored now.
    var base: Record?
    var new: Record
}

extension RecordEdit {
    init(of stored: Record, by change: (inout Record) throws -> Void) rethrows {
        self.init(new: stored)
        try change(&new)
    }
}

/// A record as it was encoded at one moment. A later change to an object in the record does not reach it.
struct RecordSnapshot {
    let tree: ValueTree
    let blobs: [Blob]
}

/// An edit, encoded.
struct EncodedEdit {
    /// What the writer started from.
    let base: RecordSnapshot
    let new: RecordSnapshot
    /// What is stored now, as this build sees it.
    var seen: ValueTree

    /// The blobs that the edit brings.
    var newBlobs: [Blob] {
        let known = Set(base.blobs)
        return new.blobs.filter { $0.data != nil || !known.contains($0) }
    }
}
