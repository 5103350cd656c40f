import HTTP
import Household
import Workouts

extension WebRoute {
    static let workoutPages: [WebRoute] = [
        get("/workouts") { try TrainingPage.page(for: $0).response(for: $0) },
        get("/workouts/history") { try WorkoutHistoryPage($0).page().response(for: $0) },
        get("/workouts/report") { try WorkoutReportPage($0).page().response(for: $0) },
        get("/workouts/run/{id}") { try PlayerPage($0, id: $0.id()).page().response(for: $0) },
        get("/workouts/routines/{id}") { try RoutinePage.page(for: $0).response(for: $0) },
    ]
}

extension Visit {
    func workouts() throws -> WorkoutsModel { WorkoutsModel(store: try store(), context: context) }

    /// The day that `?day=` names.
    func day() throws -> Day? { try request.query["day"].map { try Day(typed: $0, in: context) } }
}

extension HTML {
    static func workoutHeading(current path: String) -> HTML {
        let pages = [("Train", "/workouts"), ("History", "/workouts/history"), ("Report", "/workouts/report")]
        return "\(heading("Workouts"))\(segments(pages, current: path))"
    }

    /// A new record may name a new exercise. A stored one chooses, so that no half-typed name becomes an exercise.
    static func exerciseField(among exercises: [Exercise], isNew: Bool) -> HTML {
        guard isNew else { return select("Exercise", name: "exercise", options: exercises.map { ($0.name, $0.name) }) }
        let attributes: HTML = #"list="exercise-names" required placeholder="Choose or type" autofocus"#
        return """
            \(input("Exercise", name: "exercise", attributes: attributes))<datalist id="exercise-names">\
            \(exercises.map { #"<option value="\#($0.name)"></option>"# as HTML })</datalist>
            """
    }

    static func loadFields(unit: WeightUnit) -> [HTML] {
        [
            input("Reps", name: "reps", attributes: #"inputmode="numeric" pattern="\d*" placeholder="None""#),
            input("Weight (\(unit.rawValue))", name: "weight", attributes: #"inputmode="decimal" placeholder="None""#),
        ]
    }
}
