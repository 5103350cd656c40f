import Foundation
import HTTP
import Household
import KeepsakeApps
import KeepsakeStore
import Workouts

extension Endpoint {
    static let workouts = entries + workoutRecords + exercises + routines + bodyWeights

    private static let entryFields = WorkoutEntry.fields.parameters
    private static let workout = Parameter("workout", .id, help: "The workout to add it to, whose day it then has")
    private static let setupFields: [Parameter] = [.weightUnit, .firstWeekday, .weeklyGoal]

    private static let entries: [Endpoint] = [
        read("/workouts", "Entries, the newest day first", query: paging) { visit in
            let (items, next) = try visit.workouts().listings(
                after: visit.request.query["after"], limit: visit.pageLength())
            return ItemPage(items: items, next: next)
        },
        read("/workouts/report", "The week and the streaks", query: ["day"]) { visit in
            try visit.workouts().report(through: visit.day())
        },
        intent("POST", "/workouts", "Log an exercise or a set", fields: entryFields + [workout, .newID], status: 201) {
            visit, intent in
            let model = try visit.workouts()
            let entry = try model.log(
                typed: intent.texts(for: entryFields), id: intent.newID(), in: intent.optional(workout.key))
            return try model.listing(of: entry)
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
            try CountListing(count: visit.workouts().delete(day: visit.dayInPath()))
        },
        intent("PATCH", "/workout-setup", "Set the unit, the first weekday or the weekly goal", fields: setupFields) {
            visit, intent in
            let model = try visit.workouts()
            if let unit = try intent.text("weightUnit") { try model.setWeightUnit(WeightUnit(typed: unit, as: "unit")) }
            if let weekday = try intent.text("firstWeekday")?.asNumber(in: 0...6, of: "A weekday") {
                try model.setFirstWeekday(weekday)
            }
            if let goal = try intent.text("weeklyGoal")?.asNumber(in: WorkoutsModel.goalRange, of: "A weekly goal") {
                try model.setWeeklyGoal(goal)
            }
            return try [
                "weightUnit": model.weightUnit().rawValue, "firstWeekday": String(model.firstWeekday()),
                "weeklyGoal": String(model.weeklyGoal()),
            ]
        },
        read("/workouts/distances", "Each week's distances, the oldest first", query: ["day", "weeks"]) { visit in
            let weeks = try visit.number("weeks", in: 1...1000) ?? 12
            return try ItemPage(
                items: visit.workouts().distances(weeks: weeks, through: visit.day() ?? visit.context.today))
        },
        read("/workouts/plates", "The plates for a bar", query: ["weight", "bar"]) { visit in
            let query = visit.request.query
            return try visit.workouts().plates(typed: query["weight"] ?? "", bar: query["bar"]).plates
        },
    ]

    private static let bodyWeights: [Endpoint] = [
        read("/body-weights", "Body weights, the oldest first") { visit in
            try ItemPage(items: visit.workouts().bodyWeights().all().map(BodyWeightListing.init))
        },
        intent(
            "POST", "/body-weights", "Log a day's body weight", fields: [entryFields["weight"], entryFields["date"]],
            status: 201
        ) {
            visit, intent in
            try BodyWeightListing(
                visit.workouts().logBodyWeight(typed: intent.text("weight") ?? "", on: intent.text("date")))
        },
        intent("DELETE", "/body-weights/{day}", "Delete a day's body weight") { visit, _ in
            try BodyWeightListing(visit.workouts().deleteBodyWeight(on: visit.dayInPath()))
        },
    ]
}

extension Parameter {
    static let weightUnit = Parameter(
        "weightUnit", .choice(WeightUnit.choices), label: "Weights", help: "The unit of weights")
    static let firstWeekday = Parameter("firstWeekday", .whole, label: "Week starts on", help: "From 0 for Monday")
    static let weeklyGoal = Parameter("weeklyGoal", .whole, label: "Weekly goal", help: "Days of a week, from 1 to 7")
}

extension Visit {
    fileprivate func dayInPath() throws -> Day { try Day(typed: request.parameters["day"] ?? "", in: context) }
}
