extension Database {
    /// The default that is pinned at a place in a list. If none is, it pins the proposal.
    ///
    /// A read must not fail for this. While the store cannot be written, the proposal holds for this launch alone.
    func pin(_ proposal: StoredValue, at place: String, in list: String) -> StoredValue {
        guard file != nil else { return proposal }
        if let known = try? read({ try $0.pinnedDefault(at: place, in: list) }) { return known }
        let pinned = try? write(as: "", patience: .brief) { writer in
            try writer.connection.pin(proposal, at: place, in: list)
            return try writer.connection.pinnedDefault(at: place, in: list)
        }
        return pinned ?? proposal
    }
}

/// Pins lie in `device_state`, under a name that stands for their list.
extension Connection {
    /// Does nothing if the place has a pin already.
    func pin(_ value: StoredValue, at place: String, in list: String) throws {
        try run(
            "INSERT OR IGNORE INTO device_state SELECT '$pinned:' || id, ?, ? FROM lists WHERE name = ?",
            place, SQLText(bytes: value.json()), list)
    }

    fileprivate func pinnedDefault(at place: String, in list: String) throws -> StoredValue? {
        try first(
            """
            SELECT value FROM device_state
            WHERE device = (SELECT '$pinned:' || id FROM lists WHERE name = ?) AND name = ?
            """, list, place
        ) { try StoredValue(json: $0.bytes(0)) }
    }
}
