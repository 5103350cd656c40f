import Foundation
import Household
import KeepsakeStore

extension SearchHit.Kind {
    /// An exercise.
    public static let exercise = Self(rawValue: "exercise")
    /// A routine.
    public static let routine = Self(rawValue: "routine")
    /// An entry of the workout history.
    public static let workout = Self(rawValue: "workout")
}

extension WorkoutsModel: AppModule {
    package static let stored = [
        AppList(
            WorkoutStorage.exercises, title: \.name, isContainer: true,
            twins: Message(stringLiteral: WorkoutStorage.sharesName), foundersFields: ["rating"]),
        AppList(WorkoutStorage.routines, title: \.name),
        AppList(WorkoutStorage.entries, title: \.day.description),
        AppList(Rating.list, title: { _ in "" }),
        AppList(WorkoutStorage.setup),
    ]

    package static func repair(_ repair: Repair) throws { try repair.mendWorkouts() }

    /// Exercises and routines are few, and the built-in ones are in no index.
    package func search(_ text: String, limit: Int) throws -> [SearchHit] {
        let query = SearchText(query: text)
        guard !query.isEmpty else { return [] }
        let exercises = try storedExercises().map {
            SearchHit(.exercise, id: $0.id, title: $0.name, detail: "Exercise")
        }
        let routines = try routines().map { SearchHit(.routine, id: $0.id, title: $0.name, detail: "Routine") }
        let named = (exercises + routines).filter { query.isFound(in: SearchText(fields: [$0.title])) }
        let entries = try store.search(text, in: WorkoutStorage.entries, limit: limit).map { entry in
            SearchHit(
                .workout, id: entry.id, title: name(ofExercise: entry.exerciseID),
                detail: "\(entry.day.label(in: context)) · \(entry.note.quoted)", day: entry.day)
        }
        return named.prefix(limit) + entries
    }

    package func today() throws -> WorkoutReport { try report() }

    package func handOver(_ handover: Handover) throws {
        try handover.pass(WorkoutStorage.entries)
        try handOverRatings(handover)
    }

    package func addSampleData() throws {
        let deadlift = try addExercise("Deadlift")
        let routine = try createRoutine("Strength")
        var step = StepDraft(exerciseID: deadlift.id)
        step.reps = 5
        step.kilograms = try weightUnit().kilograms * 60
        step.rest = 90
        try addStep(step, to: routine.id)
        try setRounds(of: routine.id, to: 3)
        let exercises = Exercise.builtIn + [Exercise.builtIn[0], deadlift]
        for offset in -150...0 where offset > -6 || sampleChance(offset, 7) < 0.6 {
            for (number, exercise) in exercises.enumerated()
            where number == 0 || sampleChance(offset, 20 + number) < 0.6 {
                var draft = EntryDraft(exerciseID: exercise.id, day: context.today.adding(days: offset))
                if exercise == deadlift {
                    draft.reps = 5
                    draft.kilograms = try weightUnit().kilograms * Double(80 + offset / 30 * 5)
                } else {
                    draft.seconds = 30
                }
                try log(draft)
            }
        }
    }
}
