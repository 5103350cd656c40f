import Foundation
import Household
import KeepsakeApps
import Workouts

/// Days, newest first, each opening to a bar for each exercise and to its entries.
struct WorkoutHistoryPage {
    private let visit: Visit
    private let model: WorkoutsModel
    private let exercises: [Exercise]
    private let unit: WeightUnit
    private let store: ScopedStore

    init(_ visit: Visit) throws {
        self.visit = visit
        model = try visit.workouts()
        exercises = try model.exercises()
        unit = try model.weightUnit()
        store = try visit.household().store
    }

    func page() throws -> Page {
        let start = try visit.day()
        var days = try model.days().drop { day in start.map { day > $0 } ?? false }
        var sections = [HTML]()
        var rowsLeft = try visit.rowCount()
        while rowsLeft > 0, let day = days.popFirst() {
            let entries = try model.entries(on: day)
            try sections.append(
                section(
                    WorkoutDay(day, entries: entries, exercises: exercises), entries,
                    isOpen: sections.isEmpty && !visit.flag("refresh")))
            rowsLeft -= max(entries.count, 1)
        }
        let empty = HTML.emptyState(
            icon: "workouts", title: "No workouts yet",
            advice: "Each exercise that you finish with the timer lands here. You can also log one by hand.")
        let content: HTML = """
            \(.workoutHeading(current: "/workouts/history", for: visit.roster))
            <ul id="new-rows" class="group rows" data-rows="entry-template" aria-label="Waiting to be saved"></ul>
            <div id="days">\(sections)</div>\(if: !days.isEmpty, .more)\(if: sections.isEmpty, empty)
            \(.floatingButton("Log", [.data(.create, "new-entry-sheet")]))
            """
        let declared = WorkoutEntry.fields.parameters
        let time: [String: HTML] = ["seconds": .control(declared["seconds"], [.placeholder("0:00")])]
        let fields = { (isNew: Bool) in
            HTML.group(nil, HTML.workoutControls(declared, among: exercises, unit: unit, isNew: isNew, own: time))
        }
        let new = HTML.createSheet(
            id: "new-entry-sheet", title: "Log an exercise", intent: "POST /api/v1/workouts", inserts: "entry-template",
            fields: fields(true))
        let sheets: HTML = """
            \(new)
            \(.editSheet(id: "entry-sheet", title: "Edit entry", fields: fields(false), deleteTitle: "Delete entry"))
            <template id="entry-template">\(Self.row(id: HTML.newID))</template>
            """
        return Page(
            tab: .workouts, title: "Workout history",
            source: "/workouts/history".withQuery(["day": start?.description]), content: content, extras: sheets)
    }

    private func section(_ day: WorkoutDay, _ entries: [WorkoutEntry], isOpen: Bool) throws -> HTML {
        let most = Double(day.tallies.map(\.count).max() ?? 1)
        let bars = day.tallies.map { tally -> HTML in
            let meter = Chart.meter(
                .init(value: Double(tally.count) / most, series: exercises.firstIndex { $0.id == tally.exerciseID }))
            return #"<span dir="auto">\#(tally.exercise)</span>\#(meter)<span class="count">\#(tally.count)</span>"#
        }
        return """
            <details id="day-\(day.day.description)" class="group day"\(if: isOpen, " open")><summary class="field">\
            <span class="words">\(day.day.label(in: visit.context))\
            <span class="detail">\(day.tallies.map(\.exercise).joined(separator: ", "))</span></span>\
            <span class="count" data-total>\(day.total)</span>\(.icon("back"))</summary>
            <div class="tallies">\(bars)</div><ul class="rows" data-rows>\(try entries.map(row))</ul>
            <div class="field chips"><button data-create="new-entry-sheet"\
            \([.fields(["date": day.day.description])])>Add to this day</button>\
            <button class="danger" data-intent="DELETE /api/v1/workouts/days/\(day.day.description)" data-toast>Delete \
            day</button></div></details>
            """
    }

    private func row(of entry: WorkoutEntry) throws -> HTML {
        var texts = try WorkoutEntry.fields.texts(of: EntryDraft(entry), for: store)
        let name = texts.removeValue(forKey: "exercise") ?? ""
        return Self.row(
            id: entry.id.uuidString, fields: [.fields(texts, of: WorkoutEntry.fields.parameters)], name: name,
            note: entry.note,
            figures: entry.figures(in: unit, visit.context.locale) ?? "")
    }

    private static func row(
        id: String, fields: [Attribute] = [], name: String = "", note: String = "", figures: String = ""
    ) -> HTML {
        """
        <li id="row-\(id)" class="row entry" data-record="\(id)" data-url="/api/v1/workouts/\(id)"\(fields)>\
        <button id="edit-\(id)" class="row-main" data-edit="entry-sheet"><span class="words">\
        <span class="name" data-field="exercise" dir="auto">\(name)</span>\
        <span class="detail">\(note)</span></span><span class="count">\(figures)</span></button></li>
        """
    }
}
