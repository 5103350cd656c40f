import Household

extension Wording {
    /// A remedy is a control, or the page that has it.
    static let page = Wording(option: { "“\($0.label)”" }, advice: pageAdvice)
    /// A remedy is a parameter or a route.
    static let api = Wording(option: { "“\($0.name)”" }, advice: apiAdvice)

    /// A store that needs it has no Settings to show, so the page too names the command.
    private static let restoreAdvice: Message = "Put it back with `keepsake restore FILE`."

    private static func pageAdvice(for remedy: Remedy) -> Message? {
        switch remedy {
        case .check: "The banner at the top of the page lists them."
        case .undo(let step, _): step.map { "Step \($0) can be undone in History." }
        case .restore: restoreAdvice
        case .addPhoto: "Open one in Cards, and choose Photo."
        case .makeRoutines: "Workouts offers them under Train."
        case .resend: "“Send everything again” under Settings, Sync does that."
        case .choose, .correct, .lookUp, .replace, .sendNumber, .setUpSync, .logInAgain, .allowPlainHTTP: nil
        }
    }

    private static func apiAdvice(for remedy: Remedy) -> Message? {
        switch remedy {
        case .choose(let option) where option.values.isEmpty: "Say which with the parameter \(option)."
        case .choose(let option): "Say which with the parameter \(option): \(option.values.joined(separator: ", "))."
        case .correct(let option): "The parameter \(option) changes that."
        case .check: "GET /api/v1/check shows them."
        case .undo(let step, _): step.map { "POST /api/v1/undo with the step \($0) takes back the one in the way." }
        case .restore: restoreAdvice
        case .addPhoto: "POST /api/v1/cards/ID/photos does that."
        case .sendNumber: "A program sends a JSON number."
        case .makeRoutines: "GET /api/v1/routines/suggestions lists them."
        case .setUpSync: "POST /api/v1/sync/create or /api/v1/sync/join does that."
        case .resend: "POST /api/v1/sync/resend does that."
        case .logInAgain: "POST /api/v1/sync/move changes a saved login."
        case .allowPlainHTTP: "The field “allowsPlainHTTP” allows it."
        case .lookUp, .replace: nil
        }
    }
}
