import Foundation
import HTTP
import Household
import KeepsakeStore

/// The style sheets, scripts and pictures that the build has put inside the program.
enum Assets {
    /// A digest of them all. With it in their paths, browsers may keep them for good.
    static let version: String = {
        let all = embeddedAssets.sorted { $0.key < $1.key }.map { $0.key + $0.value }.joined()
        return String(SHA256.digest(of: Data(all.utf8)).hexadecimal.prefix(10))
    }()

    static func path(_ name: String) -> String { "/assets/\(version)/\(name)" }

    fileprivate static let types = ["css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"]
}

extension WebRoute {
    static let assets = get("/assets/{version}/{name...}") { visit in
        let name = visit.request.parameters["name"] ?? ""
        guard let text = embeddedAssets[name], let type = Assets.types[String(name.split(separator: ".").last ?? "")]
        else { throw Refusal(.notFound, "There is no such file.") }
        let response = Response(type: "\(type); charset=utf-8", body: Array(text.utf8))
        let isCurrent = visit.request.parameters["version"] == Assets.version
        return isCurrent ? response.cachedForGood : response
    }
}
