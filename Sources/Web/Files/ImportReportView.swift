import Foundation
import Household
import Interchange

/// An import's preview, and its result.
enum ImportReportView {
    private static let lineLimit = 100

    static func html(of report: ImportReport, options: ImportOptions) -> HTML {
        let actions: HTML = """
            <p class="actions">\(if: report.addsAnything, #"<button class="button primary" data-import>Import</button>"#)
            <button class="button" data-cancel>Cancel</button></p>
            """
        return """
            <div class="report">
            <h2>\(report.summary)</h2>
            <p class="subtitle">\(report.file), from the \(report.format)</p>
            \(report.notes.map { "<p>\($0)</p>" as HTML })
            \(if: !report.problems.isEmpty, .banner(problems(report.problems)))
            \(report.groups.map(group))
            \(if: !report.repeats.isEmpty, repeats(of: report, areIncluded: options.includesRepeats))
            \(if: report.isDryRun, actions)
            </div>
            """
    }

    private static func group(_ group: ImportReport.Group) -> HTML {
        if let id = group.id {
            return """
                <div class="group"><a class="field action" href="/lists/\(id)">\(.icon("checklist"))Open \(group.title)</a></div>
                """
        }
        let rows = group.first.map { line -> HTML in
            #"<li class="field"><span dir="auto">\#(line.text)</span><span class="count">\#(line.detail ?? "")</span></li>"#
        }
        let rest = group.added - group.first.count
        return """
            <h3 class="group-title" dir="auto">\(group.title)</h3>
            <ul class="group">\(rows)\(if: rest > 0, #"<li class="field count">and \#(rest.grouped) more</li>"#)\
            \(if: group.added == 0, #"<li class="field count">An empty list</li>"#)</ul>
            """
    }

    private static func problems(_ lines: [ImportReport.Line]) -> HTML {
        "<div><p><strong>Left out</strong></p>\(list(lines) { "\($0.detail.map { " (\($0))" } ?? ""): \($0.text)" })</div>"
    }

    private static func repeats(of report: ImportReport, areIncluded: Bool) -> HTML {
        let choice: HTML = """
            <label class="field">Add them again\
            <input id="include-repeats" type="checkbox" class="switch"\(if: areIncluded, " checked")></label>
            """
        return """
            <div class="group"><details><summary class="field">\(report.repeats.count.grouped) imported before</summary>
            \(list(report.repeats) { ": \($0.text)" })</details>\(if: report.isDryRun, choice)</div>
            """
    }

    private static func list(_ lines: [ImportReport.Line], text: (ImportReport.Line) -> String) -> HTML {
        let rest = lines.count - lineLimit
        return """
            <ul class="lines">\(lines.prefix(lineLimit).map { "<li>\($0.place.asSentence)\(text($0))</li>" as HTML })\
            \(if: rest > 0, "<li>and \(rest.grouped) more</li>")</ul>
            """
    }
}
