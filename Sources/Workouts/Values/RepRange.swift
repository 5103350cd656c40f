import Household

/// The reps to aim for: a number, or a range such as 8-10.
struct RepRange: Hashable, Encodable, CustomStringConvertible {
    let least: Int
    /// Nil unless it is more than the least.
    let most: Int?

    init?(_ least: Int?, through most: Int?) {
        guard let least else { return nil }
        self.least = least
        self.most = most.flatMap { $0 > least ? $0 : nil }
    }

    /// Nil if the text is blank or zero.
    init?(typed text: String) throws {
        let ends = text.replacing("–", with: "-").split(separator: "-")
        guard ends.count == 2, let least = try String(ends[0]).asReps(), let most = try String(ends[1]).asReps() else {
            self.init(try text.asReps(), through: nil)
            return
        }
        guard least <= most else {
            throw Refusal(.invalid, "\(text.quoted) is no range of reps. Put the smaller number first, as in 8-10.")
        }
        self.init(least, through: most)
    }

    var top: Int { most ?? least }

    var description: String { most.map { "\(least)-\($0)" } ?? String(least) }

    /// "8 reps", or "8-10 reps".
    var label: Message { most == nil ? least.counting("rep") : "\(description) reps" }
}
