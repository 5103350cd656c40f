/// Completes a command line from the commands' declarations. The shells' scripts only ask the program.
struct Completion {
    /// The first word of a shell's question.
    static let marker = "__complete"

    /// Where there is no candidate, each shell offers file names.
    static let scripts = [
        "bash": """
        _keepsake() {
            local IFS=$'\\n'
            COMPREPLY=($(compgen -W "$("$1" \(marker) "${COMP_WORDS[@]:1:COMP_CWORD}")" -- "$2"))
        }
        complete -o default -F _keepsake keepsake
        """,
        "zsh": """
        _keepsake() {
            local -a candidates
            candidates=(${(f)"$(keepsake \(marker) "${(@)words[2,CURRENT]}")"})
            if (( $#candidates )); then compadd -a candidates; else _files; fi
        }
        compdef _keepsake keepsake
        """,
        "fish": """
        function __keepsake_candidates
            set -l current (commandline -ct)
            keepsake \(marker) (commandline -opc)[2..] "$current"
        end
        complete -c keepsake -n 'count (__keepsake_candidates) >/dev/null' -f -a '(__keepsake_candidates)'
        """,
    ]

    let commands: [Command]

    /// - Parameter typed: The words so far. The last is the one being typed, and may be empty.
    func candidates(after typed: [String]) -> [String] {
        var path: [String] = []
        var command: Command?
        var awaitingValue: Option?
        var argumentCount = 0
        for word in typed.dropLast() where awaitingValue.take() == nil {
            if word.hasPrefix("--") {
                awaitingValue = ((command?.options ?? []) + Option.global).first { $0.name == word && $0.value != nil }
            } else if command == nil {
                path.append(word)
                command = commands.words(after: path).isEmpty ? commands.first { $0.path == path } : nil
            } else {
                argumentCount += 1
            }
        }
        let current = typed.last ?? ""
        let options = current.hasPrefix("-") ? ((command?.options ?? []) + Option.global).map(\.name) : nil
        let values = command.map { $0.arguments.dropFirst(argumentCount).first?.choices ?? [] }
        return (awaitingValue?.choices ?? options ?? values ?? commands.words(after: path)).filter {
            $0.hasPrefix(current)
        }
    }
}

extension Command {
    private static let shell = Argument(name: "SHELL", help: "The shell", choices: Completion.scripts.keys.sorted())

    static let completions = Command(
        "completions", "Print a script that completes commands in a shell", arguments: [shell],
        examples: ["completions bash >> ~/.bashrc", "completions fish > ~/.config/fish/completions/keepsake.fish"]
    ) { call in
        call.terminal.print(Completion.scripts[call[shell]] ?? "")
    }
}
