import Foundation
import HTTP
import Household
import KeepsakeStore

/// The style sheets, scripts and pictures that the build has put inside the program.
enum Assets {
    /// All style sheets joined, since each request costs a slow link a round trip.
    static let styleSheet = "css/all.css"

    /// A digest of them all. With it in their paths, browsers may keep them for good.
    static let version: String = {
        let inOrder = texts.sorted { $0.key < $1.key }
        let all = inOrder.map { name, text in name + text }.joined()
        return String(SHA256.digest(of: Data(all.utf8)).hexadecimal.prefix(10))
    }()

    static func path(_ name: String) -> String { "/assets/\(version)/\(name)" }

    /// The names of those that pages load.
    static var namesInUse: [String] {
        embeddedAssets.keys.filter { !$0.hasPrefix("worker/") && !$0.hasPrefix("css/") }.sorted() + [styleSheet]
    }

    private static let texts: [String: String] = {
        let shared = ["base", "frame", "controls", "rows", "forms", "sheets", "feedback", "charts"]
        let styles = shared + Site.apps.flatMap(\.styles) + ["files", "today", "devices", "people", "sync"]
        var texts = embeddedAssets
        texts[styleSheet] = styles.compactMap { embeddedAssets["css/\($0).css"] }.joined(separator: "\n")
        return texts
    }()

    private static let types = ["css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"]

    /// By name, each compressed once.
    fileprivate static let responses: [String: Response] = texts.reduce(into: [:]) { responses, asset in
        guard let ending = asset.key.split(separator: ".").last, let type = types[String(ending)] else { return }
        responses[asset.key] = Response(type: "\(type); charset=utf-8", body: Array(asset.value.utf8)).precompressed()
    }
}

extension WebRoute {
    static let assets = get("/assets/{version}/{name...}") { visit in
        let name = visit.request.parameters["name"] ?? ""
        guard let response = Assets.responses[name] else { throw Refusal(.notFound, "There is no such file.") }
        let isCurrent = visit.request.parameters["version"] == Assets.version
        return isCurrent ? response.cachedForGood : response
    }
}
