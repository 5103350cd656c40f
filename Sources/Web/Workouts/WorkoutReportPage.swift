import Foundation
import Household
import Workouts

/// The week, the calendar, streaks and personal bests.
struct WorkoutReportPage {
    private static let calendarWeeks = 18

    private let context: DeviceContext
    private let model: WorkoutsModel
    private let last: Day
    private let isLine: Bool
    private let roster: Roster

    init(_ visit: Visit) throws {
        context = visit.context
        model = try visit.workouts()
        last = try visit.day() ?? visit.context.today
        isLine = visit.flag("line")
        roster = visit.roster
    }

    func page() throws -> Page {
        let report = try model.report(through: last)
        let unit = try model.weightUnit()
        let streaks: [(number: Int, title: Message)] = [
            (report.streak, "Day streak"), (report.longestStreak, "Longest"), (report.dayCount, "Days in all"),
        ]
        let figures = streaks.map { number, title -> HTML in
            """
            <p><span class="big-figure" data-total>\(number.grouped)</span><span class="detail">\(title)</span></p>
            """
        }
        let bests = try model.personalBests().map { exercise, entry -> HTML in
            """
            <a class="field" href="/workouts/history?day=\(entry.day.description)"><span class="words">\(exercise.name)\
            <span class="detail">\(entry.day.label(in: context))</span></span><span class="amount">\
            \(entry.figures(in: unit, context.locale) ?? "")</span></a>
            """
        }
        let short = { (day: Day) in
            day.formatted(in: context) {
                day.year == context.today.year || day != last
                    ? $0.day().month(.abbreviated) : $0.day().month(.abbreviated).year()
            }
        }
        let stepper = HTML.stepper(
            "\(short(last.adding(days: -6))) – \(short(last))",
            earlier: ("Previous week", path(last.adding(days: -7), isLine)),
            later: ("Next week", path(last.adding(days: 7), isLine)))
        let charts = HTML.segments(
            [("Bars", path(last, false)), ("Line", path(last, true))], current: path(last, isLine), label: "Chart")
        let content: HTML = """
            \(.workoutHeading(current: "/workouts/report", for: roster))
            <div class="group panel streaks">\(figures)</div>
            \(stepper)
            <div class="group panel">\(charts)\(try week(report.week))</div>
            <h2 class="group-title">Calendar</h2><div class="group panel">\(try calendar())</div>
            \(if: !bests.isEmpty, .group("Personal bests", bests))
            """
        return Page(tab: .workouts, title: "Workout report", source: path(last, isLine), content: content)
    }

    private func path(_ day: Day, _ isLine: Bool) -> String {
        "/workouts/report".withQuery(["day": day == context.today ? nil : day.description, "line": isLine ? "1" : nil])
    }

    private func week(_ days: [WorkoutDay]) throws -> HTML {
        let exercises = try model.exercises()
        let series = { (tally: WorkoutDay.Tally) in exercises.firstIndex { $0.id == tally.exerciseID } ?? 0 }
        let columns = days.map { day in
            Chart.Column(
                label: day.day.formatted(in: context) { $0.weekday(.abbreviated) },
                title:
                    """
                    \(day.day.label(in: context)): \
                    \(day.tallies.map { "\($0.exercise) \($0.count)" }.sentence(separator: ", ") ?? "nothing")
                    """,
                parts: day.tallies.sorted { series($0) < series($1) }.map {
                    Chart.Part(value: Double($0.count), series: series($0))
                },
                figure: day.total > 0 ? String(day.total) : "", link: "/workouts/history?day=\(day.day)")
        }
        let legend = days.flatMap(\.tallies).distinct(by: \.exerciseID).map {
            "<li>\(Chart.dot(series: series($0)))\($0.exercise)</li>" as HTML
        }
        return """
            \(Chart.columns(columns, label: "Exercises on each day", asLine: isLine))\
            \(if: !isLine && !legend.isEmpty, #"<ul class="legend">\#(legend)</ul>"#)
            """
    }

    private func calendar() throws -> HTML {
        let days = try model.calendar(weeks: Self.calendarWeeks, through: last)
        let most = max(days.map(\.count).max() ?? 0, 1)
        let cells = days.enumerated().map { offset, cell -> HTML in
            let x = offset / 7 * 20
            let y = offset % 7 * 20 + 16
            let isNamed = offset % 7 == 0 && cell.day.day <= 7 && offset / 7 < Self.calendarWeeks - 1
            return """
                <rect class="heat-\((cell.count * 4 + most - 1) / most)" x="\(x)" y="\(y)" width="17" height="17" \
                rx="4"><title>\(cell.day.description): \(cell.count)</title></rect>\
                \(if: isNamed, #"<text x="\#(x)" y="10">\#(cell.day.formatted(in: context) { $0.month(.abbreviated) })</text>"#)
                """
        }
        let label: Message =
            "\(days.count { $0.count > 0 }.counting("day")) with a workout in \(Self.calendarWeeks) weeks"
        return """
            <svg class="heat-map" viewBox="0 0 \(Self.calendarWeeks * 20 - 3) 153" role="img" aria-label="\(label)">\
            \(cells)</svg>
            """
    }
}
