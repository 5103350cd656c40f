import HTTP
import Household
import Workouts

extension Tab {
    static let workouts = Tab(name: "workouts", title: "Workouts", path: "/workouts", icon: "workouts", key: "w")
}

struct WorkoutsSection: WebSection {
    let tab = Tab.workouts
    let api = Endpoint.workouts
    let styles = ["workouts", "player"]
    let pages: [WebRoute] = [
        .page("/workouts", TrainingPage.page),
        .page("/workouts/history") { visit in try WorkoutHistoryPage(visit).page() },
        .page("/workouts/report") { visit in try WorkoutReportPage(visit).page() },
        .page("/workouts/run/{id}") { visit in try PlayerPage(visit, id: visit.id()).page() },
        .page("/workouts/routines/{id}", RoutinePage.page),
    ]

    func today(for visit: Visit) throws -> TodayPart {
        let report = try visit.workouts().today()
        let dots = report.week.map { day -> HTML in #"<span class="dot\#(if: day.total > 0, " accent")"></span>"# }
        let content: HTML = """
            <p class="big-figure" data-total>\(report.streak.counting("day"))</p>\
            <p class="detail">\(encouragement(for: report))</p><p class="week">\(dots)</p>
            """
        return TodayPart(tile: .tile("Streak", of: tab, to: tab.path, content))
    }

    func settingsRows(for visit: Visit) throws -> [HTML] {
        let model = try visit.workouts()
        let url = "/api/v1/workout-setup"
        let first = try model.firstWeekday()
        let weekdays = Weekday.allCases.filter { [.monday, .saturday, .sunday].contains($0) || $0.number == first }
        let options = weekdays.map { Choice(String($0.number), $0.label) }
        return try [
            .preference(.weightUnit, options: WeightUnit.choices, selected: model.weightUnit().rawValue, savedTo: url),
            .preference(.firstWeekday, options: options, selected: String(first), savedTo: url),
        ]
    }

    func offlinePages(for visit: Visit) throws -> [Page] {
        let runs = try visit.workouts().routines().map(\.id) + Exercise.builtIn.map(\.id)
        let players = try runs.prefix(OfflinePages.pageLimit).map { id in try PlayerPage(visit, id: id).page() }
        return try [TrainingPage.page(for: visit), WorkoutHistoryPage(visit).page()] + players
    }

    func path(to hit: SearchHit) -> String? {
        switch hit.kind {
        case .exercise: "/workouts#edit-\(hit.id)"
        case .routine: "/workouts/routines/\(hit.id)"
        case .workout: "/workouts/history?day=\(hit.day ?? .epoch)#edit-\(hit.id)"
        default: nil
        }
    }

    private func encouragement(for report: WorkoutReport) -> Message {
        if let today = report.week.last, today.total > 0 { return "Done for today" }
        return report.streak > 0 ? "Train today to keep it" : "Start one today"
    }
}

extension Visit {
    func workouts() throws -> WorkoutsModel { try app() }

    /// The day that `?day=` names.
    func day() throws -> Day? { try request.query["day"].map { try Day(typed: $0, in: context) } }
}

extension HTML {
    static func workoutHeading(current path: String, for roster: Roster) -> HTML {
        let pages: [(title: Message, path: String)] = [
            ("Train", "/workouts"), ("History", "/workouts/history"), ("Report", "/workouts/report"),
        ]
        return "\(heading("Workouts", end: PeopleFrame.link(for: roster)))\(segments(pages, current: path))"
    }

    /// The controls of an entry's or a step's fields.
    ///
    /// A new record may name a new exercise. A stored one chooses, so that no half-typed name becomes an exercise.
    static func workoutControls(
        _ fields: [Parameter], among exercises: [Exercise], unit: WeightUnit, isNew: Bool, own: [String: HTML]
    ) -> [HTML] {
        let names = exercises.map(\.name)
        let typing = control(
            fields["exercise"], [.suggestions("exercise-names"), .required, .placeholder("Choose or type"), .autofocus])
        let weight = fields["weight"]
        var own = own
        own["exercise"] =
            isNew
            ? "\(typing)\(suggestions(id: "exercise-names", names))"
            : select(fields["exercise"], options: names.map(Choice.init(name:)))
        own["weight"] = input(
            "\(weight.label) (\(unit.symbol))", name: weight.key, [.keyboard(.decimal), .placeholder("None")])
        return controls(fields, own: own)
    }
}
