import Foundation
import Household

extension Int {
    /// Seconds as `m:ss` or `h:mm:ss`.
    package var asClock: String {
        let two = { (number: Int) in String(("0" + String(number)).suffix(2)) }
        return self < 3600
            ? "\(self / 60):\(two(self % 60))" : "\(self / 3600):\(two(self / 60 % 60)):\(two(self % 60))"
    }
}

extension Double {
    /// The same for a sum of seconds, which may be past what an `Int` holds.
    package var asClock: String { Int(clamped(to: 0...1e9)).asClock }
}

extension String {
    /// The seconds that `90`, `75.0`, `1:30` or `0:01:30` stands for, or nil if it is blank.
    package func asSeconds() throws -> Int? {
        guard !isBlank else { return nil }
        let parts = split(separator: ":", omittingEmptySubsequences: false).map {
            Double($0.trimmingCharacters(in: .whitespaces).replacing(",", with: ".")) ?? -1
        }
        let seconds = parts.reduce(0) { $0 * 60 + $1 }
        guard parts.count <= 3, parts.allSatisfy({ $0 >= 0 }), seconds <= 7 * 86400 else {
            throw Refusal(.invalid, "\(quoted) is not a time of up to a week. Write it as 90 or 1:30.")
        }
        return Int(seconds.rounded())
    }
}
