/// Digits with marks between them, before it is known which mark is the decimal one.
struct WrittenNumber: Sendable {
    /// More than any amount has, and little enough that its millionths fit 64 bits.
    private static let ceiling: Int64 = 1_000_000_000_000

    /// The last mark, if it is a point or a comma.
    private(set) var lastMark: Character?
    /// Set if only one reading is possible.
    private(set) var decimalMark: Character?
    /// All digits, and those before the last mark. They stop growing at the ceiling.
    private var whole: Int64 = 0
    private var head: Int64 = 0
    /// What follows the last mark, taken as a fraction.
    private var tailMillionths: Int32 = 0
    private var tailLength: UInt8 = 0
    private var significantTailLength: UInt8 = 0

    /// Nil if it has anything else, or if neither mark gives a number.
    init?(_ scalars: some Sequence<Unicode.Scalar>) {
        var groups = Groups()
        var groupsBeforeLastMark = groups
        var mark: Unicode.Scalar?
        var startsWithZero = false
        for scalar in scalars {
            if scalar.isASCIIDigit {
                if mark == nil, tailLength == 0 { startsWithZero = scalar == "0" }
                add(digit: Int64(scalar.value - 0x30))
                continue
            }
            guard scalar == "." || scalar == "," || Self.isGroupMark(scalar) else { return nil }
            groups.add(length: tailLength, after: mark, startsWithZero: startsWithZero)
            groupsBeforeLastMark = groups
            mark = scalar
            head = whole
            (tailMillionths, tailLength, significantTailLength) = (0, 0, 0)
        }
        groups.add(length: tailLength, after: mark, startsWithZero: startsWithZero)
        let fitsPoint = (mark == "." ? groupsBeforeLastMark : groups).fit(decimalMark: ".")
        let fitsComma = (mark == "," ? groupsBeforeLastMark : groups).fit(decimalMark: ",")
        guard fitsPoint || fitsComma else { return nil }
        if fitsPoint != fitsComma { decimalMark = fitsPoint ? "." : "," }
        if let mark, !Self.isGroupMark(mark) { lastMark = Character(mark) }
    }

    var isZero: Bool { whole == 0 }

    func decimals(decimalMark: Character) -> Int { lastMark == decimalMark ? Int(tailLength) : 0 }

    /// Its decimals, without the zeros at their end.
    func significantDecimals(decimalMark: Character) -> Int { lastMark == decimalMark ? Int(significantTailLength) : 0 }

    /// Nil if it is too large. Further decimals are cut off.
    func millionths(decimalMark: Character) -> Int64? {
        let hasFraction = lastMark == decimalMark
        let units = hasFraction ? head : whole
        guard units < Self.ceiling else { return nil }
        return units * 1_000_000 + (hasFraction ? Int64(tailMillionths) : 0)
    }

    static func powerOfTen(_ exponent: Int) -> Int64 { (0..<exponent).reduce(1) { power, _ in power * 10 } }

    private mutating func add(digit: Int64) {
        whole = min(whole * 10 + digit, Self.ceiling)
        tailLength = tailLength &+ 1
        if digit != 0 { significantTailLength = tailLength }
        if tailLength <= 6 { tailMillionths += Int32(digit * Self.powerOfTen(6 - Int(tailLength))) }
    }

    private static func isGroupMark(_ scalar: Unicode.Scalar) -> Bool {
        " \u{A0}\u{202F}\u{2009}'’".unicodeScalars.contains(scalar)
    }

    /// Runs of digits that may be the thousands of a whole number.
    private struct Groups {
        private var separator: Unicode.Scalar?
        private var areRegular = true
        private var lastLength: UInt8 = 0

        mutating func add(length: UInt8, after mark: Unicode.Scalar?, startsWithZero: Bool) {
            lastLength = length
            guard let mark else { return areRegular = (1...3).contains(length) && !startsWithZero }
            // Indian numbers have groups of two before the last.
            areRegular = areRegular && (2...3).contains(length) && mark == separator ?? mark
            separator = mark
        }

        func fit(decimalMark: Unicode.Scalar) -> Bool {
            separator == nil || separator != decimalMark && areRegular && lastLength == 3
        }
    }
}
