import Foundation
import Household
import KeepsakeStore

extension FieldType<Exercise.ID> {
    /// A name that is new makes an exercise.
    static let exercise = FieldType(
        .line,
        parse: { text, _, typed in
            let model = WorkoutsModel(typed.store)
            guard let id = UUID(uuidString: text) else { return try model.addExercise(text).id }
            return try model.exercise(id).id
        }, text: { id, store in WorkoutsModel(store).name(ofExercise: id) })
}

extension FieldType<Int?> {
    static let reps = FieldType(
        .whole, isOptional: true, parse: { text, _, _ in try text.asReps() },
        text: { reps, _ in reps?.description ?? "" }, accept: { reps in try reps?.description.asReps() })

    static let duration = FieldType(
        .line, isOptional: true, parse: { text, _, _ in try text.asSeconds() },
        text: { seconds, _ in seconds?.asClock ?? "" },
        accept: { seconds in seconds == 0 ? nil : try seconds?.description.asSeconds() })
}

extension FieldType<Int> {
    static let work = time(whenBlank: Routine.Step().seconds, atLeast: 1)
    static let rest = time(whenBlank: 0, atLeast: 0)

    static let rounds = FieldType(
        .whole, parse: { text, _, _ in try text.asNumber(in: WorkoutPlan.roundRange, of: "Rounds") ?? 1 },
        text: { rounds, _ in String(rounds) })
    static let rating = FieldType(
        .whole, parse: { text, _, _ in try text.asNumber(in: 0...5, of: "A rating") ?? 0 },
        text: { rating, _ in String(rating) },
        accept: { rating in
            guard (0...5).contains(rating) else { throw Refusal(.invalid, "A rating is 1 to 5, or 0 to clear it.") }
            return rating
        })

    private static func time(whenBlank usual: Int, atLeast least: Int) -> FieldType {
        FieldType(
            .line, parse: { text, _, _ in try text.asSeconds() ?? usual }, text: { seconds, _ in seconds.asClock },
            accept: { seconds in max(try String(seconds).asSeconds() ?? usual, least) })
    }
}

extension FieldType<Double?> {
    /// It is typed and shown in the user's unit.
    static let weight = FieldType(
        .decimal, isOptional: true,
        parse: { text, _, typed in try WorkoutsModel(typed.store).weightUnit().kilograms(typed: text) },
        text: { kilograms, store in
            guard let kilograms else { return "" }
            return try WorkoutsModel(store).weightUnit().text(ofKilograms: kilograms, in: store.context.locale)
        },
        accept: { kilograms in
            guard let kilograms, kilograms != 0 else { return nil }
            guard abs(kilograms) <= WeightUnit.limit else {
                throw Refusal(.invalid, "A weight is at most \(Int(WeightUnit.limit).grouped) kg.")
            }
            return kilograms
        })
}

extension String {
    /// Nil if it is blank or zero.
    package func asReps() throws -> Int? {
        let reps = try asNumber(in: 0...100_000, of: "Reps")
        return reps == 0 ? nil : reps
    }
}

extension [String: String] {
    /// These texts for a new record, in which a missing exercise is refused as a blank one is.
    var needingExercise: Self { merging(["exercise": ""]) { typed, _ in typed } }
}
