import Foundation
import HTTP
import Household
import KeepsakeApps
import Workouts

extension Endpoint {
    private static let routineFields = Routine.fields.parameters
    private static let stepFields = Routine.Step.fields.parameters
    private static let model = Parameter("workout", .id, help: "The workout whose exercises and sets it is to have")

    static let routines: [Endpoint] = [
        read("/routines", "Routines with their steps") { visit in try ItemPage(items: visit.workouts().routines()) },
        read("/routines/suggestions", "Workouts that recur and have no routine") { visit in
            try ItemPage(items: visit.workouts().routineSuggestions())
        },
        intent("POST", "/routines", "Create a routine", fields: [routineFields["name"], model, .newID], status: 201) {
            visit, intent in
            guard let workout: UUID = try intent.optional(model.key) else {
                return try visit.workouts().createRoutine(intent.required("name"), id: intent.newID())
            }
            return try visit.workouts().createRoutine(from: workout, named: intent.optional("name"), id: intent.newID())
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
