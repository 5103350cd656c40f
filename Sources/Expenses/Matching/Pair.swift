import Household

/// Two rows that may belong together, by their places in one array.
struct Pair: Hashable {
    /// The typed expense, or the side of a transfer that arrives.
    let first: Int
    /// The bank's row, or the side that leaves.
    let second: Int
}

/// Finds the rows with an amount near a day, in a time that does not grow with their number.
struct NearbyRows {
    private struct Key: Hashable {
        let amount: Money
        let day: Int
    }

    /// Equal payments of one day beyond these are not looked at, since each would be held against each.
    static let limitOfADay = 20

    private var places: [Key: [Int]] = [:]

    mutating func add(_ place: Int, amount: Money, on day: Day) {
        let key = Key(amount: amount, day: day.number)
        if places[key, default: []].count < Self.limitOfADay { places[key, default: []].append(place) }
    }

    func places(of amount: Money, within days: ClosedRange<Int>, of day: Day) -> [Int] {
        days.flatMap { places[Key(amount: amount, day: day.number + $0)] ?? [] }
    }
}

extension [Pair] {
    /// Those of all the rows that are in a pair.
    var places: Set<Int> { Set(flatMap { [$0.first, $0.second] }) }

    /// As many of the pairs as can be had with each row in one.
    ///
    /// The nearest days go together. But a daily fare that the bank books two days late would then leave some at both
    /// ends, so where the order of days makes more pairs, it wins.
    func oneToOne(among rows: [Expense]) -> [Pair] {
        grouped { rows[$0.first].amount }.flatMap { _, pairs in
            let dated = pairs.map { pair in
                (pair: pair, first: rows[pair.first].date.number, second: rows[pair.second].date.number)
            }
            let nearest = dated.sorted { abs($0.first - $0.second) < abs($1.first - $1.second) }.map(\.pair).disjoint()
            let inOrder = dated.sorted { ($0.first, $0.second) < ($1.first, $1.second) }.map(\.pair).disjoint()
            return inOrder.count > nearest.count ? inOrder : nearest
        }
    }

    /// Those that no other pair argues with: one that would have taken a row of another payee or account, now left over.
    func undisputed(by all: [Pair], among rows: [Expense]) -> [Pair] {
        let taken = places
        var rivals: [Int: [Int]] = [:]
        for pair in all {
            if !taken.contains(pair.second) { rivals[pair.first, default: []].append(pair.second) }
            if !taken.contains(pair.first) { rivals[pair.second, default: []].append(pair.first) }
        }
        func isDisputed(_ own: Int, chosen: Int) -> Bool {
            rivals[own, default: []].contains { Party(rows[$0]) != Party(rows[chosen]) }
        }
        return filter { pair in
            !isDisputed(pair.first, chosen: pair.second) && !isDisputed(pair.second, chosen: pair.first)
        }
    }

    /// Those that share no row with the others.
    func apart(from others: [Pair]) -> [Pair] {
        let taken = others.places
        return filter { !taken.contains($0.first) && !taken.contains($0.second) }
    }

    private func disjoint() -> [Pair] {
        var taken: Set<Int> = []
        return filter { pair in
            guard !taken.contains(pair.first), !taken.contains(pair.second) else { return false }
            taken.formUnion([pair.first, pair.second])
            return true
        }
    }
}

/// What the rows of one standing order have in common.
struct Party: Hashable {
    let account: String?
    let payee: String
    let isIncoming: Bool

    init(_ expense: Expense) {
        account = expense.account
        payee = expense.payeeKey
        isIncoming = expense.amount.minorUnits < 0
    }
}

/// What a search for pairs has found.
struct Findings {
    var sure: [Pair] = []
    var likely: [Pair] = []
}
