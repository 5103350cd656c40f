/// Writes `--help` from the commands' declarations.
struct Help {
    let commands: [Command]

    func text(for path: [String]) -> String {
        let sections =
            commands.first { $0.path == path && commands.words(after: path).isEmpty }.map(sections(of:))
            ?? overview(of: path)
        return sections.compactMap(\.self).joined(separator: "\n\n")
    }

    private func overview(of path: [String]) -> [String?] {
        let listed = commands.under(path)
        let name = (["keepsake"] + path).joined(separator: " ")
        return [
            path.isEmpty ? "Keepsake: everyday apps on a store that saves every change as it happens." : nil,
            "Usage: \(name) COMMAND [OPTIONS]",
            table("Commands", listed.map { (($0.path + $0.arguments.map(\.name)).joined(separator: " "), $0.summary) }),
            table("Options", Option.global.map { ($0.usage, $0.help) }),
            examples(listed.prefix(4).compactMap(\.examples.first)),
            "Exit status: 0 done; 1 refused or failed, with nothing changed; 2 wrong usage; 3 imported in part.\n"
                + "`\(name) COMMAND --help` explains one command.",
        ]
    }

    private func sections(of command: Command) -> [String?] {
        let options = command.options.map { $0.isRequired ? $0.usage : "[\($0.usage)]" }
        let usage = (["keepsake"] + command.path + command.arguments.map(\.name) + options).joined(separator: " ")
        let explain = { (help: String, choices: [String]) in
            choices.isEmpty ? help : "\(help): \(choices.joined(separator: ", "))"
        }
        return [
            command.summary + ".",
            "Usage: \(usage)",
            table("Arguments", command.arguments.map { ($0.name, explain($0.help, $0.choices)) }),
            table("Options", (command.options + [.store, .json]).map { ($0.usage, explain($0.help, $0.choices)) }),
            examples(command.examples),
        ]
    }

    private func examples(_ lines: [String]) -> String {
        (["Examples:"] + lines.map { "  keepsake \($0)" }).joined(separator: "\n")
    }

    private func table(_ title: String, _ rows: [(term: String, meaning: String)]) -> String? {
        guard let width = rows.map(\.term.count).max() else { return nil }
        let lines = rows.map { "  \($0.term)\(String(repeating: " ", count: width - $0.term.count))  \($0.meaning)" }
        return (["\(title):"] + lines).joined(separator: "\n")
    }
}
