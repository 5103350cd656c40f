import Household

/// Turns a command line into a command and its input.
struct Parser {
    enum Outcome {
        case run(Command, Input)
        case help([String])
        case version
        /// A shell asks what may follow these words.
        case complete([String])
    }

    let commands: [Command]

    func parse(_ line: [String]) throws -> Outcome {
        if line.first == Completion.marker { return .complete(Array(line.dropFirst())) }
        var input = Input()
        var command: Command?
        var positionals: [String] = []
        var words = line[...]
        while let word = words.popFirst() {
            if word == "--" {
                positionals += exchange(&words, with: [])
            } else if word == "-h" || (word == "help" && command == nil) {
                input.values[Option.help.name] = ""
            } else if word.hasPrefix("--") || (word.count == 2 && word.first == "-" && word.last?.isLetter == true) {
                try read(word, from: &words, among: (command?.options ?? []) + Option.global, into: &input)
            } else if command == nil || !commands.words(after: input.path).isEmpty {
                let known = commands.words(after: input.path)
                guard known.contains(word) else { throw unknown("command", word, among: known, path: input.path) }
                input.path.append(word)
                command = commands.first { $0.path == input.path }
            } else {
                positionals.append(word)
            }
        }
        if input.values[Option.help.name] != nil { return .help(input.path) }
        if input.values[Option.version.name] != nil { return .version }
        guard let command else {
            let known = commands.words(after: input.path).joined(separator: ", ")
            throw UsageError(message: "Name a command: \(known).", path: input.path)
        }
        try complete(&input, of: command, with: positionals)
        return .run(command, input)
    }

    private func read(
        _ word: String, from words: inout ArraySlice<String>, among options: [Option], into input: inout Input
    ) throws {
        let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
        guard let option = options.first(where: { $0.name == parts[0] }) else {
            throw unknown("option", parts[0], among: options.map(\.name), path: input.path)
        }
        let wrong = { [path = input.path] in UsageError(message: "\(option.name) \($0 as String).", path: path) }
        guard let placeholder = option.value else {
            guard parts.count == 1 else { throw wrong("takes no value") }
            input.values[option.name] = ""
            return
        }
        // By bytes, since comparing text sorts its combining marks, which is slow for a long run of them.
        let nextIsOption = options.contains { words.first?.utf8.elementsEqual($0.name.utf8) == true }
        var given = parts.dropFirst().first
        if given == nil, !nextIsOption { given = words.popFirst() }
        guard let value = given else {
            throw wrong("needs a value: \(placeholder)")
        }
        guard input.values.updateValue(value, forKey: option.name) == nil else { throw wrong("is given twice") }
    }

    private func complete(_ input: inout Input, of command: Command, with positionals: [String]) throws {
        let wrong = { UsageError(message: $0, path: command.path) }
        if command.arguments.last?.isRepeated == true {
            input.repeated = Array(positionals.dropFirst(command.arguments.count - 1))
        } else if let extra = positionals.dropFirst(command.arguments.count).first {
            throw wrong("\(extra.quoted) is one word too many. Put text that has spaces in quotation marks.")
        }
        if let missing = command.arguments.dropFirst(positionals.count).first {
            throw wrong("\(missing.name) is missing.")
        }
        if let missing = command.options.first(where: { $0.isRequired && input.values[$0.name] == nil }) {
            throw wrong("\(missing.usage) is missing.")
        }
        for (argument, value) in zip(command.arguments, positionals) { input.values[argument.name] = value }
        let ofArguments = command.arguments.map { argument in (argument.name, argument.choices) }
        let ofOptions = command.options.filter { !$0.isCheckedByField }.map { option in (option.name, option.choices) }
        for (name, choices) in ofArguments + ofOptions where !choices.isEmpty {
            guard let value = input.values[name], !choices.contains(value) else { continue }
            throw wrong("\(name) cannot be \(value.quoted). Choose one of: \(choices.joined(separator: ", ")).")
        }
    }

    private func unknown(_ what: String, _ word: String, among known: [String], path: [String]) -> UsageError {
        let distances = word.count > 40 ? [] : known.map { (name: $0, distance: $0.difference(from: word).count) }
        let nearest = distances.filter { $0.distance <= 2 }.min { $0.distance < $1.distance }
        let hint = nearest.map { " Did you mean \($0.name)?" } ?? ""
        return UsageError(message: "There is no \(what) \(word.quoted).\(hint)", path: path)
    }
}
