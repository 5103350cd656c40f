import Foundation
import Household
import Workouts

/// Edits one routine.
enum RoutinePage {
    static func page(for visit: Visit) throws -> Page {
        let model = try visit.workouts()
        let routine = try model.routine(visit.id())
        let exercises = try model.exercises()
        let unit = try model.weightUnit()
        let url = "/api/v1/routines/\(routine.id)"
        let rows = routine.steps.map { step -> HTML in
            let id = step.id.uuidString
            let name = exercises.name(of: step.exerciseID)
            let fields = HTML.rawFields([
                "exercise": name, "seconds": step.seconds.asClock, "rest": step.rest.asClock,
                "reps": step.reps?.description ?? "",
                "weight": step.kilograms.map { unit.text(ofKilograms: $0, in: visit.context.locale) } ?? "",
            ])
            return """
                <li id="row-\(id)" class="row entry" data-record="\(id)" data-url="\(url)/steps/\(id)" \(fields)>\
                <button id="edit-\(id)" class="row-main" data-edit="step-sheet"><span class="words">\
                <span id="name-\(id)" class="name">\(name)</span>\
                <span class="detail">\(step.summary)</span></span></button>\(.grip(ofRecord: id))</li>
                """
        }
        let settings: [HTML] = [
            .input(
                "Name", name: "name",
                attributes: #"id="routine-name" value="\#(routine.name)" data-saves="PATCH \#(url)""#),
            .input(
                "Rounds", name: "rounds",
                attributes: #"id="rounds" inputmode="numeric" value="\#(routine.rounds)" data-saves="PATCH \#(url)""#),
        ]
        let start: [HTML] = rows.isEmpty ? [] : [.linkRow("Start", icon: "play", to: "/workouts/run/\(routine.id)")]
        let delete: HTML =
            #"<button class="field danger" data-intent="DELETE \#(url)" data-toast>Delete routine</button>"#
        let content: HTML = """
            \(.heading(routine.name, subtitle: try model.plan(for: routine.id).summary))\(.group(nil, settings))
            <h2 class="group-title">Steps</h2><ul id="rows" class="group rows" data-rows="steps">\(rows)</ul>
            \(.group(nil, [.addRow("Add a step", sheet: "new-step-sheet")] + start))
            \(if: routine.id != Routine.builtIn.id, .group(nil, [delete]))
            """
        let fields = { (isNew: Bool) -> HTML in
            let times: [HTML] = [
                .input("Work", name: "seconds", attributes: #"value="0:30""#),
                .input("Rest after it", name: "rest", attributes: #"value="0:10""#),
            ]
            return """
                \(.group(nil, [.exerciseField(among: exercises, isNew: isNew)] + times))\
                \(.group(nil, HTML.loadFields(unit: unit), note: "With reps, the step is counted and not timed."))
                """
        }
        let sheets: HTML = """
            \(.createSheet(id: "new-step-sheet", title: "New step", intent: "POST \(url)/steps", fields: fields(true)))
            \(.editSheet(id: "step-sheet", title: "Edit step", fields: fields(false), deleteTitle: "Remove step"))
            """
        return Page(
            section: .workouts, title: routine.name, source: "/workouts/routines/\(routine.id)", content: content,
            back: ("Workouts", "/workouts"), extras: sheets)
    }
}
