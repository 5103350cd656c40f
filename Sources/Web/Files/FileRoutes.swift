import Checklists
import Foundation
import HTTP
import Household
import Interchange
import KeepsakeStore
import Synchronization

extension WebRoute {
    static let files: [WebRoute] =
        [
            get("/files") { visit in try FilesPage.page(lists: visit.checklists().lists()).response(for: visit) },
            get("/api/v1/imports/progress") { visit in
                try Response(encoding: ["share": importProgress.withLock { $0[visit.device.name] }])
            },
            get("/api/v1/exports/{format}") { visit in
                let file = try ExportFormat.named(visit.request.parameters["format"] ?? "")
                    .file(
                        from: visit.store(), context: visit.context,
                        options: ExportOptions(list: visit.request.query["list"]))
                return try Response(type: "application/octet-stream", spooling: file.download).asDownload(
                    named: file.downloadName)
            },
        ] + importRoutes

    /// Keepsake's own export may be of any size, so it has routes of its own, and the others can refuse at once.
    private static let importRoutes = [("", ImportFile.sizeLimit), ("/json", 1 << 40)].flatMap { suffix, limit in
        [
            importing("/files/import" + suffix, limit: limit, type: "text/html; charset=utf-8") {
                ImportReportView.html(of: $0, options: $1).bytes
            },
            importing("/api/v1/imports" + suffix, limit: limit, type: "application/json") { report, _ in
                try StoredValue(encoding: report).json()
            },
        ]
    }

    /// How far each device's running import is.
    private static let importProgress = Mutex<[String: Double]>([:])

    /// A route that takes a file as its body, and previews or applies it.
    private static func importing(
        _ pattern: String, limit: Int, type: String,
        render: @escaping @Sendable (ImportReport, ImportOptions) throws -> [UInt8]
    ) -> WebRoute {
        WebRoute("POST", pattern, bodyLimit: limit) { visit in
            let query = visit.request.query
            // A mistyped dryRun must not import.
            let known = ["name", "dryRun", "includeRepeats"] + ImportOption.all.map(\.name)
            if let unknown = query.keys.first(where: { !known.contains($0) }) {
                throw Refusal(
                    .invalid, "\(unknown.quoted) is no parameter of an import. Use: \(known.joined(separator: ", ")).")
            }
            let options = try ImportOptions(includesRepeats: visit.flag("includeRepeats")) { query[$0] }
            var importer = Importer(store: try visit.store(), context: visit.context, options: options)
            importer.onProgress = { share in importProgress.withLock { $0[visit.device.name] = share } }
            defer { importProgress.withLock { $0[visit.device.name] = nil } }
            let file = try ImportFile(name: query["name"] ?? "the file", data: visit.request.body)
            let plan = try importer.plan(file, mayAsk: visit.flag("dryRun"))
            if visit.flag("dryRun") { return Response(type: type, body: try render(importer.preview(plan), options)) }
            return try visit.applyOnce(answering: { Response(type: type, body: $0) }) {
                try render(importer.apply(plan), options)
            }
        }
    }
}
