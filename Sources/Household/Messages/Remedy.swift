/// The way out of what a message reports. A terminal names a flag or a command for it, and a page shows a control.
package indirect enum Remedy: Hashable, Sendable {
    /// Something that the user can say about an import or an export.
    package struct Option: Hashable, Sendable {
        /// Without dashes.
        package let name: String
        package let label: Message
        /// The only values allowed. Empty if any is.
        package let values: [String]

        package init(_ name: String, label: Message, values: [String] = []) {
            self.name = name
            self.label = label
            self.values = values
        }
    }

    /// Settle what a file leaves open.
    case choose(Option)
    /// Correct what was taken for granted.
    case correct(Option)
    /// See the records of the list with this name.
    case lookUp(list: String)
    /// See what is wrong with the store.
    case check
    /// Take back the step that is in the way, if one is known, or undo again to pass over the refused one.
    case undo(inTheWay: Int64?, passingOver: Int64?)
    /// Put a backup in the store's place.
    case restore
    /// Overwrite the file that is there.
    case replace
    /// Use a picture as a photo, and not as a file to import.
    case addPhoto
    /// Say that an amount comes from a program.
    case sendNumber
    /// Make routines of the workouts that recur.
    case makeRoutines
    /// Create a vault, or join one.
    case setUpSync
    /// Fill a vault again that has lost files.
    case resend
    /// Give the name and the password of a service.
    case logInAgain
    /// Say that an address may be plain HTTP.
    case allowPlainHTTP

    /// The option that settles or corrects it, if that is the way out.
    package var option: Option? {
        switch self {
        case .choose(let option), .correct(let option): option
        default: nil
        }
    }
}
