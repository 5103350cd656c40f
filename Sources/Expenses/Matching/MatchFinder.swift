import Foundation
import Household

/// Finds the bank's rows that are expenses which someone has typed.
struct MatchFinder {
    /// How much later than the typed day a bank may book it. People also type a purchase some days after it.
    static let days = -4...7
    /// Without a like name, only so near a day is worth an offer.
    private static let closeDays = 3

    let rows: [Expense]
    /// What rows in the account's currency cost abroad, by their places.
    var foreignAmounts: [Int: Money] = [:]
    /// Whether the user has said that two rows are not the same.
    let isDeclined: (Pair) -> Bool

    func find(typed: [Int], imported: [Int]) -> Findings {
        guard !typed.isEmpty else { return Findings() }
        let equal = equalAmounts(typed: typed, imported: imported).filter(isPossible)
        let abroad = otherCurrencies(typed: typed, imported: imported).filter { isPossible($0) && haveLikeNames($0) }
        let named = (equal.filter(haveLikeNames) + abroad.filter(quotesAmount)).oneToOne(among: rows)
        let legs = equal.apart(from: named).filter(isSideOfTypedTransfer)
        let sure = named + legs.oneToOne(among: rows).undisputed(by: legs, among: rows)
        let close = equal.filter { abs(distance(of: $0)) <= Self.closeDays || shareAWord($0) }
        return Findings(sure: sure, likely: (legs + close + abroad).apart(from: sure).oneToOne(among: rows))
    }

    private func equalAmounts(typed: [Int], imported: [Int]) -> [Pair] {
        let amounts = { (place: Int) in
            [rows[place].amount, rows[place].charged, foreignAmounts[place]].compactMap(\.self)
        }
        let wanted = Set(typed.flatMap(amounts))
        var nearby = NearbyRows()
        for place in imported {
            for amount in amounts(place) where wanted.contains(amount) {
                nearby.add(place, amount: amount, on: rows[place].date)
            }
        }
        return typed.flatMap { place in
            let found = amounts(place).flatMap { nearby.places(of: $0, within: Self.days, of: rows[place].date) }
            return found.distinct(by: \.self).map { Pair(first: place, second: $0) }
        }
    }

    /// A purchase abroad, beside the rows that may be what it was charged.
    private func otherCurrencies(typed: [Int], imported: [Int]) -> [Pair] {
        let currencies = Set(imported.lazy.map { rows[$0].amount.currency })
        let abroad = typed.filter { rows[$0].charged == nil && !currencies.contains(rows[$0].amount.currency) }
        guard !abroad.isEmpty else { return [] }
        let byDay = Dictionary(grouping: imported) { rows[$0].date.number }
        return abroad.flatMap { place in
            let near = Self.days.flatMap { byDay[rows[place].date.number + $0]?.prefix(NearbyRows.limitOfADay) ?? [] }
            return near.map { Pair(first: place, second: $0) }
        }
    }

    private func isPossible(_ pair: Pair) -> Bool {
        let (typed, row) = (rows[pair.first], rows[pair.second])
        let goTheSameWay = typed.amount.minorUnits.signum() * row.amount.minorUnits.signum() > 0
        return goTheSameWay && (typed.account == nil || typed.account == row.account) && !isDeclined(pair)
    }

    private func haveLikeNames(_ pair: Pair) -> Bool {
        let (typed, row) = (rows[pair.first], rows[pair.second])
        let banks = [row.name, row.payee].compactMap(\.self).map(Likeness.init)
        return [typed.name, typed.payee].compactMap(\.self).map(Likeness.init).contains {
            banks.contains(where: $0.isLike)
        }
    }

    private func shareAWord(_ pair: Pair) -> Bool {
        Likeness(rows[pair.first].name).sharesAWord(with: Likeness(rows[pair.second].name))
    }

    /// Whether the bank's text has the typed amount and its currency, as in "EUR 20.00".
    private func quotesAmount(_ pair: Pair) -> Bool {
        let amount = rows[pair.first].amount.magnitude
        let text = rows[pair.second].name + " " + rows[pair.second].note
        let numbers = text.replacing(",", with: ".").split { !$0.isASCIIDigit && $0 != "." }
        return text.contains(amount.currency.rawValue) && numbers.contains(amount.decimalText[...])
    }

    /// Its name says nothing, but its account and amount do.
    private func isSideOfTypedTransfer(_ pair: Pair) -> Bool {
        rows[pair.first].kind == .transfer && rows[pair.first].account != nil
    }

    private func distance(of pair: Pair) -> Int { rows[pair.second].date.number - rows[pair.first].date.number }
}
