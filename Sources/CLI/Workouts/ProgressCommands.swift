import Foundation
import Household
import KeepsakeStore
import Workouts

extension Command {
    static let workoutProgress = [progress, bests, report, goal, weigh, weights, plates]

    private static let date = Option(name: "--date", value: "D", help: "YYYY-MM-DD, today or yesterday")
    private static let days = Argument(name: "DAYS", help: "From 1 to 7")
    private static let weight = Argument(name: "WEIGHT", help: "Such as 72.5, 72.5kg or 160lb")
    private static let bar = Option(name: "--bar", value: "W", help: "The bar's weight. Else 20 kg or 45 lb")

    private static let progress = Command(
        "workout progress", "Show an exercise's heaviest set, estimated maximum and volume for each day",
        arguments: [.exercise], examples: ["workout progress Squat"]
    ) { call in
        let model = try call.workouts()
        let unit = try model.weightUnit()
        let days = try model.progress(of: model.exercise(named: call[Argument.exercise]).id)
        try call.show(days.map(ProgressListing.init)) {
            for day in days {
                call.terminal.print(
                    "\(day.day)  \(call.terminal.text(day.text(in: unit, call.context.locale).description))")
            }
            if days.isEmpty { call.terminal.note("It has no sets yet, apart from any warm-ups.") }
        }
    }

    private static let bests = Command(
        "workout bests", "Show an exercise's heaviest set for each number of reps", arguments: [.exercise],
        examples: ["workout bests Squat"]
    ) { call in
        let model = try call.workouts()
        let bests = try model.bestsByReps(of: model.exercise(named: call[Argument.exercise]).id).map(model.listing(of:))
        try call.show(bests) {
            for best in bests { call.terminal.print("\(best.entry.day)  \(call.terminal.text(best.summary ?? ""))") }
        }
    }

    private static let report = Command(
        "workout report", "Show the week and the streaks", options: [date], examples: ["workout report"]
    ) { call in
        let model = try call.workouts()
        let report = try model.report(through: call[date].map { try Day(typed: $0, in: call.context) })
        let week = report.calendarWeek
        let terminal = call.terminal
        try call.show(report) {
            terminal.print(
                "Streak: \(report.streak.counting("day")). Longest: \(report.longestStreak.counting("day")).")
            terminal.print(
                """
                Weeks in a row with \(report.weeklyGoal.counting("day")) or more: \(report.weekStreak). \
                Longest: \(report.longestWeekStreak).
                """)
            terminal.printBars("The week", week.days.map { bar(of: $0, in: call.context) })
            let muscles = week.muscles.map { muscle in
                Terminal.Bar(title: muscle.label.description, value: Double(muscle.sets), figure: String(muscle.sets))
            }
            if !muscles.isEmpty { terminal.printBars("Sets by muscle", muscles) }
            for total in week.distances {
                terminal.print(
                    terminal.text("\(total.exercise): \(total.text(in: try model.weightUnit(), call.context.locale))"))
            }
        }
    }

    private static let goal = Command(
        "workout goal", "Say on how many days of a week you mean to train", arguments: [days],
        examples: ["workout goal 3"]
    ) { call in
        let goal = try call[days].asNumber(in: WorkoutsModel.goalRange, of: "A weekly goal") ?? 0
        try call.workouts().setWeeklyGoal(goal)
        try call.show(["weeklyGoal": goal], or: "The goal is \(goal.counting("day")) a week")
    }

    private static let weigh = Command(
        "workout weigh", "Log your body weight, or with none delete a day's", arguments: [weight], options: [date],
        examples: ["workout weigh 72.5kg"]
    ) { call in
        let model = try call.workouts()
        guard call[weight] != "none" else {
            let deleted = try model.deleteBodyWeight(on: Day(typed: call[date] ?? "today", in: call.context))
            return try call.show(BodyWeightListing(deleted), or: "Deleted the body weight of \(deleted.day)")
        }
        let logged = try model.logBodyWeight(typed: call[weight], on: call[date])
        let text = try model.weightUnit().weight(ofKilograms: logged.kilograms, in: call.context.locale)
        try call.show(BodyWeightListing(logged), or: "Logged \(text), \(logged.day)")
    }

    private static let weights = Command(
        "workout weights", "Show your body weights, the oldest first", examples: ["workout weights"]
    ) { call in
        let model = try call.workouts()
        let unit = try model.weightUnit()
        let weights = try model.bodyWeights().all()
        try call.show(weights.map(BodyWeightListing.init)) {
            for one in weights {
                call.terminal.print("\(one.day)  \(unit.weight(ofKilograms: one.kilograms, in: call.context.locale))")
            }
        }
    }

    private static let plates = Command(
        "workout plates", "Show the plates for a bar", arguments: [weight], options: [bar],
        examples: ["workout plates 100kg"]
    ) { call in
        let (plates, unit) = try call.workouts().plates(typed: call[weight], bar: call[bar])
        try call.show(plates, or: plates.text(in: unit, call.context.locale).description)
    }

    private static func bar(of day: WorkoutDay, in context: DeviceContext) -> Terminal.Bar {
        Terminal.Bar(
            title: day.day.label(in: context), value: Double(day.total), figure: String(day.total),
            remark: day.tallies.map { "\($0.exercise) \($0.count)" }.sentence())
    }
}
