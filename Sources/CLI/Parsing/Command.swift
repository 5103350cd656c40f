import Household

/// One command. Its parsing, its help and its completion all come from this declaration.
struct Command: Sendable {
    /// The words that name it, such as `todo add`.
    let path: [String]
    let summary: String
    let arguments: [Argument]
    let options: [Option]
    /// Without the program's name.
    let examples: [String]
    let run: @Sendable (Call) throws -> Void

    init(
        _ name: String, _ summary: String, arguments: [Argument] = [], options: [Option] = [], examples: [String],
        run: @escaping @Sendable (Call) throws -> Void
    ) {
        path = name.split(separator: " ").map(String.init)
        self.summary = summary
        self.arguments = arguments
        self.options = options
        self.examples = examples
        self.run = run
    }
}

/// A value that a command needs, known by its place.
struct Argument: Sendable {
    let name: String
    let help: String
    /// The only values allowed. Empty if any is.
    var choices: [String] = []
    /// Whether it takes all the words that are left, of which there must be one. Only the last argument can.
    var isRepeated = false
}

struct Option: Sendable {
    /// With its dashes.
    let name: String
    /// What help calls its value. Nil for a flag.
    var value: String?
    let help: String
    /// The only values allowed. Empty if any is.
    var choices: [String] = []
    var isRequired = false
    /// Whether other values are let through, for a field that "none" or blank text clears.
    var isCheckedByField = false

    static let store = Option(
        name: "--store", value: "FILE", help: "The store. Else $KEEPSAKE_STORE, else one in your data folder")
    static let person = Option(name: "--person", value: "P", help: "Who is acting. Else the first person")
    static let json = Option(name: "--json", help: "Print the result as JSON")
    static let force = Option(name: "--force", help: "Replace a file that is there")
    static let help = Option(name: "--help", help: "Explain the command")
    static let version = Option(name: "--version", help: "Print the version")

    /// Accepted before and after every command.
    static let global = [store, person, json, help, version]

    var usage: String { value.map { "\(name) \($0)" } ?? name }
}

extension Option {
    /// The option that sets a field.
    init(_ field: Parameter) {
        self.init(name: "--\(field.optionName)", value: field.key.prefix(1).uppercased(), help: field.help)
        if case .day = field.shape { value = "DAY" }
        guard case .choice(let choices) = field.shape else { return }
        self.choices = choices.map(\.value)
        isCheckedByField = field.isOptional
    }
}

extension [Parameter] {
    /// An option for each field, but for those that the command takes as its arguments.
    func options(except arguments: [Argument] = []) -> [Option] {
        let keys = arguments.map { $0.name.lowercased() }
        return filter { !keys.contains($0.key) }.map(Option.init)
    }

    /// The options of some of the fields.
    func options(_ keys: String...) -> [Option] { keys.map { Option(self[$0]) } }
}

/// An app's commands.
struct CommandSection: Sendable {
    let commands: [Command]
    /// By the name of a list, the command that shows its records.
    let shownBy: @Sendable () -> [String: String]

    /// The lists are not defined until their names are needed, which keeps a command's start short.
    init(commands: [Command], shownBy: @autoclosure @escaping @Sendable () -> [String: String] = [:]) {
        self.commands = commands
        self.shownBy = shownBy
    }
}

/// The values that a command line gives, by the name of their argument or option.
struct Input {
    var path: [String] = []
    var values: [String: String] = [:]
    /// Those of the argument that is repeated.
    var repeated: [String] = []
}

struct UsageError: Error {
    let message: String
    /// The command whose help would explain.
    let path: [String]
}

extension [Command] {
    /// The commands whose names start with these words.
    func under(_ path: [String]) -> [Command] { filter { $0.path.starts(with: path) } }

    /// The words that can follow these in a command's name.
    func words(after path: [String]) -> [String] {
        var seen: Set<String> = []
        return under(path).compactMap { $0.path.dropFirst(path.count).first }.filter { seen.insert($0).inserted }
    }
}
