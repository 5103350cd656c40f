import Household

extension ImportPlan {
    /// Settles the decimal mark for amounts such as `1,234`: by the option, else by the file's other amounts.
    mutating func decimalMark(
        of amounts: [AmountText], others: @autoclosure () -> [AmountText] = [], isWhole: Bool, _ request: ImportRequest,
        earlier: ImportOptions
    ) -> Character {
        let marks: [String?: Character] = ["point": ".", "comma": ","]
        guard amounts.contains(where: \.isAmbiguous) else { return "." }
        let shown = Set((amounts + others()).compactMap(\.decimalMark))
        var found =
            marks[request.options[.decimalMark]] ?? (shown.count == 1 ? shown.first : nil)
            ?? marks[earlier[.decimalMark]]
        // In a currency without decimals, the mark that is there divides thousands.
        if isWhole, found == nil {
            found = amounts.contains { $0.isAmbiguous && $0.estimate != $0.estimate.rounded() } ? "," : "."
        }
        guard let found else {
            ask(.decimalMark, "The amounts do not show whether 1,234 or 1.234 is a thousand or a little over one.")
            return "."
        }
        choose(.decimalMark, found == "." ? "point" : "comma")
        return found
    }
}
