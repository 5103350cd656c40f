import Foundation
import KeepsakeStore
import Overview

/// The `keepsake` program: every command, and what becomes of one's result.
enum Program {
    static let version = "0.1.0"

    static let commands: [Command] =
        Array(
            [
                [.serve, .demo], Command.todo, Command.todoLists, Command.expense, Command.workout, Command.card,
                Command.devices, storeCommands,
            ]
            .joined())

    private static let storeCommands: [Command] = [
        .importFile, .export, .search, .undo, .redo, .history, .backup, .restore, .check, .completions, .manual,
    ]

    static func run(_ words: [String], environment: [String: String]) -> ExitStatus {
        let terminal = Terminal(environment: environment)
        do {
            switch try Parser(commands: commands).parse(words) {
            case .help(let path):
                terminal.print(Help(commands: commands).text(for: path))
            case .version:
                terminal.print("keepsake \(version)")
            case .complete(let typed):
                for word in Completion(commands: commands).candidates(after: typed) { terminal.print(word) }
            case .run(let command, let input):
                let call = Call(input: input, environment: environment, terminal: terminal)
                do {
                    try command.run(call)
                } catch let error as StoreError {
                    throw try Backups(ofStoreAt: call.storeURL()).explaining(error)
                }
                try terminal.finish()
                return call.status
            }
            return .done
        } catch let error as UsageError {
            terminal.warn(error.message)
            terminal.note("Try `\((["keepsake"] + error.path).joined(separator: " ")) --help`.")
            return .usage
        } catch {
            terminal.warn(String(describing: error))
            return .failed
        }
    }
}

enum ExitStatus: Int32 {
    case done
    /// Refused or failed, with nothing changed.
    case failed
    case usage
    /// An import had to leave out entries that it could not read.
    case partial
}
