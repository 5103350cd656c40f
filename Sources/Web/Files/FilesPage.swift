import Checklists
import Foundation
import Household
import Interchange

enum FilesPage {
    static func page(lists: [ChecklistSummary]) -> Page {
        let content: HTML = """
            <header id="heading" class="heading"><div><h1>Import &amp; export</h1>
            <p class="subtitle">Bring lists in from the Checklist app, or take them there.</p></div></header>
            <label id="drop-zone" class="drop-zone" data-limit="\(ImportFile.sizeLimit)" \
            data-too-large="\(ImportFile.tooLarge("That file").description)" data-keep>\(.icon("import"))
            <strong>Drop a file here, or choose one</strong>
            <span>Checklist.plist or Checklists.plist. You see what it holds before anything is added.</span>
            <input id="file" class="unseen" type="file"></label>
            <div id="import-report" tabindex="-1" data-keep></div>
            \(if: !lists.isEmpty, exports(of: lists))
            """
        return Page(section: .files, title: Section.files.title, source: "/files", content: content, script: "files.js")
    }

    private static func exports(of lists: [ChecklistSummary]) -> HTML {
        let rows = lists.map { summary -> HTML in
            """
            <li class="row list"><a class="row-main" href="/api/v1/exports/checklist-plist?list=\(summary.id)" download>\
            \(.badge(summary.list.icon))<span class="name" dir="auto">\(summary.list.name)</span>\
            <span class="count">\(summary.total.counting("item"))</span>\(.icon("export"))</a></li>
            """
        }
        return """
            <section id="exports"><h2 class="group-title">Export as Checklist.plist</h2>
            <ul class="group rows">\(rows)</ul>
            <p class="group-note">That format holds names and ticks, but no due days.</p></section>
            """
    }
}
