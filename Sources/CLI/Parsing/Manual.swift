extension Command {
    static let manual = Command("manual", "Print the man page", examples: ["manual > keepsake.1"]) { call in
        let escaped = { (text: String) in "\\&" + text.replacing("\\", with: "\\e").replacing("-", with: "\\-") }
        let entries = { (options: [Option]) in
            options.flatMap {
                [
                    ".TP", ".B " + escaped($0.usage),
                    escaped($0.help + ($0.choices.isEmpty ? "" : ": " + $0.choices.joined(separator: ", "))),
                ]
            }
        }
        var lines = [
            ".TH KEEPSAKE 1 \"\" \"Keepsake \(Program.version)\"", ".SH NAME",
            "keepsake \\- checklists, expenses, workouts and photo cards, saved at every change",
        ]
        lines +=
            [".SH SYNOPSIS", ".B keepsake", "COMMAND [OPTIONS]", ".SH OPTIONS"] + entries(Option.global) + [
                ".SH COMMANDS"
            ]
        for command in Program.commands {
            lines +=
                [
                    ".SS " + escaped((command.path + command.arguments.map(\.name)).joined(separator: " ")),
                    escaped(command.summary + "."),
                ] + entries(command.options)
            lines += [".PP", ".nf"] + command.examples.map { escaped("keepsake " + $0) } + [".fi"]
        }
        lines += [
            ".SH EXIT STATUS", "0 done; 1 refused or failed, with nothing changed; 2 wrong usage; 3 imported in part.",
        ]
        lines.forEach(call.terminal.print)
    }
}
