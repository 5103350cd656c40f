import Household
import KeepsakeStore
import Workouts

extension CommandSection {
    static let workouts = CommandSection(
        commands: Command.workout,
        shownBy: [
            WorkoutStorage.routines.name: "workout routines", WorkoutStorage.entries.name: "workout list",
            WorkoutStorage.workouts.name: "workout history", WorkoutStorage.exercises.name: "workout ratings",
        ])
}

extension Command {
    fileprivate static let workout =
        workoutTable + [log, list, edit, remove, removeDay] + workoutRecords + workoutProgress + [rate, ratings]
        + workoutSetup

    private static let id = Argument(name: "ID", help: "The entry's id, or enough of its start to tell it from others")
    private static let day = Argument(name: "DAY", help: "YYYY-MM-DD, today or yesterday")
    private static let rating = Argument(name: "N", help: "1 to 5, or 0 to clear it")
    private static let workoutID = Option(
        name: "--workout", value: "ID", help: "The workout to add it to, whose day it then has")
    private static let fields = WorkoutEntry.fields.parameters

    private static let log = Command(
        "workout log", "Log an exercise or a set", arguments: [.exercise],
        options: fields.options(except: [.exercise]) + [workoutID],
        examples: [
            "workout log Squat", #"workout log "Bench Press" --reps 8 --weight 60kg --date yesterday"#,
            "workout log Running --distance 5km --seconds 26:30",
        ]
    ) { call in
        var texts = call.texts(of: fields)
        texts["exercise"] = call[Argument.exercise]
        try change("Logged", call) { model in
            try model.log(typed: texts, in: call[workoutID].map(model.workoutID(startingWith:)))
        }
    }

    private static let list = Command(
        "workout list", "Show what was done, the newest day first", examples: ["workout list"]
    ) { call in
        let model = try call.workouts()
        let terminal = call.terminal
        var day: Day?
        let count = try call.showPages(as: \.self) {
            try model.listings(after: $0, limit: 5000)
        } or: { listing in
            let entry = listing.entry
            if exchange(&day, with: entry.day) != entry.day {
                terminal.print(terminal.text(entry.day.description, .bold))
            }
            let words =
                [listing.exercise, listing.summary, listing.pace, entry.marks(in: call.context.locale)?.description]
                .sentence() ?? ""
            terminal.print("  \(terminal.text(entry.id.short, .faint))  \(terminal.text(words))")
        }
        if count == 0, !call.has(.json) {
            terminal.note("No workouts yet. Log one with `keepsake workout log EXERCISE`.")
        }
    }

    private static let edit = Command(
        "workout edit", "Change an entry", arguments: [id],
        options: fields.options(),
        examples: ["workout edit 3f2a --reps 10"]
    ) { call in
        let texts = call.texts(of: fields)
        guard !texts.isEmpty else { throw call.usageError("Give a field to change, such as --reps.") }
        try change("Saved", call) { model in try model.edit(model.entryID(startingWith: call[id]), typed: texts) }
    }

    private static let remove = Command("workout rm", "Delete an entry", arguments: [id], examples: ["workout rm 3f2a"])
    { call in
        try change("Deleted", call) { model in try model.delete(model.entryID(startingWith: call[id])) }
    }

    private static let removeDay = Command(
        "workout rm-day", "Delete a day's entries", arguments: [day], examples: ["workout rm-day yesterday"]
    ) { call in
        let count = try call.workouts().delete(day: Day(typed: call[day], in: call.context))
        try call.show(["count": count], or: "Deleted \(count.counting("entry", plural: "entries"))")
    }

    private static let rate = Command(
        "workout rate", "Rate an exercise", arguments: [.exercise, rating], examples: ["workout rate Burpee 4"]
    ) { call in
        let model = try call.workouts()
        let rating = try call[rating].asNumber(in: 0...5, of: "A rating")
        let exercise = try model.editExercise(model.exercise(named: call[Argument.exercise]).id) {
            $0.rating = rating ?? 0
        }
        try call.show(ExerciseListing(exercise), or: stars(of: exercise))
    }

    private static let ratings = Command(
        "workout ratings", "Show the exercises with their ratings", examples: ["workout ratings"]
    ) { call in
        let exercises = try call.workouts().exercises()
        guard !call.has(.json) else {
            return try call.show(Dictionary(exercises.map { ($0.name, $0.rating) }) { $1 }, or: "")
        }
        for exercise in exercises { call.terminal.print(call.terminal.text(stars(of: exercise))) }
    }

    private static func stars(of exercise: Exercise) -> String {
        (1...5).map { $0 <= exercise.rating ? "★" : "☆" }.joined() + "  " + exercise.name
    }

    private static func change(_ verb: String, _ call: Call, action: (WorkoutsModel) throws -> WorkoutEntry) throws {
        let model = try call.workouts()
        let listing = try model.listing(of: action(model))
        let words = [listing.exercise.quoted.description, listing.summary, listing.pace, listing.entry.day.description]
        try call.show(listing, or: "\(verb) \(words.sentence(separator: ", ") ?? "") (\(listing.entry.id.short))")
    }
}

extension Argument {
    static let exercise = Argument(name: "EXERCISE", help: "The exercise's name")
}

extension Call {
    func workouts() throws -> WorkoutsModel { try app() }
}
