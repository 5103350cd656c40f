import Foundation
import Household

/// Finds the opposite amounts in two accounts that are one transfer.
struct TransferFinder {
    private struct Route: Hashable {
        let from: Party
        let to: Party
    }

    /// How a route's pairs recur.
    private enum Pattern: Comparable {
        /// Most of what its payee was paid has no opposite.
        case ofAShop
        case occasional
        case regular
        /// Regular, and in more months than any other route to its end.
        case leading
    }

    /// A payment that leaves before a long weekend arrives so much later.
    static let days = -5...5
    /// It takes pairs in so many months to be regular.
    private static let regularMonths = 3

    private let rows: [Expense]
    private let accounts: [String: Account]
    private var candidates: [Pair] = []
    private var linked: [Pair] = []
    /// The rows that are in a candidate or in a transfer.
    private var paired: Set<Int> = []
    private var rowsOfParties: [Party: [Int]] = [:]
    /// The days of each account's rows.
    private var spans: [String?: ClosedRange<Day>] = [:]

    /// - Parameter places: The rows to look at.
    init(rows: [Expense], places: [Int], accounts: [Account], isDeclined: (Pair) -> Bool) {
        self.rows = rows
        self.accounts = Dictionary(accounts.map { ($0.name, $0) }) { first, _ in first }
        let places = places.filter { rows[$0].account != nil }
        guard places.contains(where: { rows[$0].account != rows[places[0]].account }) else { return }
        candidates = opposites(among: places.filter { rows[$0].transferID == nil }).filter { !isDeclined($0) }
        guard !candidates.isEmpty else { return }
        linked = transfers(among: places.filter { rows[$0].transferID != nil })
        paired = (candidates + linked).places
        rowsOfParties = Dictionary(grouping: places) { Party(rows[$0]) }
        for place in places {
            let day = rows[place].date
            let span = spans[rows[place].account] ?? day...day
            spans[rows[place].account] = min(span.lowerBound, day)...max(span.upperBound, day)
        }
    }

    /// The strongest evidence chooses first.
    func find() -> Findings {
        let patterns = patterns()
        let follows = { (pattern: Pattern, pair: Pair) in patterns[route(of: pair), default: .ofAShop] >= pattern }
        let evidence: [(Pair, TransferWords) -> Bool] = [
            { _, words in words.nameTheTarget }, { _, words in words.nameOnePerson },
            { _, words in words.nameTheSource && words.suggestATransfer },
            { pair, words in follows(.leading, pair) && words.mayBeStandingOrder },
            { pair, words in follows(.regular, pair) && words.mayBeStandingOrder },
            { _, words in words.nameTheSource }, { _, words in words.callItATransfer },
            { pair, words in follows(.occasional, pair) && words.settleTheCard },
        ]
        var findings = Findings()
        for isShown in evidence {
            let shown = candidates.apart(from: findings.sure).filter { pair in
                words(of: pair).map { isShown(pair, $0) } == true
            }
            findings.sure += shown.oneToOne(among: rows).undisputed(by: shown, among: rows)
        }
        let rest = candidates.apart(from: findings.sure).filter { words(of: $0)?.mayBeOwnMoney == true }
        let suggested = rest.filter { words(of: $0)?.suggestATransfer == true }.oneToOne(among: rows)
        findings.likely = suggested + rest.apart(from: suggested).oneToOne(among: rows)
        return findings
    }

    private func opposites(among places: [Int]) -> [Pair] {
        let incoming = places.filter { rows[$0].amount.minorUnits < 0 }
        let wanted = Set(incoming.map { rows[$0].amount.negated })
        var nearby = NearbyRows()
        for place in places where wanted.contains(rows[place].amount) {
            nearby.add(place, amount: rows[place].amount, on: rows[place].date)
        }
        return incoming.flatMap { place in
            let row = rows[place]
            let found = nearby.places(of: row.amount.negated, within: Self.days, of: row.date)
            return found.filter { rows[$0].account != row.account }.map { Pair(first: place, second: $0) }
        }
    }

    private func transfers(among places: [Int]) -> [Pair] {
        let byID = Dictionary(places.map { (rows[$0].id, $0) }) { first, _ in first }
        return places.filter { rows[$0].amount.minorUnits < 0 }.compactMap { place in
            rows[place].transferID.flatMap { byID[$0] }.map { Pair(first: place, second: $0) }
        }
    }

    private func patterns() -> [Route: Pattern] {
        var verdicts: [Party: [String?: Bool]] = [:]
        func isMostlyPaired(_ party: Party, with account: String?) -> Bool {
            if let known = verdicts[party]?[account] { return known }
            let places = rowsOfParties[party, default: []].filter { spans[account]?.contains(rows[$0].date) == true }
            let verdict = places.count(where: paired.contains) * 3 >= places.count * 2
            verdicts[party, default: [:]][account] = verdict
            return verdict
        }
        let routes = (candidates + linked).grouped(by: route(of:)).map { route, pairs in
            (route: route, monthCount: Set(pairs.map { rows[$0.second].date.monthNumber }).count)
        }
        let mostMonths = Dictionary(routes.map { ($0.route.to, $0.monthCount) }, uniquingKeysWith: max)
        var patterns: [Route: Pattern] = [:]
        for (route, monthCount) in routes where isMostlyPaired(route.from, with: route.to.account) {
            patterns[route] = .occasional
            guard monthCount >= Self.regularMonths, isMostlyPaired(route.to, with: route.from.account) else { continue }
            patterns[route] = monthCount == mostMonths[route.to] ? .leading : .regular
        }
        return patterns
    }

    private func route(of pair: Pair) -> Route { Route(from: Party(rows[pair.second]), to: Party(rows[pair.first])) }

    private func account(of row: Expense) -> Account? { row.account.flatMap { accounts[$0] } }

    private func words(of pair: Pair) -> TransferWords? {
        let (incoming, outgoing) = (rows[pair.first], rows[pair.second])
        guard let source = account(of: outgoing), let target = account(of: incoming) else { return nil }
        return TransferWords(incoming: incoming, outgoing: outgoing, source: source, target: target)
    }
}
