import Household
import Interchange

struct ImportPrinter {
    let report: ImportReport
    let terminal: Terminal

    func printGroups() {
        terminal.print(terminal.text("\(report.file): \(report.format)", .faint))
        for choice in report.choices where report.isDryRun {
            terminal.print(
                """
                  \(choice.title): \(terminal.text(choice.label?.description ?? "none")) \
                \(terminal.text("(--\(choice.option))", .faint))
                """
            )
        }
        for group in report.groups {
            terminal.print("\(terminal.text(group.title, .bold)): \(group.added.grouped) new")
            guard report.isDryRun else { continue }
            for line in group.first {
                terminal.print(
                    "  \(terminal.text(line.text.description))\(line.detail.map { terminal.text(" (\($0))", .faint) } ?? "")"
                )
            }
            if group.added > group.first.count {
                terminal.print("  and \((group.added - group.first.count).grouped) more")
            }
        }
    }

    func printLeftOut(skipsRepeats: Bool) {
        for note in report.notes { terminal.note(note.description) }
        for line in report.skipped { terminal.note("\(origin(of: line)) is passed over: \(line.text)") }
        if skipsRepeats, !report.repeats.isEmpty {
            let shown = 20
            for line in report.repeats.prefix(shown) {
                terminal.note("\(origin(of: line)): \(line.text.description.quoted) was imported before.")
            }
            if report.repeats.count > shown {
                terminal.note("So were \((report.repeats.count - shown).grouped) more, which --json lists.")
            }
            terminal.note("--include-repeats adds them again.")
        }
        for line in report.problems { terminal.warn("\(origin(of: line)) is left out: \(line.text)") }
        if !report.problems.isEmpty { terminal.note("Mend the file and import it again: nothing will be added twice.") }
    }

    private func origin(of line: ImportReport.Line) -> String {
        "\(report.file), \(line.place)\(line.detail.map { " (\($0))" } ?? "")"
    }
}
