import Foundation

/// A plain storage keeps its pins apart, so that reading never changes what the app has stored.
extension PlainMedium {
    /// The pinned defaults by place.
    func pinnedDefaults() throws -> [String: StoredValue] { Self.values(in: try pins.read() ?? []) }

    /// The default that is pinned at a place. If none is, it pins the proposal, as far as it can.
    func pin(_ proposal: StoredValue, at place: String) -> StoredValue {
        if let known = try? pinnedDefaults()[place] { return known }
        var pinned = proposal
        try? pins.change { entries in
            guard let known = Self.values(in: entries)[place] else {
                return entries + [PlainEntry(value: .success(.object([place: proposal])))]
            }
            pinned = known
            return entries
        }
        return pinned
    }

    /// A file in a folder of its own, since the folder that holds the records may be locked already.
    func pinFile(in folder: URL) -> FileMedium {
        let fileName = SHA256.digest(of: Data(name.utf8)).hexadecimal
        return FileMedium(url: folder.appending(components: ".keepsake-defaults", fileName), dialect: .json)
    }

    private static func values(in entries: [PlainEntry]) -> [String: StoredValue] {
        let objects = entries.compactMap { try? $0.value.get().fields }
        return objects.reduce(into: [:]) { all, object in all.merge(object) { first, _ in first } }
    }
}
