import KeepsakeStore

extension Store {
    /// Every record as it is stored, list after list, in order.
    package func dumpedRecords() throws -> [String] {
        var lines: [String] = []
        try dump(lists: { _ in true }) { entry in
            switch entry {
            case .record(let list, _, let json): lines.append("\(list) \(String(decoding: json, as: UTF8.self))")
            case .blob(let data): lines.append("blob \(Blob(data).digest)")
            }
        }
        return lines
    }
}
