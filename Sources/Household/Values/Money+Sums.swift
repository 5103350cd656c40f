import Foundation

extension Money {
    /// Reads an amount, or a sum such as `12.50+3.20-1`.
    package init(typedSum text: String, currency: Currency, in context: DeviceContext) throws {
        let terms = Self.terms(of: text)
        guard terms.count > 1 else {
            self = try Money(typed: text, currency: currency, in: context)
            return
        }
        let amounts = try terms.map { try Money(typed: $0, currency: currency, in: context).minorUnits }
        let sum = Money(minorUnits: amounts.reduce(0, +), currency: currency)
        // "12-50" is a slip of the finger, and "2027-03-04" a day.
        let hasOnlyDashes = text.allSatisfy { $0.isASCIIDigit || $0 == "-" }
        guard sum.minorUnits.signum() * amounts[0].signum() >= 0, !hasOnlyDashes || terms.count == 2 else {
            throw Refusal(.invalid, "\(text.quoted) is not an amount. Write it as 4.50, or a sum as 12.50+3.20.")
        }
        self = try sum.withinLimits()
    }

    /// A term starts at a sign between two numbers. A text that is too long to be a sum is one term.
    private static func terms(of text: String) -> [String] {
        guard text.utf8.count <= 1000, text.dropFirst().contains(where: "+-−".contains) else { return [text] }
        let signs = text.matches(of: /\d\s*([-+−])(?=\s*[.,]?\d)/).map(\.1.startIndex)
        return zip([text.startIndex] + signs, signs + [text.endIndex]).map { start, end in String(text[start..<end]) }
    }
}
