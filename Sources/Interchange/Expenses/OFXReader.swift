import Expenses
import Foundation
import Household
import KeepsakeStore

/// Reads OFX 1, whose SGML leaves its tags open, OFX 2, which is XML, and QFX.
enum OFXReader {
    private struct Transaction {
        let account: String
        let currency: String
        var fields: [String: String] = [:]
    }

    static func plan(_ text: DecodedText, _ request: ImportRequest) throws -> ImportPlan? {
        guard text.start.contains("<ofx>") || text.start.hasPrefix("ofxheader") else { return nil }
        var plan = ImportPlan(format: "OFX statement")
        let transactions = try transactions(in: text.bytes)
        let usual = try Statement.currency(
            named: transactions.first.flatMap { Currency(code: $0.currency) }, request, plan: &plan)
        let amounts = transactions.map { AmountText($0.fields["TRNAMT"] ?? "") }
        // Some banks write every amount without a sign, and leave the direction to the type.
        let isUnsigned = !amounts.contains { $0?.sign == .minus }
        let spendsPositive = request.options[.spent] == "positive"
        plan.choose(.spent, spendsPositive ? "positive" : "negative")
        var statement = Statement(layout: "ofx", encoding: text.encoding)
        let shared = sharedReferences(in: transactions)
        for (number, (transaction, amount)) in zip(1..., zip(transactions, amounts)) {
            let fields = transaction.fields
            let name = fields["NAME", default: fields["MEMO"] ?? ""].singleSpaced
            guard !HintWords.balanceLine.starts(name) else {
                plan.skipped.append(
                    .init(place: "transaction \(number)", text: "It is a balance.", detail: name.quoted))
                continue
            }
            let line = try plan.reading("transaction \(number)", named: name) {
                let posted = String(fields["DTPOSTED", default: fields["DTUSER"] ?? ""].filter(\.isNumber).prefix(8))
                guard let day = DateText(posted)?.day(in: .ymd) else {
                    throw CodingProblem("its DTPOSTED is not a date")
                }
                guard let amount else { throw CodingProblem("its TRNAMT is not an amount") }
                let currency =
                    request.options[.currency] == nil
                    ? Currency(code: fields["CURSYM"] ?? transaction.currency) ?? usual : usual
                // The format has no thousands, so a single mark is the decimal one.
                let size = try amount.money(
                    in: currency, decimalMark: fields["TRNAMT"]?.contains(",") == true ? "," : ".", rounds: true)
                let type = fields["TRNTYPE"]?.uppercased() ?? ""
                let isDebit = isUnsigned && debitTypes.contains(type)
                let isOut = amount.sign == .minus || isDebit
                let isSpent = (amount.sign == .minus) != spendsPositive || isDebit
                var line = Statement.Line(
                    place: "transaction \(number)",
                    entry: .init(name: name, amount: isSpent ? size : size.negated, date: day))
                line.entry.kind = type == "XFER" ? .transfer : nil
                line.entry.note = fields["NAME"] == fields["MEMO"] || fields["NAME"] == nil ? "" : fields["MEMO"] ?? ""
                line.account = transaction.account.isEmpty ? nil : transaction.account
                let writtenName = name.isEmpty ? ExpenseIntake.noName : name
                line.written = (writtenName, isOut ? size : size.negated)
                line.cells = ["DTPOSTED", "TRNTYPE", "TRNAMT", "NAME", "MEMO"].map { fields[$0] ?? "" }
                if !shared.contains([transaction.account, fields["FITID"]]) { line.reference = fields["FITID"] }
                if let reference = fields["CORRECTFITID"] {
                    line.corrected = (
                        reference, fields["CORRECTACTION"]?.uppercased() == "DELETE" ? .deletes : .replaces
                    )
                }
                return line
            }
            if let line { statement.lines.append(line) }
        }
        if !String(decoding: text.bytes.suffix(4096), as: UTF8.self).uppercased().contains("</OFX>") {
            plan.problems.append(.init(place: "the end", text: "The file is cut short. Download it again."))
        }
        if amounts.contains(where: { $0?.fits(usual, decimalMark: ".") == false }) {
            plan.notes.append("Amounts with more decimals than their currency are rounded.")
        }
        text.describe(in: &plan)
        try statement.finish(&plan, request)
        return plan
    }

    /// An id that a bank gives to several payments of one account tells none of them apart.
    private static func sharedReferences(in transactions: [Transaction]) -> Set<[String?]> {
        let plain = transactions.filter { $0.fields["CORRECTFITID"] == nil }
        let alike = plain.grouped { [$0.account, $0.fields["FITID"]] }
        return Set(alike.filter { $0.elements.count > 1 }.map(\.key))
    }

    private static let debitTypes = "DEBIT CHECK FEE SRVCHG PAYMENT POS ATM CASH DIRECTDEBIT REPEATPMT".words

    private static func transactions(in bytes: [UInt8]) throws -> [Transaction] {
        var transactions: [Transaction] = []
        var account = ""
        var currency = ""
        var open: Transaction?
        var isOriginalCurrency = false
        var status: [String: String]?
        var scanner = TagScanner(bytes)
        while let found = scanner.next() {
            let tag = found.name
            let value = found.text.trimmingCharacters(in: .whitespacesAndNewlines)
            switch tag {
            case "STMTTRN", "/STMTTRN", "/BANKTRANLIST":
                if let done = open { transactions.append(done) }
                open = tag == "STMTTRN" ? Transaction(account: account, currency: currency) : nil
            case "CURRENCY", "ORIGCURRENCY": isOriginalCurrency = tag == "ORIGCURRENCY"
            case "CURSYM" where isOriginalCurrency: break
            case "STATUS": status = [:]
            case "CODE", "SEVERITY", "MESSAGE": status?[tag] = value
            case "/STATUS": try check(status: status.take() ?? [:])
            case "CURDEF": currency = value
            case "ACCTID" where open == nil: account = value
            default: if !value.isEmpty { open?.fields[tag] = value }
            }
        }
        return transactions
    }

    private static func check(status: [String: String]) throws {
        guard status["SEVERITY"]?.uppercased() == "ERROR" else { return }
        let reason = [status["CODE"], status["MESSAGE"]].sentence(separator: ", ") ?? ""
        throw Refusal(.invalid, "The bank sent an error in place of a statement: \(reason.quoted). Download it again.")
    }
}
