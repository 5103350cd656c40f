import Foundation
import Household
import KeepsakeStore

/// Something to do in a workout. History and routines refer to it by id, so it can be renamed freely.
public struct Exercise: Codable, Identifiable, Hashable, Sendable {
    /// The exercise's id, which never changes.
    public internal(set) var id = UUID()
    /// Its name, which no other exercise has.
    public var name = ""
    /// A line on form.
    public var cue = ""
    /// From 1 to 5, or 0 if it is not rated. Each person has their own.
    public var rating = 0

    /// The four that every store has, in the order of the built-in routine.
    public static let builtIn = [
        ("Squat", "Sit back with your chest up and your heels down, then stand tall."),
        ("Step Up", "Plant the whole foot on the step, and drive up through its heel."),
        ("Burpee", "Hands down, feet back to a straight plank, feet in, and jump."),
        ("Sun Salute", "Breathe in as you reach and lift, and out as you fold."),
    ].map { name, cue in Exercise(id: UUID(digestOf: Data("exercise \(name)".utf8)), name: name, cue: cue) }

    /// The name that a built-in exercise had at first.
    package var builtInName: String? { Self.builtIn(id)?.name }

    static var unknownName: String { ("Unknown exercise" as Message).description }

    static func builtIn(_ id: ID) -> Exercise? { builtIn.first { $0.id == id } }
}

extension Exercise {
    /// An exercise that is in no store, as for a preview.
    public init(_ name: String, cue: String = "") { self.init(id: UUID(), name: name, cue: cue) }

    package static let fields = Fields(of: Exercise(), fields(of:))

    private static func fields(of key: CodingKeys) -> [Field<Exercise, Exercise>] {
        switch key {
        case .id: []
        case .name:
            [
                Field(
                    "name", \.name, as: .name(limit: WorkoutsModel.nameLimit), label: "Name",
                    help: "The exercise's name")
            ]
        case .cue:
            [Field("cue", \.cue, as: .verbatim(.line) { try $0.asNote() }, label: "Form", help: "A line on form")]
        case .rating: [Field("rating", \.rating, as: .rating, label: "Rating", help: "1 to 5, or 0 to clear it")]
        }
    }
}
