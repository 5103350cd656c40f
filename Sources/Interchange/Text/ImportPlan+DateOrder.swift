import Household

extension ImportPlan {
    /// Settles the order of a file's dates: by the option, else by the dates, else as for this layout before.
    ///
    /// - Parameter others: The dates of other columns, which may settle what these leave open.
    mutating func dateOrder(
        of dates: [DateText], others: @autoclosure () -> [DateText] = [], _ reading: Reading, earlier: ImportOptions
    ) -> DateText.Order {
        guard dates.contains(where: \.isOpen) else { return .dmy }
        let found =
            reading.options[.dateOrder].flatMap(DateText.Order.init) ?? (earlier[.dateOrder] == "ymd" ? .ymd : nil)
            ?? DateText.order(of: dates) ?? DateText.order(of: dates + others())
        guard let order = found ?? earlier[.dateOrder].flatMap(DateText.Order.init) else {
            let days = dates.lazy.map { [$0.day(in: .dmy), $0.day(in: .mdy)].compactMap(\.self) }.first {
                Set($0).count == 2
            }
            ask(
                .dateOrder,
                "The dates do not show whether the day or the month comes first"
                    + (days.map { ": one may be \($0[0]) or \($0[1])." } ?? "."))
            return .dmy
        }
        if found == nil {
            notes.append("Dates are read as \(order), as was chosen for this layout before. --date-order changes that.")
        }
        choose(.dateOrder, order.rawValue)
        return order
    }
}
