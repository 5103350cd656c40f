import Foundation

/// What became of a request.
package struct Receipt: Sendable {
    package let reply: [UInt8]
    /// The step that it made, if it changed anything.
    package let step: (id: HistoryStep.ID, name: StepName)?
}

/// A request's id has come again with other content.
package struct ReusedRequestID: Error {}

/// What a receipt is filed under: a digest of the request's id, and then one of the id with the content.
///
/// The id itself is not kept, so the name cannot confirm a guess at text that was erased.
private struct ReceiptName {
    let id: String
    let start: String
    let whole: String

    init(id: String, content: [Data]) {
        let idDigest = SHA256.digest(of: Data(id.utf8))
        let wholeDigest = SHA256.digest(of: Data(Array(id.utf8) + content.flatMap(SHA256.digest(of:))))
        self.id = id
        start = Array(idDigest.prefix(16)).hexadecimal
        whole = start + Array(wholeDigest.prefix(8)).hexadecimal
    }
}

extension Store {
    /// Runs `body` in a transaction, unless a request with this id has been applied: then it gives that one's receipt.
    ///
    /// The receipt commits with the change, so a client that got no reply can safely send the request again.
    ///
    /// - Parameter content: The parts of what the request asks for.
    /// - Throws: ``ReusedRequestID`` if the request that was applied had other content.
    package func once(request: String?, content: [Data] = [], _ body: () throws -> [UInt8]) throws -> Receipt {
        let name = request.map { ReceiptName(id: $0, content: content) }
        var earlier: Receipt?
        let (writer, reply) = try withWriter { writer -> (Writer, [UInt8]) in
            earlier = try name.flatMap(writer.connection.receipt(named:))
            guard earlier == nil else { return (writer, []) }
            let reply = try body()
            writer.receipt = name.map { ($0.whole, reply) }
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
            "INSERT INTO receipts VALUES (NULL, ?, ?, ?, ?)", receipt.request, loggedStep, step.name.text, receipt.reply
        )
        let number = try connection.lastRowID
        guard number.isMultiple(of: 256) else { return }
        try connection.run("DELETE FROM receipts WHERE number <= ?", number &- Self.receiptLimit)
    }
}

extension Connection {
    /// Release 0.1.0 filed a receipt under the plain id. Its content is unknown, so it answers any.
    fileprivate func receipt(named name: ReceiptName) throws -> Receipt? {
        try first(
            """
            SELECT reply, step, step_name, request IN (?1, ?2), typed_field FROM receipts LEFT JOIN log USING (step)
            WHERE request = ?1 OR request BETWEEN ?3 AND ?3 || 'g'
            """, name.id, name.whole, name.start
        ) { row in
            guard row.integer(3) == 1 else { throw ReusedRequestID() }
            let stepName = StepName(row.text(2), column: row.text(4))
            return Receipt(reply: row.bytes(0), step: row.optionalInteger(1).map { ($0, stepName) })
        }
    }
}
