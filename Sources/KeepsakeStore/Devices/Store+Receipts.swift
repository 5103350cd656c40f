/// What became of a request.
package struct Receipt: Sendable {
    package let reply: [UInt8]
    /// The step that it made, if it changed anything.
    package let step: (id: HistoryStep.ID, name: String)?
}

extension Store {
    /// Runs `body` in a transaction, unless a request with this id has been applied: then it gives that one's receipt.
    ///
    /// The receipt commits with the change, so a client that got no reply can safely send the request again.
    package func once(request: String?, _ body: () throws -> [UInt8]) throws -> Receipt {
        var earlier: Receipt?
        let (writer, reply) = try write { writer -> (Writer, [UInt8]) in
            earlier = try request.flatMap(writer.connection.receipt(for:))
            guard earlier == nil else { return (writer, []) }
            let reply = try body()
            writer.receipt = request.map { ($0, reply) }
            return (writer, reply)
        }
        return earlier ?? Receipt(reply: reply, step: writer.loggedStep.map { ($0, writer.step.name) })
    }
}

extension Writer {
    /// Receipts outlive the history, since a device may be away for long before it asks again.
    private static let receiptLimit: Int64 = 100_000

    func saveReceipt() throws {
        guard let receipt else { return }
        try connection.run(
            "INSERT INTO receipts VALUES (NULL, ?, ?, ?, ?)", receipt.request, loggedStep, step.name, receipt.reply)
        let number = try connection.lastRowID
        guard number.isMultiple(of: 256) else { return }
        try connection.run("DELETE FROM receipts WHERE number <= ?", number &- Self.receiptLimit)
    }
}

extension Connection {
    fileprivate func receipt(for request: String) throws -> Receipt? {
        try first("SELECT reply, step, step_name FROM receipts WHERE request = ?", request) { row in
            Receipt(reply: row.bytes(0), step: row.optionalInteger(1).map { ($0, row.text(2)) })
        }
    }
}
