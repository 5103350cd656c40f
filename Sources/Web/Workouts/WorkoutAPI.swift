import HTTP
import Household
import Workouts

extension WebRoute {
    static let workoutAPI = entryAPI + exerciseAPI + routineAPI

    private static let entryFields: Set = ["exercise", "date", "reps", "weight", "seconds", "note"]
    private static let stepFields: Set = ["exercise", "seconds", "reps", "weight", "rest"]

    private static let entryAPI: [WebRoute] = [
        get("/api/v1/workouts") { visit in
            let (items, next) = try visit.workouts().listings(
                after: visit.request.query["after"], limit: visit.pageLength())
            return try Response(items: items, next: next)
        },
        get("/api/v1/workouts/report") { try Response(encoding: $0.workouts().report(through: $0.day())) },
        intent("POST", "/workouts", fields: entryFields.union(["id"]), status: 201) { visit, intent in
            try visit.workouts().listing(of: visit.workouts().log(intent.texts(), id: intent.newID()))
        },
        intent("PATCH", "/workouts/{id}", fields: entryFields.union(["isTyping"])) { visit, intent in
            try visit.workouts().listing(
                of: visit.workouts().edit(visit.id(), intent.texts(), isTyping: intent.isTyping()))
        },
        intent("DELETE", "/workouts/{id}") { visit, _ in
            try visit.workouts().listing(of: visit.workouts().delete(visit.id()))
        },
        intent("DELETE", "/workouts/days/{day}") { visit, _ in
            [
                "count": try visit.workouts().delete(
                    day: Day(typed: visit.request.parameters["day"] ?? "", in: visit.context))
            ]
        },
        intent("PATCH", "/workout-setup", fields: ["weightUnit", "firstWeekday"]) { visit, intent in
            let model = try visit.workouts()
            if let unit = try intent.text("weightUnit") { try model.setWeightUnit(WeightUnit(typed: unit, as: "unit")) }
            if let weekday = try intent.text("firstWeekday")?.asNumber(in: 0...6, of: "A weekday") {
                try model.setFirstWeekday(weekday)
            }
            return try ["weightUnit": model.weightUnit().rawValue, "firstWeekday": String(model.firstWeekday())]
        },
    ]

    private static let exerciseAPI: [WebRoute] = [
        get("/api/v1/exercises") { try Response(items: $0.workouts().exercises()) },
        intent("POST", "/exercises", fields: ["name", "cue", "id"], status: 201) { visit, intent in
            let model = try visit.workouts()
            let exercise = try model.addExercise(intent.required("name"), id: intent.newID())
            guard let cue = try intent.text("cue"), !cue.isBlank else { return exercise }
            return try model.editExercise(exercise.id) { $0.cue = cue }
        },
        intent("PATCH", "/exercises/{id}", fields: ["name", "cue", "rating", "isTyping"]) { visit, intent in
            try visit.workouts().editExercise(visit.id(), isTyping: intent.isTyping()) { exercise in
                try intent.update(&exercise.name, from: "name")
                try intent.update(&exercise.cue, from: "cue")
                if let rating = try intent.text("rating") {
                    exercise.rating = try rating.asNumber(in: 0...5, of: "A rating") ?? 0
                }
            }
        },
        intent("POST", "/exercises/{id}/move", fields: ["before", "after"]) { visit, intent in
            try visit.workouts().moveExercise(visit.id(), to: intent.placement())
            return try visit.workouts().exercise(visit.id())
        },
        intent("DELETE", "/exercises/{id}") { visit, _ in
            let exercise = try visit.workouts().exercise(visit.id())
            try visit.workouts().deleteExercise(exercise.id)
            return exercise
        },
    ]

    private static let routineAPI: [WebRoute] = [
        get("/api/v1/routines") { try Response(items: $0.workouts().routines()) },
        intent("POST", "/routines", fields: ["name", "id"], status: 201) {
            try $0.workouts().createRoutine($1.required("name"), id: $1.newID())
        },
        intent("PATCH", "/routines/{id}", fields: ["name", "rounds"]) {
            try $0.workouts().editRoutine($0.id(), name: $1.text("name"), rounds: $1.text("rounds"))
        },
        intent("DELETE", "/routines/{id}") { visit, _ in
            let routine = try visit.workouts().routine(visit.id())
            try visit.workouts().deleteRoutine(routine.id)
            return routine
        },
        intent("POST", "/routines/{id}/steps", fields: stepFields, status: 201) {
            try $0.workouts().addStep($1.texts(), to: $0.id())
        },
        intent("PATCH", "/routines/{id}/steps/{step}", fields: stepFields.union(["isTyping"])) {
            try $0.workouts().editStep($0.id("step"), of: $0.id(), $1.texts())
        },
        intent("POST", "/routines/{id}/steps/{step}/move", fields: ["before", "after"]) {
            try $0.workouts().moveStep($0.id("step"), of: $0.id(), to: $1.placement())
        },
        intent("DELETE", "/routines/{id}/steps/{step}") { visit, _ in
            try visit.workouts().removeStep(visit.id("step"), of: visit.id())
        },
    ]
}
