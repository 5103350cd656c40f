import Foundation
import HTTP
import Household
import KeepsakeApps
import Workouts

extension Endpoint {
    static let workouts = entries + exercises + routines

    private static let entryFields = WorkoutEntry.fields.parameters
    private static let exerciseFields = Exercise.fields.parameters
    private static let routineFields = Routine.fields.parameters
    private static let stepFields = Routine.Step.fields.parameters

    private static let entries: [Endpoint] = [
        read("/workouts", "Entries, the newest day first", query: paging) { visit in
            let (items, next) = try visit.workouts().listings(
                after: visit.request.query["after"], limit: visit.pageLength())
            return ItemPage(items: items, next: next)
        },
        read("/workouts/report", "The week and the streaks", query: ["day"]) { visit in
            try visit.workouts().report(through: visit.day())
        },
        intent("POST", "/workouts", "Log an exercise or a set", fields: entryFields + [.newID], status: 201) {
            visit, intent in
            let model = try visit.workouts()
            return try model.listing(of: model.log(typed: intent.texts(for: entryFields), id: intent.newID()))
        },
        intent("PATCH", "/workouts/{id}", "Change an entry", fields: entryFields + [.isTyping]) { visit, intent in
            let model = try visit.workouts()
            let entry = try model.edit(visit.id(), typed: intent.texts(for: entryFields), isTyping: intent.isTyping())
            return try model.listing(of: entry)
        },
        intent("DELETE", "/workouts/{id}", "Delete an entry") { visit, _ in
            let model = try visit.workouts()
            return try model.listing(of: model.delete(visit.id()))
        },
        intent("DELETE", "/workouts/days/{day}", "Delete a day") { visit, _ in
            let day = try Day(typed: visit.request.parameters["day"] ?? "", in: visit.context)
            return try CountListing(count: visit.workouts().delete(day: day))
        },
        intent("PATCH", "/workout-setup", "Set the unit or the first weekday", fields: [.weightUnit, .firstWeekday]) {
            visit, intent in
            let model = try visit.workouts()
            if let unit = try intent.text("weightUnit") { try model.setWeightUnit(WeightUnit(typed: unit, as: "unit")) }
            if let weekday = try intent.text("firstWeekday")?.asNumber(in: 0...6, of: "A weekday") {
                try model.setFirstWeekday(weekday)
            }
            return try ["weightUnit": model.weightUnit().rawValue, "firstWeekday": String(model.firstWeekday())]
        },
    ]

    private static let exercises: [Endpoint] = [
        read("/exercises", "Exercises with their ratings") { visit in try ItemPage(items: visit.workouts().exercises())
        },
        intent("POST", "/exercises", "Add an exercise", fields: exerciseFields + [.newID], status: 201) {
            visit, intent in
            let exercise = try visit.workouts().addExercise(intent.required("name"), id: intent.newID())
            // It may have been there already, and then a blank control must not clear what it has.
            let texts = try intent.texts(for: exerciseFields.except("name")).filter { !$0.value.isBlank }
            return texts.isEmpty ? exercise : try visit.editExercise(exercise.id, typed: texts)
        },
        intent("PATCH", "/exercises/{id}", "Rename or rate an exercise", fields: exerciseFields + [.isTyping]) {
            visit, intent in
            try visit.editExercise(visit.id(), typed: intent.texts(for: exerciseFields), isTyping: intent.isTyping())
        },
        intent("POST", "/exercises/{id}/move", "Move an exercise", fields: Parameter.placement) { visit, intent in
            let model = try visit.workouts()
            try model.moveExercise(visit.id(), to: intent.placement())
            return try model.exercise(visit.id())
        },
        intent("DELETE", "/exercises/{id}", "Delete an exercise") { visit, _ in
            let model = try visit.workouts()
            let exercise = try model.exercise(visit.id())
            try model.deleteExercise(exercise.id)
            return exercise
        },
    ]

    private static let routines: [Endpoint] = [
        read("/routines", "Routines with their steps") { visit in try ItemPage(items: visit.workouts().routines()) },
        intent("POST", "/routines", "Create a routine", fields: [routineFields["name"], .newID], status: 201) {
            visit, intent in
            try visit.workouts().createRoutine(intent.required("name"), id: intent.newID())
        },
        intent("PATCH", "/routines/{id}", "Change a routine", fields: routineFields) { visit, intent in
            try visit.workouts().editRoutine(visit.id(), typed: intent.texts(for: routineFields))
        },
        intent("DELETE", "/routines/{id}", "Delete a routine") { visit, _ in
            let model = try visit.workouts()
            let routine = try model.routine(visit.id())
            try model.deleteRoutine(routine.id)
            return routine
        },
        intent("POST", "/routines/{id}/steps", "Add a step", fields: stepFields, status: 201) { visit, intent in
            try visit.workouts().addStep(typed: intent.texts(for: stepFields), to: visit.id())
        },
        intent("PATCH", "/routines/{id}/steps/{step}", "Change a step", fields: stepFields + [.isTyping]) {
            visit, intent in
            try visit.workouts().editStep(visit.id("step"), of: visit.id(), typed: intent.texts(for: stepFields))
        },
        intent("POST", "/routines/{id}/steps/{step}/move", "Move a step", fields: Parameter.placement) {
            visit, intent in
            try visit.workouts().moveStep(visit.id("step"), of: visit.id(), to: intent.placement())
        },
        intent("DELETE", "/routines/{id}/steps/{step}", "Remove a step") { visit, _ in
            try visit.workouts().removeStep(visit.id("step"), of: visit.id())
        },
    ]
}

extension Parameter {
    static let weightUnit = Parameter(
        "weightUnit", .choice(WeightUnit.choices), label: "Weights", help: "The unit of weights")
    static let firstWeekday = Parameter("firstWeekday", .whole, label: "Week starts on", help: "From 0 for Monday")
}

extension Visit {
    fileprivate func editExercise(
        _ id: Exercise.ID, typed texts: [String: String], isTyping: Bool = false
    ) throws -> Exercise {
        try workouts().editExercise(id, isTyping: isTyping) { exercise in
            try Exercise.fields.parse(texts, into: &exercise, for: household().store)
        }
    }
}
