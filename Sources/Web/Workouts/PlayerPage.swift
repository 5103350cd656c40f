import Foundation
import Household
import KeepsakeStore
import Workouts

/// A workout from its welcome to its success screen. `player.js` shows one part at a time.
struct PlayerPage {
    private let id: UUID
    private let plan: WorkoutPlan
    private let unit: WeightUnit
    private let locale: Locale

    init(_ visit: Visit, id: UUID) throws {
        let model = try visit.workouts()
        self.id = id
        plan = try model.plan(for: id)
        unit = try model.weightUnit()
        locale = visit.context.locale
    }

    func page() throws -> Page {
        let phases = plan.phases.jsonText
        let content: HTML = """
            <div id="player" class="player" data-keep data-run="\(id)" data-phases="\(phases)" data-screen="welcome">\
            \(welcome)\(running)\(success)</div>
            """
        return Page(
            tab: .workouts, title: plan.title, source: "/workouts/run/\(id)", content: content,
            back: ("Workouts", "/workouts"), script: "workouts/player.js")
    }

    private var welcome: HTML {
        let rows = plan.steps.map { step -> HTML in
            """
            <li class="field">\(Figure.html(of: step.exercise, isMoving: true))<span class="words">\
            \(step.exercise.title)\
            <span class="detail">\(step.exercise.shownCue)</span></span><span class="count">\
            \(step.seconds?.asClock ?? step.reps?.counting("rep").description ?? "")</span></li>
            """
        }
        let start: HTML = #"<button class="button primary wide" data-does="start">\#(say: "Start workout")</button>"#
        return """
            <section class="welcome">\(.heading(plan.title, subtitle: plan.summary))<ul class="group">\(rows)</ul>\
            \(.insecureNotice)
            \(if: !rows.isEmpty, start)\
            </section>
            """
    }

    private var running: HTML {
        let button = { (action: String, label: Message, content: HTML) -> HTML in
            """
            <button class="icon-button" data-does="\(action)" aria-label="\(label)" title="\(label)">\(content)</button>
            """
        }
        let round: HTML = "\(say: "round \(HTML.gap) of \(plan.rounds)", around: #"<span id="round"></span>"#)"
        return """
            <section class="running" aria-label="\(say: "Timer")">\
            <header>\(button("stop", "End workout", .icon("close")))
            <h1><span data-in="ready">\(say: "Get ready")</span>\
            <span data-in="work">\(say: "Work\(as: "the active part of an interval")")</span>\
            <span data-in="rest">\(say: "Rest")</span>\
            \(if: plan.rounds > 1, #"<span class="detail"> · \#(round)</span>"#)\
            </h1>
            \(button("mute", "Mute", "\(.icon("sound"))\(.icon("mute"))"))</header>
            <div class="dial"><svg viewBox="0 0 120 120" aria-hidden="true"><circle class="track" cx="60" \
            cy="60" r="56"/>\
            <circle id="progress" cx="60" cy="60" r="56" pathLength="1" stroke-dasharray="1 1"/></svg>\
            <p id="digits" role="timer"></p></div>
            \(plan.steps.enumerated().map(panel))
            <p class="upcoming" data-in="work">\(say: "Next:") \
            <span id="upcoming" data-last="\(say: "Finish\(as: "what comes after the last exercise")")"></span></p>
            <div class="transport">\(button("back", "Back", .icon("previous")))\
            \(button("extend", "Add 15 seconds", "+15"))
            \(button("pause", "Pause", "\(.icon("pause"))\(.icon("play"))"))\(button("done", "Done", .icon("check")))\
            \(button("skip", "Skip", .icon("skip")))</div></section>
            """
    }

    private func panel(_ offset: Int, _ step: WorkoutPlan.Step) -> HTML {
        let weight = step.kilograms.map { unit.text(ofKilograms: $0, in: locale) } ?? ""
        return """
            <div class="step" data-step="\(offset)" data-exercise="\(step.exercise.id)" \
            data-unit="\(unit.rawValue)" hidden>
            <div class="about">\(Figure.html(of: step.exercise, isMoving: true))<div>\
            <p class="detail" data-in="ready rest">\(say: "Up next")</p>\
            <h2 dir="auto">\(step.exercise.title)</h2><p class="detail">\(step.exercise.shownCue)</p>\
            \(.stars(of: step.exercise))</div></div>
            <div class="counts"\(if: step.reps == nil, " hidden")>\
            <label>\(say: "Reps")<input name="reps" inputmode="numeric" pattern="\\d{0,5}" \
            title="\(say: "A whole number")" \
            value="\(step.reps?.description ?? "")"></label>\
            <label>\(unit.symbol)<input name="weight" inputmode="decimal" pattern="\\d{0,4}([.,]\\d*)?" \
            title="\(say: "Such as 40 or 42.5")" value="\(weight)" \
            placeholder="0"></label></div></div>
            """
    }

    private var success: HTML {
        let rows = plan.steps.map(\.exercise).distinct(by: \.id).map {
            #"<li class="field">\#($0.title)\#(.stars(of: $0))</li>"# as HTML
        }
        let logged: Message = "Logged: \(HTML.gap) of \(plan.phases.count { $0.kind == .work }). How was it?"
        return """
            <section class="success"><div class="empty">\(.icon("check"))<h1 tabindex="-1">\(say: "Well done!")</h1>
            <p>\(say: logged, around: #"<span id="logged"></span>"#)</p></div>
            <ul class="group">\(rows)</ul><a class="button primary wide" href="/workouts/history" \
            data-does="leave">\(say: "See the history")</a></section>
            """
    }
}
