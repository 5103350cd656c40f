import Household

extension Wording {
    /// A remedy is a flag or a command.
    static let terminal = Wording(option: { "--\($0.name)" }, advice: advice)

    private static func advice(for remedy: Remedy) -> Message? {
        switch remedy {
        case .choose(let option) where option.values.isEmpty: return "Say which with \(option)."
        case .choose(let option): return "Say which with \(option) \(option.values.joined(separator: "|"))."
        case .correct(let option): return "\(option) changes that."
        case .lookUp(let list):
            let command = Program.sections.lazy.compactMap { $0.shownBy()[list] }.first
            return command.map { "`keepsake \($0)` shows them all." }
        case .check: return "`keepsake check` shows them."
        case .undo(let step, _): return step.map { "`keepsake undo --step \($0)` takes back the one in the way." }
        case .restore: return "Put it back with `keepsake restore FILE`."
        case .replace: return "--force replaces it."
        case .addPhoto: return "`keepsake card add-photo` does that."
        case .sendNumber: return "A script gives --json."
        case .makeRoutines: return "`keepsake workout suggestions` shows how."
        case .setUpSync: return "`keepsake sync create PLACE` or `keepsake sync join` does that."
        case .resend: return "`keepsake sync resend` does that."
        case .logInAgain:
            return """
                KEEPSAKE_USER and KEEPSAKE_PASSWORD give them, also in place of an invitation's. Once this computer \
                syncs, `keepsake sync move PLACE` changes its login.
                """
        case .allowPlainHTTP: return "--plain-http allows it."
        }
    }
}
