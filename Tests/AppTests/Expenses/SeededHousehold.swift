import Household
import TestSupport

/// A made-up year of a household whose true figures are known, with the files that its banks would give.
struct SeededHousehold {
    struct Row {
        let day: Day
        let text: String
        /// In pence, and negative if it left the account.
        let change: Int64
    }

    struct File {
        let text: String
        let account: String?
    }

    private(set) var files: [File] = []
    private(set) var typed: [[String: String]] = []
    /// By month from January, in pence.
    private(set) var spent = [Int64](repeating: 0, count: 12)
    private(set) var income = [Int64](repeating: 0, count: 12)
    private(set) var balances: [String: Int64] = [:]

    private var random: SeededRandom
    private var rows: [String: [Row]] = [:]
    private let start: Day

    init(seed: Int) throws {
        random = SeededRandom(seed: seed)
        start = try Day("2026-01-01").found("day")
        let saving = Int64(50 * (1 + random.below(8))) * 100
        let savingTexts = random.pick([
            ("TRANSFER TO SAVINGS 40221188", "TRANSFER FROM CURRENT"), ("SO RAINY DAY", "BANK CREDIT"),
            ("Online transfer", "Transfer"),
        ])
        let cardTexts = random.pick([
            ("DD BARCLAYCARD", "PAYMENT RECEIVED - THANK YOU"), ("BLUE BANK 5521", "AUTOPAY PAYMENT"),
        ])
        for month in 0..<12 {
            let first = start.adding(months: month)
            let owed = -rows["Card", default: []].map(\.change).reduce(0, +)
            earn(285_000, "BGC ACME SALARY", on: first.adding(days: 21), in: "Current")
            earn(Int64(100 + random.below(900)), "INTEREST", on: first.adding(days: 27), in: "Savings")
            spend(115_000, "SO RENT", on: first, from: "Current")
            spend(1099, "STREAMFLIX.COM", on: first.adding(days: 6), from: "Card")
            move(saving, savingTexts, on: first.adding(days: 1), to: "Savings")
            if owed > 0 { move(owed, cardTexts, on: first.adding(days: 9), to: "Card") }
            shop(from: first, roundAmount: saving)
        }
        for (account, opening) in [("Current", 200_000), ("Savings", 500_000), ("Card", nil)] as [(String, Int64?)] {
            write(account, opening: opening)
        }
        files.shuffle(using: &random)
    }

    private mutating func shop(from first: Day, roundAmount: Int64) {
        for _ in 0..<6 + random.below(8) {
            let (name, text) = random.pick([
                ("Tesco", "TESCO STORES"), ("Sainsbury's", "SAINSBURYS S/MKTS"), ("Boots", "BOOTS"),
            ])
            let day = first.adding(days: 3 + random.below(22))
            let amount = Int64(200 + random.below(9000))
            let account = random.pick(["Current", "Card"])
            spend(amount, "\(text) \(1000 + random.below(3))", on: day, from: account)
            if random.below(4) == 0 { type(name, amount, on: day.adding(days: random.below(6) - 3)) }
            if random.below(15) == 0 { spend(-amount, "\(text) REFUND", on: day.adding(days: 2), from: account) }
        }
        // Equal fares on one day, of which one is typed.
        for _ in 0..<2 { spend(280, "CITY BUS", on: first.adding(days: 12), from: "Card") }
        type("Bus", 280, on: first.adding(days: 12))
        // A purchase that costs just what is saved, on the day after.
        if random.below(5) == 0 { spend(roundAmount, "SOFA WORLD", on: first.adding(days: 2), from: "Current") }
        // Cash, which no statement has.
        let cash = Int64(100 + random.below(900))
        type("Market stall", cash, on: first.adding(days: 15))
        spent[first.month - 1] += cash
    }

    private mutating func type(_ name: String, _ amount: Int64, on day: Day) {
        typed.append(["name": name, "amount": Self.text(amount), "date": day.description])
    }

    private mutating func spend(_ amount: Int64, _ text: String, on day: Day, from account: String) {
        rows[account, default: []].append(Row(day: day, text: text, change: -amount))
        spent[day.month - 1] += amount
    }

    private mutating func earn(_ amount: Int64, _ text: String, on day: Day, in account: String) {
        rows[account, default: []].append(Row(day: day, text: text, change: amount))
        income[day.month - 1] += amount
    }

    private mutating func move(_ amount: Int64, _ texts: (String, String), on day: Day, to account: String) {
        rows["Current", default: []].append(Row(day: day, text: texts.0, change: -amount))
        rows[account, default: []].append(Row(day: day.adding(days: random.below(4)), text: texts.1, change: amount))
    }

    /// Up to three files, which overlap or meet anywhere in a day. Only one of them is given the account's name.
    private mutating func write(_ account: String, opening: Int64?) {
        var balance = opening ?? 0
        let lines = rows[account, default: []].sorted { $0.day < $1.day }.map { row in
            balance += row.change
            return "\(row.day),\(row.text),\(Self.text(row.change))" + (opening == nil ? "" : ",\(Self.text(balance))")
        }
        balances[account] = balance
        let count = 1 + random.below(3)
        let named = random.below(count)
        let isNewestFirst = random.below(2) == 0
        for part in 0..<count {
            // Without balances, only an overlap shows the account.
            let overlap = opening == nil ? 4 + random.below(6) : random.below(2) * random.below(6)
            let own = lines[max(0, lines.count * part / count - overlap)..<lines.count * (part + 1) / count]
            let header = opening == nil ? "Date,Merchant,Amount" : "Date,Description,Amount,Balance"
            let text = ([header] + (isNewestFirst ? own.reversed() : Array(own))).joined(separator: "\n")
            // A balance that only rises could be a card's, so Keepsake would ask of such a file without its name.
            files.append(File(text: text, account: part == named || account == "Savings" ? account : nil))
        }
    }

    private static func text(_ pence: Int64) -> String {
        Money(minorUnits: pence, currency: Currency(rawValue: "GBP")).decimalText
    }
}
