import Foundation
import Household
import Interchange

/// An import's preview, and its result.
enum ImportReportView {
    private static let lineLimit = 100

    static func html(of report: ImportReport, options: ImportOptions) -> HTML {
        let actions: HTML = """
            <p class="actions">\
            \(if: report.addsAnything, #"<button class="button primary" data-import>Import</button>"#)
            <button class="button" data-cancel>Cancel</button></p>
            """
        return """
            <div class="report">
            <h2>\(report.question == nil ? report.summary : "Keepsake needs to know more")</h2>
            <p class="subtitle">\(report.file): \(report.format)</p>
            \(report.question.map { .banner("<p>\(withoutOptions($0))</p>") })
            \(report.notes.map { #"<p class="note">\#(withoutOptions($0))</p>"# as HTML })
            \(if: !report.problems.isEmpty, .banner(problems(report.problems)))
            \(report.groups.map { group($0, isDryRun: report.isDryRun) })
            \(if: report.isDryRun && !report.choices.isEmpty, choices(of: report, options: options))
            \(if: !report.skipped.isEmpty, skipped(report.skipped))
            \(if: !report.repeats.isEmpty, repeats(of: report, areIncluded: options.includesRepeats))
            \(if: report.isDryRun, actions)
            </div>
            """
    }

    /// The page has a control for each option, so a sentence that names one would only confuse.
    private static func withoutOptions(_ text: String) -> String {
        let sentences = text.components(separatedBy: ". ")
        return sentences.count > 1 && sentences.last?.contains("--") == true
            ? sentences.dropLast().joined(separator: ". ") + "." : text
    }

    private static func choices(of report: ImportReport, options: ImportOptions) -> HTML {
        let selects = report.choices.map { choice in
            HTML.select(
                choice.title, name: choice.option,
                options: (choice.value == nil ? [("", "Choose…")] : [])
                    + choice.alternatives.map { ($0.value, $0.label) },
                selected: choice.value, attributes: #"id="choose-\#(choice.option)" data-choice"#)
        }
        let source = HTML.input(
            "Account", name: "source",
            attributes:
                #"id="choose-source" placeholder="If the file names none" value="\#(options.source ?? "")" data-choice"#
        )
        let isBank = report.choices.contains { $0.option == "spent" || $0.option == "date-column" }
        return """
            <h3 class="group-title">How the file is read</h3><div class="group">\(selects)\(if: isBank, source)</div>
            """
    }

    private static func skipped(_ lines: [ImportReport.Line]) -> HTML {
        """
        <div class="group"><details><summary class="field">\(lines.count.counting("line")) passed over</summary>
        \(list(lines) { "\($0.detail.map { " (\($0))" } ?? ""): \($0.text)" })</details></div>
        """
    }

    private static func group(_ group: ImportReport.Group, isDryRun: Bool) -> HTML {
        guard isDryRun else {
            let path = group.id.map { "/lists/\($0)" } ?? "/\(group.app)"
            return .group(
                nil, [.linkRow("Open \(group.title)", icon: group.id == nil ? group.app : "checklist", to: path)])
        }
        let rows = group.first.map { line -> HTML in
            """
            <li class="field"><span class="words"><span dir="auto">\(line.text)</span><span class="detail">\
            \(line.detail ?? "")</span></span></li>
            """
        }
        let rest = group.added - group.first.count
        let pictures = group.pictures.compactMap { $0() }.map {
            #"<img src="data:image/jpeg;base64,\#($0.base64EncodedString())" alt="">"# as HTML
        }
        return """
            <h3 class="group-title" dir="auto">\(group.title)</h3>\
            \(if: !pictures.isEmpty, #"<div class="thumbnails">\#(pictures)</div>"#)
            <ul class="group">\(rows)\(if: rest > 0, #"<li class="field count">and \#(rest.grouped) more</li>"#)\
            \(if: group.added == 0, #"<li class="field count">An empty list</li>"#)</ul>
            """
    }

    private static func problems(_ lines: [ImportReport.Line]) -> HTML {
        """
        <div><p><strong>Left out</strong></p>\
        \(list(lines) { "\($0.detail.map { " (\($0))" } ?? ""): \($0.text)" })</div>
        """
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
