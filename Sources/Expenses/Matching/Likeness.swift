import Household

/// Tells whether two names are of one payee, such as "Sainsbury's" and "SAINSBURYS S/MKTS 0412".
struct Likeness {
    /// They are in too many names to show anything.
    private static let common = Set(
        """
        the and for from with to of at in on my de la der die das und ltd inc llc plc gmbh co com www card payment \
        purchase debit credit pos dd so shop store stores online ref bill
        """
        .words)

    let words: [String]
    private let joined: String

    init(_ name: String) {
        let all = Payee.key(of: name).split(separator: " ").map(String.init)
        words = all.filter { !Self.common.contains($0) && $0.contains(where: \.isLetter) }
        joined = all.joined()
    }

    /// Whether this name has the other's first word, or the other has all of this one's. "Oil change" is not "SHELL OIL".
    func isLike(_ other: Likeness) -> Bool {
        if joined == other.joined { return true }
        // Banks drop spaces, and some scripts have none.
        let (shorter, longer) = joined.utf8.count < other.joined.utf8.count ? (self, other) : (other, self)
        if shorter.joined.utf8.count >= 6, !shorter.words.isEmpty, longer.joined.contains(shorter.joined) {
            return true
        }
        guard let leading = other.words.first, !words.isEmpty else { return false }
        return has(leading) || words.allSatisfy(other.has)
    }

    func sharesAWord(with other: Likeness) -> Bool { words.contains(where: other.has) }

    private func has(_ word: String) -> Bool { words.contains { Self.areAlike($0, word) } }

    /// Banks cut words short, run them together, and leave out their vowels.
    private static func areAlike(_ first: String, _ second: String) -> Bool {
        let (short, long) = first.count <= second.count ? (first, second) : (second, first)
        if short == long { return short.count >= 2 }
        guard short.count >= 4 else { return false }
        if long.hasPrefix(short) { return true }
        return [(first, second), (second, first)].contains { word, abbreviation in
            let consonants = word.prefix(1) + word.dropFirst().filter { !"aeiou".contains($0) }
            return consonants.count >= 4 && abbreviation.hasPrefix(consonants)
        }
    }
}
