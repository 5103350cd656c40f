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
        let transactions = transactions(in: text.bytes)
        let usual = try Statement.currency(
            named: transactions.first.flatMap { Currency(code: $0.currency) }, request, plan: &plan)
        let amounts = transactions.map { AmountText($0.fields["TRNAMT"] ?? "") }
        // Some banks write every amount without a sign, and leave the direction to the type.
        let isUnsigned = !amounts.contains { $0?.sign == .minus }
        let spendsPositive = request.options[.spent] == "positive"
        plan.choose(.spent, spendsPositive ? "positive" : "negative")
        var statement = Statement(layout: "ofx")
        for (number, (transaction, amount)) in zip(1..., zip(transactions, amounts)) {
            let fields = transaction.fields
            let name = (fields["NAME"] ?? fields["MEMO"] ?? "").words.joined(separator: " ")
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
                    in: currency, decimalMark: fields["TRNAMT"]?.contains(",") == true ? "," : ".")
                let type = fields["TRNTYPE"]?.uppercased() ?? ""
                let isSpent = (amount.sign == .minus) != spendsPositive || isUnsigned && debitTypes.contains(type)
                var line = Statement.Line(
                    place: "transaction \(number)",
                    entry: .init(name: name, amount: isSpent ? size : size.negated, date: day))
                line.entry.kind = type == "XFER" ? .transfer : nil
                line.entry.note = fields["NAME"] == fields["MEMO"] || fields["NAME"] == nil ? "" : fields["MEMO"] ?? ""
                line.account = transaction.account.isEmpty ? nil : transaction.account
                return line
            }
            if let line { statement.lines.append(line) }
        }
        if !String(decoding: text.bytes.suffix(4096), as: UTF8.self).uppercased().contains("</OFX>") {
            plan.problems.append(.init(place: "the end", text: "The file is cut short. Download it again."))
        }
        text.describe(in: &plan)
        try statement.finish(&plan, request)
        return plan
    }

    private static let debitTypes = "DEBIT CHECK FEE SRVCHG PAYMENT POS ATM CASH DIRECTDEBIT REPEATPMT".words

    private static func transactions(in bytes: [UInt8]) -> [Transaction] {
        var found = [Transaction]()
        var account = ""
        var currency = ""
        var open: Transaction?
        var isOriginalCurrency = false
        var rest = bytes[...]
        while let start = rest.firstIndex(of: 0x3C), let end = rest[start...].firstIndex(of: 0x3E) {
            let tag = String(decoding: rest[(start + 1)..<end], as: UTF8.self).uppercased()
            rest = rest[(end + 1)...]
            let value = value(at: &rest)
            switch tag {
            case "STMTTRN", "/STMTTRN", "/BANKTRANLIST":
                if let done = open { found.append(done) }
                open = tag == "STMTTRN" ? Transaction(account: account, currency: currency) : nil
            case "CURRENCY", "ORIGCURRENCY": isOriginalCurrency = tag == "ORIGCURRENCY"
            case "CURSYM" where isOriginalCurrency: break
            case "CURDEF": currency = value
            case "ACCTID" where open == nil: account = value
            default: if !value.isEmpty { open?.fields[tag] = value }
            }
        }
        return found
    }

    private static func value(at rest: inout ArraySlice<UInt8>) -> String {
        rest = rest.drop { $0 <= 0x20 }
        if rest.starts(with: "<![CDATA[".utf8) {
            let end = rest.firstRange(of: "]]>".utf8) ?? rest.endIndex..<rest.endIndex
            defer { rest = rest[end.upperBound...] }
            return String(decoding: rest[..<end.lowerBound].dropFirst(9), as: UTF8.self)
        }
        let parts = String(decoding: rest.prefix { $0 != 0x3C }, as: UTF8.self).split(
            separator: "&", omittingEmptySubsequences: false)
        return (parts[0] + parts.dropFirst().map(unescaped).joined()).trimmingCharacters(in: .whitespacesAndNewlines)
    }

    /// What followed an ampersand, with its entity resolved. A bare ampersand stays.
    private static func unescaped(_ text: Substring) -> String {
        let name = text.prefix(10).prefix { $0 != ";" }
        let isHexadecimal = name.hasPrefix("#x")
        let digits = name.dropFirst(isHexadecimal ? 2 : 1)
        let code = name.hasPrefix("#") ? UInt32(digits, radix: isHexadecimal ? 16 : 10) : nil
        let named = ["amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": " "][name.lowercased()]
        guard let meaning = named ?? code.flatMap(Unicode.Scalar.init).map(String.init), name.count < text.count else {
            return "&" + text
        }
        return meaning + text.dropFirst(name.count + 1)
    }
}
