import Foundation
import Household
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Testing
import Workouts

struct WorkoutsTests {
    let store: Store
    let model: WorkoutsModel

    init() throws {
        store = try Store.inMemory()
        model = WorkoutsModel(store: store, context: try .fixed(locale: "en_GB"))
    }

    @discardableResult
    func log(_ name: String, on day: String? = nil, reps: String? = nil, weight: String? = nil) throws -> WorkoutEntry {
        var input = EntryInput(exercise: name)
        input.date = day
        input.reps = reps
        input.weight = weight
        return try model.log(input)
    }

    @Test func theBuiltInRoutineIsThereWithoutAWrite() throws {
        let plan = try model.plan(for: Routine.builtIn.id)
        #expect(plan.steps.map(\.exercise.name) == ["Squat", "Step Up", "Burpee", "Sun Salute"])
        #expect(plan.phases.map(\.seconds) == [5, 30, 10, 30, 10, 30, 10, 30])
        #expect(try store.history().isEmpty)
    }

    @Test func aCountedStepStartsFromLastTimesNumbers() throws {
        let routine = try model.createRoutine("Legs")
        var step = StepInput(exercise: "Deadlift")
        step.reps = "5"
        step.weight = "100"
        step.rest = "1:30"
        try model.addStep(step, to: routine.id)
        try model.editRoutine(routine.id, rounds: "2")
        #expect(try model.plan(for: routine.id).phases.map(\.seconds) == [5, nil, 90, nil])
        try log("deadlift", reps: "6", weight: "102,5")
        try log("Deadlift", on: "2026-01-01", reps: "3", weight: "250 lb")
        #expect(try model.plan(for: routine.id).steps.map(\.kilograms) == [102.5])
        #expect(try model.personalBests().map { $0.entry.figures(in: .lb, Locale(identifier: "en")) } == ["3 × 250 lb"])
    }

    @Test func renamingAndReorderingKeepHistoryAndRatings() throws {
        let entry = try log("Burpee")
        try model.editExercise(entry.exerciseID) { ($0.name, $0.rating) = ("Sprawl", 4) }
        try model.moveExercise(entry.exerciseID, to: .first)
        #expect(try model.exercises().map(\.rating) == [4, 0, 0, 0] && model.listing(of: entry).exercise == "Sprawl")
        #expect(try StoredValue(propertyList: store.exporting("ratings-plist"))["ratings"] == .string("0040"))
    }

    @Test func travelNeverMovesADay() throws {
        let at = { (zone: String) in
            WorkoutsModel(store: store, context: try .fixed("2026-03-18T23:30:00Z", zone: zone))
        }
        let id = UUID()
        for zone in ["Asia/Tokyo", "America/Los_Angeles"] { try at(zone).log(EntryInput(exercise: "Squat"), id: id) }
        #expect(try at("America/Los_Angeles").days().map(\.description) == ["2026-03-19"])
    }

    @Test func aStreakLastsThroughToday() throws {
        for day in ["01", "02", "03", "16", "17", "17"] { try log("Squat", on: "2026-03-\(day)") }
        let report = try model.report()
        #expect(
            [report.streak, report.longestStreak, report.dayCount] == [2, 3, 5]
                && report.week.map(\.total) == [0, 0, 0, 0, 1, 2, 0])
        #expect(try model.calendar(weeks: 1, through: DeviceContext.fixed().today).map(\.count) == [1, 2, 0])
        #expect(try model.delete(day: report.week[5].day) == 2 && model.report().streak == 0)
    }

    @Test func anExerciseWithHistoryNeverGoes() throws {
        let plank = try model.addExercise("Plank")
        let step = try #require(try store.nextUndo())
        try log("Plank")
        #expect(refusal { try model.deleteExercise(plank.id) }?.kind == .conflict)
        #expect(refusal { try HouseholdModel(store: store, context: .fixed()).undo(step: step.id) }?.kind == .conflict)
    }

    @Test func pagesCoverEveryEntryOnce() throws {
        for day in ["01", "03", "01", "03", "03"] { try log("Squat", on: "2026-03-\(day)") }
        let first = try model.listings(after: nil, limit: 2)
        let rest = try model.listings(after: first.next, limit: 3)
        #expect(
            try (first.items + rest.items).map(\.entry.id) == model.listings(after: nil, limit: 9).items.map(\.entry.id)
                && rest.next == nil)
    }
}
