import Foundation
import KeepsakeStore

/// Something to do in a workout. History and routines refer to it by id, so it can be renamed freely.
public struct Exercise: Codable, Identifiable, Hashable, Sendable {
    /// The exercise's id, which never changes.
    public internal(set) var id = UUID()
    /// Its name, which no other exercise has.
    public var name = ""
    /// A line on form.
    public var cue = ""
    /// From 1 to 5, or 0 if it is not rated.
    public var rating = 0

    /// The four that every store has, in the order of the built-in routine.
    public static let builtIn = [
        ("Squat", "Sit back with your chest up and your heels down, then stand tall."),
        ("Step Up", "Plant the whole foot on the step, and drive up through its heel."),
        ("Burpee", "Hands down, feet back to a straight plank, feet in, and jump."),
        ("Sun Salute", "Breathe in as you reach and lift, and out as you fold."),
    ].map { Exercise(id: UUID(digestOf: Data("exercise \($0)".utf8)), name: $0, cue: $1) }

    /// The name that a built-in exercise had at first.
    package var builtInName: String? { Self.builtIn.first { $0.id == id }?.name }
}
