import Expenses
import Household
import Interchange

struct ImportPrinter {
    let report: ImportReport
    let terminal: Terminal

    func printGroups() {
        terminal.print(terminal.text("\(report.file): \(report.format)", .faint))
        for account in report.accounts {
            let reason = account.reason.map { terminal.text(" \($0)", .faint) } ?? ""
            terminal.print("Account: \(terminal.text(account.name, .bold)).\(reason)")
        }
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
        printPairs()
    }

    /// A preview lists them all. Afterwards the summary counts them.
    private func printPairs() {
        guard report.isDryRun else { return }
        for pair in report.pairs {
            terminal.print(
                "\(pair.title) \(terminal.text("(\(pair.key))", .faint)): "
                    + terminal.text("\(pair.first) and \(pair.second)"))
        }
        if let pair = report.pairs.first(where: { $0.state == .done }) {
            terminal.print(terminal.text("To leave a pair apart, add its key, as in --keep-apart \(pair.key).", .faint))
        }
    }

    func printLeftOut(skipsRepeats: Bool) {
        for note in report.notes { terminal.note(note.description) }
        if !report.isDryRun, report.pairs.contains(where: { $0.state == .offered }) {
            terminal.note("`keepsake expense review` shows the pairs that may each be one payment.")
        }
        for line in report.skipped { terminal.note("\(origin(of: line)) is passed over: \(line.text)") }
        if skipsRepeats, !report.repeats.isEmpty {
            let shown = 20
            for line in report.repeats.prefix(shown) {
                terminal.note("\(origin(of: line)): \(line.text.description.quoted) was imported before.")
            }
            if report.repeats.count > shown {
                terminal.note("So were \((report.repeats.count - shown).grouped) more, which --json lists.")
            }
            if report.updated == 0 { terminal.note("--include-repeats adds them again.") }
        }
        for line in report.problems { terminal.warn("\(origin(of: line)) is left out: \(line.text)") }
        if !report.problems.isEmpty { terminal.note("Mend the file and import it again: nothing will be added twice.") }
    }

    private func origin(of line: ImportReport.Line) -> String {
        "\(report.file), \(line.place)\(line.detail.map { " (\($0))" } ?? "")"
    }
}
