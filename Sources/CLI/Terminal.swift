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
    private var showsProgress = false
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
        writeMessage(message.withoutControlCharacters + "\n")
    }

    /// The first of many lines, and how many more there are.
    func show(_ lines: [String], through print: (String) -> Void) {
        let shown = 20
        lines.prefix(shown).forEach(print)
        if lines.count > shown { print("And \((lines.count - shown).grouped) more.") }
    }

    /// Whether someone is there to answer.
    var isAttended: Bool { isatty(STDIN_FILENO) == 1 && isatty(STDERR_FILENO) == 1 }

    /// The same as ``ask(_:)``, without showing what is typed.
    func askForSecret(_ question: String) -> String? {
        guard isAttended else { return nil }
        flush()
        return getpass(question + " ").map { String(cString: $0) }
    }

    /// Nil if the answer is blank, or nobody is there to give one.
    func ask(_ question: String) -> String? {
        guard isAttended else { return nil }
        flush()
        writeMessage(question.withoutControlCharacters + " ")
        return readLine().flatMap { $0.isBlank ? nil : $0 }
    }

    /// For a QR code, which must have its own colours whatever the terminal's are.
    func noteInWhiteOnBlack(_ line: String) {
        flush()
        writeMessage(usesColor ? "\u{1B}[97;40m\(line)\u{1B}[0m\n" : line + "\n")
    }

    /// Users' text, which can never steer the terminal.
    func text(_ text: String, _ style: Style? = nil) -> String {
        guard usesColor, let style else { return text.withoutControlCharacters }
        return "\u{1B}[\(style.rawValue)m\(text.withoutControlCharacters)\u{1B}[0m"
    }

    /// Draws a bar on standard error, if someone is looking, until something else is written.
    func showProgress(_ share: Double) {
        guard isatty(STDERR_FILENO) == 1 else { return }
        let done = Int(share.clamped(to: 0...1) * 30)
        showsProgress = true
        writeMessage(
            "\r\(String(repeating: "█", count: done))\(String(repeating: "░", count: 30 - done)) \(Int(share * 100))%")
    }

    private func writeMessage(_ text: String) { try? FileHandle.standardError.write(contentsOf: Data(text.utf8)) }

    func flush() {
        if exchange(&showsProgress, with: false) { writeMessage("\r\(String(repeating: " ", count: 36))\r") }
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
