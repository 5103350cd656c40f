import CardRendering
import Foundation
import HTTP
import Household
import KeepsakeStore

extension WebRoute {
    /// What a browser needs to install the app. None of it is the user's.
    static let installing: [WebRoute] = [
        get("/service-worker.js") { _ in
            let assets = embeddedAssets.keys.filter { !$0.hasPrefix("worker/") }.sorted().map {
                StoredValue.string(Assets.path($0))
            }
            let header = try StoredValue.object(["version": .string(Assets.version), "assets": .array(assets)]).json()
            return Response(
                type: "text/javascript",
                body: "const BUILD = ".utf8 + header + ";\n\(embeddedAssets["worker/service-worker.js"] ?? "")".utf8)
        },
        get("/manifest.webmanifest") { _ in
            let icons = [192, 512].map {
                #"{"src":"/icons/\#($0)","sizes":"\#($0)x\#($0)","type":"image/png","purpose":"any maskable"}"#
            }
            let text = """
                {"name":"Keepsake","start_url":"/today","scope":"/","display":"standalone",\
                "background_color":"#f4f4f7","theme_color":"#f4f4f7",\
                "icons":[\(icons.joined(separator: ","))]}
                """
            return Response(type: "application/manifest+json", body: Array(text.utf8))
        },
        get("/icons/{size}") { visit in
            let icon = try visit.request.parameters["size"].flatMap { try appIcons.get()[$0] }
            return Response(type: "image/png", body: Array(try icon.found("icon"))).with(
                "Cache-Control", "max-age=86400")
        },
        get("/offline") { _ in
            Response(
                html: ErrorPage.html(
                    title: "This needs the server",
                    message:
                        """
                        It cannot be reached just now. Your lists, this month's expenses and your routines \
                        work without it.
                        """
                ))
        },
    ]

    static let live: [WebRoute] = [
        get("/api/v1/events") { try $0.site.events.response(for: $0) },
        get("/offline/pages") { try Response(items: OfflinePages.all(for: $0)) },
    ]

    /// A phone rounds the corners itself.
    private static let appIcons = Result {
        let logo = (embeddedAssets["logo.svg"] ?? "").replacing(#" rx="15""#, with: "")
        return Dictionary(
            uniqueKeysWithValues: try [180, 192, 512].map {
                (String($0), try CardRenderer.png(ofOwnSVG: logo, size: $0))
            })
    }
}
