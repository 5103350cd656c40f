import Foundation
import Household
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Workouts

/// A store in kilograms, on Wednesday 18 March 2026.
struct Gym {
    let store: Store
    let household: HouseholdModel
    var model: WorkoutsModel { household.workouts }

    init(store: Store? = nil, at instant: String = "2026-03-18T12:00:00Z") throws {
        self.store = try store ?? Store.inMemory()
        household = HouseholdModel(store: self.store, context: try .fixed(instant, locale: "en_GB"))
    }

    func later(_ instant: String) throws -> Gym { try Gym(store: store, at: instant) }

    /// Each set is "8x60", with a "w" before a warm-up.
    func log(_ exercise: String, on day: String, _ sets: String...) throws {
        for set in sets {
            let figures = set.trimmingPrefix("w").split(separator: "x").map(String.init)
            var texts = [
                "exercise": exercise, "date": day, "reps": figures[0], "weight": figures.dropFirst().first ?? "",
            ]
            if set.hasPrefix("w") { texts["setType"] = "warmup" }
            _ = try model.log(typed: texts)
        }
    }

    func routine(_ name: String, _ steps: [String: String]...) throws -> Routine {
        var routine = try model.createRoutine(name)
        for step in steps { routine = try model.addStep(typed: step, to: routine.id) }
        return routine
    }

    /// Does every set of a routine as it is planned, after a change.
    @discardableResult
    func train(_ routine: Routine, _ change: (inout SetTable) throws -> Void = { _ in }) throws -> WorkoutSummary? {
        let id = try model.startWorkout(model.table(ofRoutine: routine.id)).id
        try model.editTable(of: id) { table in
            try change(&table)
            for block in table.blocks.indices {
                for row in table.blocks[block].rows.indices { table.blocks[block].rows[row].isDone = true }
            }
        }
        return try model.finishWorkout(id)
    }

    /// Every entry, the newest day first.
    func lines() throws -> [String] {
        try model.listings(after: nil, limit: 999).items.map {
            [
                $0.workout, $0.exercise, $0.summary, $0.entry.marks(in: Locale(identifier: "en"))?.description,
                $0.entry.note,
            ].sentence() ?? ""
        }
    }
}

extension SetTable {
    /// Each row's figures.
    var figures: [String] { blocks.flatMap(\.rows).map { $0.figures(in: .kg, Locale(identifier: "en")) ?? "" } }
}
