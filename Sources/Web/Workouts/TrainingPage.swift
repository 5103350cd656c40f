import Foundation
import Household
import KeepsakeApps
import Workouts

/// The routines and the exercises.
enum TrainingPage {
    static func page(for visit: Visit) throws -> Page {
        let model = try visit.workouts()
        let store = try visit.household().store
        let exercises = try model.exercises()
        let rows = try exercises.map { try row(of: $0, in: store) }
        let routines = try model.routines().map { try card(of: $0.id, plan: model.plan(of: $0, among: exercises)) }
        let content: HTML = """
            \(.workoutHeading(current: "/workouts", for: visit.roster))
            <div id="routines">\(routines)\(.group(nil, [.addRow("New routine", sheet: "routine-sheet")]))</div>
            <h2 class="group-title">Exercises</h2>
            <ul id="rows" class="group rows" data-rows="exercises">\(rows)</ul>
            \(.group(nil, [.addRow("New exercise", sheet: "new-exercise-sheet")]))
            """
        let declared = Exercise.fields.parameters
        let stars = (1...5).map { Choice(String($0), Message(verbatim: String(repeating: "★", count: $0))) }
        let own: [String: HTML] = [
            "cue": .control(declared["cue"], [.placeholder("A line to remember")]),
            "rating": .select(declared["rating"], options: [Choice("0", "None")] + stars),
        ]
        let name = HTML.nameField(placeholder: "Name")
        let sheets: [HTML] = [
            .createSheet(
                id: "routine-sheet", title: "New routine", intent: "POST /api/v1/routines",
                opens: "/workouts/routines/\(HTML.newID)", fields: name),
            .createSheet(
                id: "new-exercise-sheet", title: "New exercise", intent: "POST /api/v1/exercises",
                fields: "\(name)\(.group(nil, HTML.controls(declared.except("name", "rating"), own: own)))"),
            .editSheet(
                id: "exercise-sheet", title: "Edit exercise",
                fields: "\(name)\(.group(nil, HTML.controls(declared.except("name"), own: own)))",
                deleteTitle: "Delete exercise"),
        ]
        return Page(tab: .workouts, title: "Workouts", source: "/workouts", content: content, extras: "\(sheets)")
    }

    private static func card(of id: UUID, plan: WorkoutPlan) -> HTML {
        let start: HTML =
            #"<a class="button primary" href="/workouts/run/\#(id)" aria-describedby="title-\#(id)">Start</a>"#
        let figures = plan.steps.prefix(4).map { step -> HTML in
            "<p>\(Figure.html(of: step.exercise, isMoving: false))\(step.exercise.name)</p>"
        }
        return """
            <section id="routine-\(id)" class="group panel routine"><div class="routine-title">\
            <div class="words"><h2 id="title-\(id)" dir="auto">\(plan.name)</h2>
            <p class="detail">\(plan.summary)</p></div>
            <a class="icon-button" href="/workouts/routines/\(id)" aria-label="Edit" aria-describedby="title-\(id)" \
            title="Edit">\(.icon("pencil"))</a>
            \(if: !plan.steps.isEmpty, start)</div>
            <div class="figures">\(figures)</div></section>
            """
    }

    private static func row(of exercise: Exercise, in store: ScopedStore) throws -> HTML {
        var texts = try Exercise.fields.texts(of: exercise, for: store)
        texts["name"] = nil
        let id = exercise.id.uuidString
        return """
            <li id="row-\(id)" class="row entry" data-record="\(id)" data-url="/api/v1/exercises/\(id)"\
            \([.fields(texts, of: Exercise.fields.parameters)])>\
            <button id="edit-\(id)" class="row-main" data-edit="exercise-sheet"><span id="name-\(id)" class="words" \
            data-field="name" dir="auto">\(exercise.name)</span>\
            \(if: exercise.rating > 0, #"<span class="count">\#(exercise.rating) ★</span>"#)</button>\
            <a class="icon-button play" href="/workouts/run/\(id)" aria-label="Do it alone" \
            aria-describedby="name-\(id)" title="Do it alone">\(.icon("play"))</a>\
            \(.grip(ofRecord: id))</li>
            """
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
