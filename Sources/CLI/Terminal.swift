import Foundation
import Household
import KeepsakeStore

/// Results go to standard output, and messages to standard error.
final class Terminal {
    enum Style: Int {
        case bold = 1
        case faint = 2
        case red = 31
        case green = 32
    }

    private let usesColor: Bool
    private var pending = Data()
    private var failure: (any Error)?

    init(environment: [String: String]) {
        usesColor =
            isatty(STDOUT_FILENO) == 1 && environment["NO_COLOR", default: ""].isEmpty && environment["TERM"] != "dumb"
    }

    deinit { flush() }

    func print(_ line: String) { write(Array(line.utf8) + [0x0A]) }

    func write(_ bytes: [UInt8]) {
        pending += bytes
        if pending.count > 1 << 16 { flush() }
    }

    /// A message about what went wrong.
    func warn(_ message: String) { note("keepsake: \(message)") }

    func note(_ message: String) {
        flush()
        try? FileHandle.standardError.write(contentsOf: Data("\(message.withoutControlCharacters)\n".utf8))
    }

    /// Users' text, which can never steer the terminal.
    func text(_ text: String, _ style: Style? = nil) -> String {
        guard usesColor, let style else { return text.withoutControlCharacters }
        return "\u{1B}[\(style.rawValue)m\(text.withoutControlCharacters)\u{1B}[0m"
    }

    func flush() {
        do {
            try FileHandle.standardOutput.write(contentsOf: exchange(&pending, with: Data()))
        } catch {
            failure = error
        }
    }

    /// Throws if some of the output did not arrive.
    func finish() throws {
        flush()
        if failure != nil {
            throw StoreError(.inputOutput, "The command was carried out, but its output could not be written.")
        }
    }
}
