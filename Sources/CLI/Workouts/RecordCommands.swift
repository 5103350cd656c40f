import Household
import KeepsakeStore
import Workouts

/// Whole workouts.
extension Command {
    static let workoutRecords = [workouts, record, suggestions]

    private static let id = Argument(
        name: "ID", help: "The workout's id, or enough of its start to tell it from others")
    private static let fields = Workout.fields.parameters
    private static let delete = Option(name: "--delete", help: "Delete it with its sets instead")
    private static let update = Option(name: "--update-routine", help: "Make its routine follow it")
    private static let saveAs = Option(name: "--save-as", value: "N", help: "Make a routine of it, with this name")

    private static let workouts = Command(
        "workout history", "Show the workouts, the newest first", examples: ["workout history"]
    ) { call in
        let model = try call.workouts()
        let unit = try model.weightUnit()
        let terminal = call.terminal
        _ = try call.showPages(as: \.self) {
            try model.workoutListings(after: $0, limit: 200)
        } or: { listing in
            let workout = listing.logged.workout
            let totals = listing.logged.totals(volume: listing.volume, in: unit, call.context.locale)
            terminal.print(
                """
                \(terminal.text(workout.id.short, .faint))  \(workout.day)  \
                \(terminal.text(workout.title.description, .bold))  \(terminal.text(totals.description))
                """)
        }
    }

    private static let record = Command(
        "workout record", "Show, change or delete a workout, or make a routine of it", arguments: [id],
        options: fields.options() + [update, saveAs, delete],
        examples: ["workout record 3f2a", "workout record 3f2a --name Push --save-as Push"]
    ) { call in
        let model = try call.workouts()
        let id = try model.workoutID(startingWith: call[id])
        guard !call.has(delete) else {
            let deleted = try model.deleteWorkout(id)
            return try call.show(model.listing(of: deleted), or: "Deleted the workout of \(deleted.workout.day)")
        }
        let texts = call.texts(of: fields)
        let routine = try call.asOneStep {
            if !texts.isEmpty { _ = try model.editWorkout(id, typed: texts) }
            let updated = call.has(update) ? try model.updateRoutine(after: id) : nil
            return try call[saveAs].map { try model.createRoutine(from: id, named: $0) } ?? updated
        }
        guard let routine else { return try call.show(model.summary(of: id)) }
        try call.show(routine, or: "Saved the routine \(routine.name.quoted)")
    }

    private static let suggestions = Command(
        "workout suggestions", "Show the workouts that recur and have no routine", examples: ["workout suggestions"]
    ) { call in
        let suggestions = try call.workouts().routineSuggestions()
        let terminal = call.terminal
        try call.show(suggestions) {
            for one in suggestions {
                let exercises = terminal.text(one.exercises.joined(separator: ", "))
                terminal.print(
                    """
                    \(terminal.text(one.workoutID.short, .faint))  \(terminal.text(one.name, .bold))  \
                    \(one.count.counting("time")): \(exercises)
                    """)
            }
            terminal.note(
                suggestions.isEmpty
                    ? "No workout recurs that has no routine."
                    : "Make a routine of one with `keepsake workout record ID --save-as NAME`.")
        }
    }
}

extension Call {
    /// - Parameter summary: Nil for a workout that was dropped.
    func show(_ summary: WorkoutSummary?) throws {
        let model = try workouts()
        let unit = try model.weightUnit()
        try show(SummaryListing(summary, in: model)) {
            guard let summary else { return terminal.print("No set was done, so no workout is kept.") }
            let workout = summary.logged.workout
            let totals = summary.logged.totals(volume: summary.volume, in: unit, context.locale)
            terminal.print("\(terminal.text(workout.title.description, .bold))  \(workout.day)  (\(workout.id.short))")
            terminal.print(terminal.text(totals.description))
            if !workout.note.isEmpty { terminal.print(terminal.text(workout.note, .faint)) }
            for set in summary.logged.sets {
                let name = summary.exercises.name(of: set.exerciseID)
                let words = [
                    name, set.figuresWithPace(in: unit, context.locale),
                    set.marks(in: context.locale)?.description, set.note,
                ]
                terminal.print("  \(terminal.text(set.id.short, .faint))  \(terminal.text(words.sentence() ?? ""))")
            }
            for best in summary.newBests {
                terminal.print(terminal.text("New best: \(best.exercise.name), \(best.text(in: unit, context.locale))"))
            }
            guard let update = summary.routineUpdate else { return }
            let changes = terminal.text(update.descriptions.joined(separator: " "))
            terminal.note("`keepsake workout record \(workout.id.short) --update-routine` would do this: \(changes)")
        }
    }
}
