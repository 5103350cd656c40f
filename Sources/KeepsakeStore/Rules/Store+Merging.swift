extension Store {
    private static let repairRounds = 100

    /// A transaction for data that arrives whole, as from an import or from another device.
    ///
    /// Its deletions run no cascade, since the data says itself what is gone. What it leaves wrong, `repair` must mend:
    /// the rules are checked after that, as for any transaction. If a repair itself makes other violations, as when it
    /// deletes a record that has children, it is called again for those, up to a hundred times.
    @discardableResult
    public func merge<Value>(
        _ name: String? = nil, _ body: (StoreTransaction) throws -> Value,
        repair: (StoreTransaction, ChangedRecords) throws -> Void = { _, _ in }
    ) throws -> Value {
        try transaction(name) { transaction in
            let writer = transaction.writer
            let start = writer.step.mark
            let value = try mergeUnseeded(in: transaction, { try body(transaction) }, repair: repair)
            try writer.noteImported(writer.step.changes(since: start))
            return value
        }
    }

    /// The same for what sync itself brings, which has its versions already.
    func mergeUnseeded<Value>(
        in transaction: StoreTransaction, _ body: () throws -> Value,
        repair: (StoreTransaction, ChangedRecords) throws -> Void
    ) throws -> Value {
        try transaction.writer.withoutCascades {
            let start = transaction.writer.step.mark
            let value = try body()
            try run(repair, onChangesSince: start, in: transaction)
            return value
        }
    }

    private func run(
        _ repair: (StoreTransaction, ChangedRecords) throws -> Void, onChangesSince start: PendingStep.Mark,
        in transaction: StoreTransaction
    ) throws {
        let writer = transaction.writer
        var changed = try changedRecords(since: start, through: writer)
        for _ in 0..<Self.repairRounds {
            let changeCount = writer.step.changeCount
            try repair(transaction, changed)
            guard writer.step.changeCount > changeCount else { return }
            let before = exchange(&changed, with: try changedRecords(since: start, through: writer))
            guard !changed.violations.isEmpty, changed.violations != before.violations else { return }
        }
    }

    private func changedRecords(since start: PendingStep.Mark, through writer: Writer) throws -> ChangedRecords {
        let changes = writer.step.changes(since: start)
        var changed = try ChangedRecords(changes, through: writer.connection, registry: database.registry)
        if writer.rules.areConcerned {
            changed.violations = try RuleCheck(store: self, writer: writer).newViolations(in: changes)
            if changed.violations.isEmpty, start.byteCount == 0 { writer.rules.soundChangeCount = changes.count }
        }
        return changed
    }
}
