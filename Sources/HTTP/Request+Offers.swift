extension Request {
    /// One entry of a header such as `Accept-Language: de-AT, en;q=0.5`.
    package struct Offer {
        package let name: String
        /// From 1 for the best down to 0, which declines it.
        package let weight: Double
    }

    /// No browser sends a list that is near this long.
    private static let offersLengthLimit = 500

    /// In the header's order.
    package func offers(in header: String) -> [Offer] {
        let list = (headers[header] ?? "").prefix(Self.offersLengthLimit).filter { !$0.isWhitespace }
        return list.split(separator: ",").compactMap { entry in
            let parts = entry.split(separator: ";")
            guard let name = parts.first else { return nil }
            let digits = parts.first { part in part.lowercased().hasPrefix("q=") }?.dropFirst(2) ?? "1"
            return Offer(name: String(name), weight: Double(digits) ?? 0)
        }
    }
}
