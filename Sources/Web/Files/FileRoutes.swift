import Checklists
import Foundation
import HTTP
import Household
import Interchange
import KeepsakeStore

extension WebRoute {
    static let files: [WebRoute] = [
        get("/files") { visit in try FilesPage.page(lists: visit.checklists().lists()).response(for: visit) },
        importing("/files/import", type: "text/html; charset=utf-8") {
            ImportReportView.html(of: $0, options: $1).bytes
        },
        importing("/api/v1/imports", type: "application/json") { report, _ in try StoredValue(encoding: report).json()
        },
        get("/api/v1/exports/{format}") { visit in
            let file = try ExportFormat.named(visit.request.parameters["format"] ?? "")
                .file(
                    from: visit.store(), context: visit.context,
                    options: ExportOptions(list: visit.request.query["list"]))
            return Response(type: "application/octet-stream", body: Array(file.data))
                .with("Content-Disposition", "attachment; filename=\"\(file.name.percentEncoded)\"")
        },
    ]

    /// A route that takes a file as its body, and previews or applies it.
    private static func importing(
        _ pattern: String, type: String, render: @escaping @Sendable (ImportReport, ImportOptions) throws -> [UInt8]
    ) -> WebRoute {
        WebRoute("POST", pattern, bodyLimit: ImportFile.sizeLimit) { visit in
            let query = visit.request.query
            let options = ImportOptions(source: query["source"], includesRepeats: visit.flag("includeRepeats"))
            let importer = Importer(store: try visit.store(), context: visit.context, options: options)
            let plan = try importer.plan(ImportFile(name: query["name"] ?? "the file", data: visit.request.body))
            if visit.flag("dryRun") { return Response(type: type, body: try render(importer.preview(plan), options)) }
            return try visit.applyOnce(answering: { Response(type: type, body: $0) }) {
                try render(importer.apply(plan), options)
            }
        }
    }
}
