import Foundation

/// The log has one row for each transaction and no index, so that it adds one page to a commit.
extension Writer {
    static let defaultHistoryLimit: Int64 = 1000
    private static let typingPauseMilliseconds: Int64 = 5000

    /// Returns the step's number, or nil if there is nothing to log.
    func logStep() throws -> Int64? {
        if endsHistory { step.kind = .silent }
        guard step.changeCount > 0 || step.kind != .edit else { return nil }
        let connection = try connection
        let time = Int64(Date().timeIntervalSince1970 * 1000)
        let field = step.typedField
        let previous = try known.lastStep ?? connection.lastStep()
        let number = max(previous &+ 1, lowestStep)
        if endsHistory { commit = nil }
        commit?.previous = previous
        commit?.step = number
        let changes = try field.flatMap { try joinedChanges(typing: $0, at: time) } ?? step.changes.bytes
        var lists = Packer()
        for list in step.lists { lists.add(list) }
        try connection.run(
            "INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            number, step.kind.rawValue, step.reverts, device, time, step.name.text, lists.bytes,
            step.name.column(after: field),
            Checksum.of(changes), changes)
        if endsHistory {
            try forgetSteps(through: number)
            return number
        }
        if step.changeCount > Self.largeStepSize { try backlogForSearches(through: number) }
        let limit = try known.historyLimit ?? connection.historyLimit()
        (known.lastStep, known.historyLimit) = (number, limit)
        // In batches, since deleting a step at each commit would write one more page each time.
        if number.isMultiple(of: max(1, limit / 16)) { try pruneLog(keeping: limit) }
        return number
    }

    func pruneLog(keeping count: Int64) throws {
        let connection = try connection
        guard
            let horizon = try connection.integer(
                "SELECT step FROM log ORDER BY step DESC LIMIT 1 OFFSET ?", max(count, 1))
        else { return }
        try forgetSteps(through: horizon)
    }

    private func forgetSteps(through horizon: Int64) throws {
        let connection = try connection
        try backlogForSearches(through: horizon)
        // The last row always stays, so that no step number is used twice.
        try connection.run("DELETE FROM log WHERE step <= ? AND step < ?", horizon, connection.lastStep())
        try connection.run(
            "UPDATE log SET name = '', typed_field = NULL, checksum = 0, changes = x'' WHERE step = ?", horizon)
        try connection.set(.horizon, to: horizon)
        try freeBlobs(through: horizon)
    }

    /// If the last step was a keystroke in the same field, removes it and returns one change that covers both.
    private func joinedChanges(typing field: String, at time: Int64) throws -> [UInt8]? {
        let connection = try connection
        let previous = try connection.integer(
            """
            SELECT step FROM log WHERE step = (SELECT max(step) FROM log)
            AND device = ? AND instr(typed_field || char(10), ? || char(10)) = 1 AND time BETWEEN ? AND ?
            """, device, field, time - Self.typingPauseMilliseconds, time)
        guard let previous, case .updated(let before, _) = try connection.changes(inStep: previous)?.first?.effect,
            let change = step.allChanges.first,
            case .updated(_, let after) = change.effect
        else { return nil }
        try connection.run("DELETE FROM log WHERE step = ?", previous)
        if before == after { step.kind = .silent }
        var packer = Packer()
        Change(list: change.list, row: change.row, key: change.key, effect: .updated(before: before, after: after))
            .pack(into: &packer)
        return packer.bytes
    }
}

extension Connection {
    func lastStep() throws -> Int64 { try integer("SELECT max(step) FROM log") ?? 0 }

    func historyLimit() throws -> Int64 { try value(of: .historyLimit) ?? Writer.defaultHistoryLimit }

    /// Nil if the step is gone or damaged.
    func changes(inStep step: Int64) throws -> [Change]? {
        try first("SELECT changes, checksum FROM log WHERE step = ?", step) {
            Change.unpack($0.bytes(0), checksum: $0.integer(1))
        } ?? nil
    }

    /// The steps after `step` with the lists that each changed, or nil if the log does not reach back that far.
    func steps(after step: Int64) throws -> [(number: Int64, lists: [Int64])]? {
        guard try step >= value(of: .horizon) ?? 0, try step <= lastStep() else { return nil }
        return try all("SELECT step, lists FROM log WHERE step > ? ORDER BY step", step) { row in
            (row.integer(0), Unpacker.numbers(in: row.bytes(1)))
        }
    }

    /// The last step, and the lists that have changed since `step`, or nil if the log does not reach back that far.
    func changedLists(after step: Int64) throws -> (step: Int64, lists: Set<String>?) {
        let ids = try steps(after: step).map { Set($0.flatMap(\.lists)) }
        return (try lastStep(), try ids.map { Set(try $0.map(listName(of:))) })
    }

    /// What has happened to a list since `step`, or nil if the log cannot tell.
    func changes(to list: Int64, after step: Int64) throws -> [Change]? {
        guard let steps = try steps(after: step) else { return nil }
        var found: [Change] = []
        for step in steps where step.lists.contains(list) {
            guard let changes = try changes(inStep: step.number) else { return nil }
            found += changes.filter { $0.list == list }
        }
        return found
    }
}
