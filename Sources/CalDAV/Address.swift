import Foundation
import HTTP
import Household

/// What a path stands for.
enum Address: Hashable {
    /// The server's own root.
    case site
    case root
    case principal
    /// Where the lists lie.
    case home
    case list(folder: String)
    case item(folder: String, file: String)

    private static let nameLimit = 255

    /// - Parameter path: Without percent codes. A slash that had one is a part of a file's name.
    init?(path: String) {
        let parts = path.unicodeScalars.split(separator: "/", maxSplits: 3).map(String.init)
        guard parts.allSatisfy({ $0.utf8.count <= Self.nameLimit && $0 != "." && $0 != ".." }) else { return nil }
        switch (Array(parts.prefix(2)), parts.count) {
        case ([], _): self = .site
        case (["dav"], _): self = .root
        case (["dav", "principal"], 2): self = .principal
        case (["dav", "lists"], 2): self = .home
        case (["dav", "lists"], 3): self = .list(folder: parts[2])
        case (["dav", "lists"], 4): self = .item(folder: parts[2], file: parts[3])
        default: return nil
        }
    }

    /// Reads a path or a whole URL, with percent codes.
    init?(href: String) {
        let text = href.trimmingPrefix(while: \.isWhitespace).trimmingPrefix(/(?i)https?:\/\/[^\/]*/)
        guard let path = String(text).trimmed.removingPercentEncoding else { return nil }
        self.init(path: path)
    }

    /// With percent codes.
    var path: String {
        switch self {
        case .site: "/"
        case .root: CalDAVService.path
        case .principal: "\(Self.root.path)principal/"
        case .home: "\(Self.root.path)lists/"
        case .list(let folder): "\(Self.home.path)\(folder.percentEncoded)/"
        case .item(let folder, let file): Self.list(folder: folder).path + file.percentEncoded
        }
    }
}
