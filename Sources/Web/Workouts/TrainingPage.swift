import Foundation
import Household
import KeepsakeApps
import Workouts

/// All the ways to start: a routine, an earlier workout, or nothing.
enum TrainingPage {
    private static let recentCount = 3

    static func page(for visit: Visit) throws -> Page {
        let model = try visit.workouts()
        let exercises = try model.exercises()
        let routines = try model.routines()
        // The user's own come before the built-in one.
        let cards = try (routines.dropFirst() + routines.prefix(1)).map {
            try card(of: $0, among: exercises, in: model)
        }
        let empty = HTML.buttonRow("Start an empty workout", icon: "play", [.starts(SetTable())])
        let new = HTML.addRow("New routine", sheet: "routine-sheet")
        let recent = try model.latestWorkouts(recentCount).map { try row(repeating: $0, visit) }
        let content: HTML = """
            \(.workoutHeading(current: "/workouts", for: visit.roster))\(.tableState(try model.currentTable()))
            <a id="resume" class="group field resume" href="/workouts/now" data-keep hidden>\
            \(.words("", detail: "Under way"))<span class="button primary">\(say: "Resume")</span></a>
            \(try suggestions(in: model, isOpen: routines.count == 1 && !visit.flag("refresh")))
            <div id="routines">\(.group(nil, [empty]))\(cards)\(.group(nil, [new]))</div>
            <div id="recent">\(if: !recent.isEmpty, .group("Do it again", recent))</div>
            """
        let sheet = HTML.createSheet(
            id: "routine-sheet", title: "New routine", intent: "POST /api/v1/routines",
            opens: "/workouts/routines/\(HTML.newID)", fields: .nameField(placeholder: "Name"))
        return Page(
            tab: .workouts, title: "Workouts", source: "/workouts", content: content, extras: sheet,
            script: "workouts/training.js")
    }

    /// A counted routine starts in the set table, and a timed one with the timer.
    private static func card(of routine: Routine, among exercises: [Exercise], in model: WorkoutsModel) throws -> HTML {
        let id = routine.id
        let start: HTML
        let overview: HTML
        if routine.isCounted {
            let table = try model.table(ofRoutine: id)
            start =
                """
                <button class="button primary" aria-describedby="title-\(id)"\([.starts(table)])>\
                \(say: "Start")</button>
                """
            overview = #"<p class="detail" dir="auto">\#(Message(exercises: table.blocks.map(\.exercise)))</p>"#
        } else {
            let shown = routine.steps.prefix(4).compactMap { step in exercises.first { $0.id == step.exerciseID } }
            let figures = shown.map { "<p>\(Figure.html(of: $0, isMoving: false))\($0.title)</p>" as HTML }
            start =
                """
                <a class="button primary" href="/workouts/run/\(id)" aria-describedby="title-\(id)">\(say: "Start")</a>
                """
            overview = #"<div class="figures">\#(figures)</div>"#
        }
        return """
            <section id="routine-\(id)" class="group panel routine"><div class="routine-title">\
            <div class="words"><h2 id="title-\(id)" dir="auto">\(routine.title)</h2>
            <p class="detail">\(try model.summary(of: routine, among: exercises))</p></div>
            <a class="icon-button" href="/workouts/routines/\(id)" aria-label="\(say: "Edit")" \
            aria-describedby="title-\(id)" \
            title="\(say: "Edit")">\(.icon("pencil"))</a>
            \(if: !routine.steps.isEmpty, start)</div>\(overview)</section>
            """
    }

    private static func row(repeating logged: LoggedWorkout, _ visit: Visit) throws -> HTML {
        let workout = logged.workout
        let table = try visit.workouts().table(repeating: workout.id)
        return """
            <div class="field"><a id="recent-\(workout.id)" class="row-main" href="/workouts/records/\(workout.id)">\
            \(.words(workout.title, detail: Message(verbatim: workout.day.label(in: visit.context))))</a>\
            <button class="button" aria-describedby="recent-\(workout.id)"\([.starts(table)])>\
            \(say: "Repeat\(as: "do a workout again")")</button></div>
            """
    }

    private static func suggestions(in model: WorkoutsModel, isOpen: Bool) throws -> HTML? {
        let rows = try model.routineSuggestions().map { one -> HTML in
            let detail: Message = "\(one.count.counting("time")) · \(Message(exercises: one.exercises))"
            let request: [Attribute] = [.sends("POST", "/api/v1/routines"), .body(["workout": one.workoutID]), .toast]
            return """
                <div class="field">\(.words(Message(verbatim: one.name), detail: detail))\
                <button class="button" aria-label="\(say: "Add the routine \(one.name)")"\(request)>\
                \(say: "Add")</button></div>
                """
        }
        guard !rows.isEmpty else { return nil }
        return """
            <details id="suggestions" class="group day"\(if: isOpen, " open")><summary class="field">\
            \(.words("Routines from your workouts", detail: nil))<span class="count">\(rows.count)</span>\
            \(.icon("back"))</summary>\(rows)</details>
            """
    }
}

extension WorkoutsModel {
    func summary(of routine: Routine, among exercises: [Exercise]) throws -> Message {
        guard routine.isCounted else { return try plan(of: routine, among: exercises).summary }
        let count = routine.steps.distinct(by: \.exerciseID).count
        let sets = routine.steps.map(routine.setCount(of:)).reduce(0, +)
        return "\(count.counting("exercise")) · \(sets.counting("set"))"
    }
}

extension WorkoutPlan {
    var summary: Message {
        guard !steps.isEmpty else { return "No steps yet" }
        return Message(joining: [
            steps.count.counting("exercise"), rounds > 1 ? rounds.counting("round") : nil, "\(minutes) min",
        ])
    }
}
