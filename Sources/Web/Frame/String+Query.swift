import HTTP

extension String {
    /// This path with a query. A nil value is left out.
    func withQuery(_ fields: [String: String?]) -> String {
        let pairs = fields.sorted { $0.key < $1.key }.compactMap { name, value in
            value.map { "\(name)=\($0.percentEncoded)" }
        }
        return pairs.isEmpty ? self : "\(self)?\(pairs.joined(separator: "&"))"
    }
}
