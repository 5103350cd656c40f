import Foundation
import Household
import Interchange
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Testing
import Workouts

struct WorkoutRecordTests {
    let gym: Gym
    let monday: Day
    var model: WorkoutsModel { gym.model }

    init() throws {
        gym = try Gym()
        monday = try #require(Day("2026-03-16"))
        try gym.log("Row", on: "2026-03-16", "8x50", "7x50")
    }

    @Test func aDaysEntriesAreOneWorkoutThatIsStoredOnceItIsChanged() throws {
        let loose = try #require(try model.workouts(on: monday).first)
        #expect(try loose.sets.count == 2 && gym.store.query(WorkoutStorage.workouts).count() == 0)
        try model.editWorkout(loose.id) { workout in
            workout.name = "Pull"
            workout.note = "Sore elbow"
            workout.day = monday.adding(days: 1)
        }
        #expect(try model.workout(loose.id).sets.map(\.day) == [monday.adding(days: 1), monday.adding(days: 1)])
        #expect(try gym.lines() == ["Pull · Row · 8 × 50 kg", "Pull · Row · 7 × 50 kg"])
        #expect(try gym.household.search("elbow").map(\.id) == [loose.id])
        try gym.household.undo()
        #expect(try model.workouts(on: monday) == [loose])
    }

    @Test func aSetOnAnotherDayLeavesItsWorkoutAndTheLastTakesItAlong() throws {
        let sets = try model.entries(on: monday).map(\.id)
        let id = try model.editWorkout(sets[0]) { $0.name = "Pull" }.id
        for set in sets { try model.edit(set) { $0.day = monday.adding(days: 1) } }
        let workouts = try model.workouts(on: monday.adding(days: 1))
        #expect(workouts.map(\.workout.name) == ["", "Pull"])
        #expect(try workouts.map { try model.workout($0.id) } == workouts)
        try model.delete(sets[1])
        #expect(try !gym.store.contains(id, in: WorkoutStorage.workouts))
    }

    @Test func deletingAWorkoutLeavesTheDaysOthersAndIsUndoneWhole() throws {
        let push = try gym.routine("Push", ["exercise": "Dip", "reps": "9"])
        let id = try #require(try gym.later("2026-03-16T18:00:00Z").train(push)).logged.id
        let before = try model.workouts(on: monday)
        try model.deleteWorkout(id)
        #expect(try gym.lines() == ["Row · 8 × 50 kg", "Row · 7 × 50 kg"])
        try gym.household.undo()
        #expect(try model.workouts(on: monday) == before)
    }

    @Test func aSetThatArrivesWithoutItsWorkoutGetsOne() throws {
        try model.editWorkout(model.entries(on: monday)[0].id) { $0.name = "Pull" }
        let lines = try gym.household.exporting("json").split(separator: "\n")
        let other = try Gym()
        let report = try other.household.importing(lines.filter { !$0.contains("Pull") }.joined(separator: "\n"))
        #expect(report.notes.map(\.description).contains("Brought back the workout of 2026-03-16, which is in use."))
        #expect(try other.model.workouts(on: monday).map(\.sets.count) == [2])
    }

    @Test func mergingMovesHistoryStepsAndTheOpenTableAndKeepsTheName() throws {
        let pull = try gym.routine("Pull", ["exercise": "Row", "reps": "8"])
        try model.startWorkout(model.table(ofRoutine: pull.id))
        let keeper = try model.addExercise("Bent Over Row (Barbell)")
        try model.mergeExercise(model.exercise(named: "Row").id, into: keeper.id)
        try gym.log("row", on: "2026-03-17", "5x55")
        #expect(try model.entries(of: keeper.id).count() == 3)
        #expect(try model.routine(pull.id).steps.map(\.exerciseID) == [keeper.id])
        #expect(try model.currentTable()?.blocks.map(\.exerciseID) == [keeper.id])
        #expect(refusal { try model.mergeExercise(keeper.id, into: keeper.id) }?.kind == .invalid)
        for _ in 1...2 { try gym.household.undo() }
        #expect(try model.entries(of: model.exercise(named: "Row").id).count() == 2)
    }

    @Test func mergingLeavesAnotherPersonsSetsAndTheirExercise() throws {
        let couple = try Couple()
        for person in [couple.owner, couple.member] { _ = try person.workouts.log(typed: ["exercise": "Row"]) }
        let row = try couple.owner.workouts.exercise(named: "Row").id
        let routine = try couple.owner.workouts.addStep(StepDraft(exerciseID: row), to: Routine.builtIn.id)
        try couple.owner.workouts.mergeExercise(row, into: Exercise.builtIn[0].id)
        #expect(try couple.member.workouts.routine(routine.id) == routine)
        #expect(try [couple.owner, couple.member].map { try $0.workouts.entries(of: row).count() } == [0, 1])
    }

    @Test func eachPersonHasTheirOwnOpenWorkoutGoalAndWeightWhichAnHeirTakesOver() throws {
        let couple = try Couple()
        let (mine, theirs) = (couple.owner.workouts, couple.member.workouts)
        try theirs.editTable(of: theirs.startWorkout(SetTable("Legs")).id) { table in
            table.blocks = [try theirs.block(for: "Squat")]
            table.blocks[0].rows[0].isDone = true
        }
        try theirs.setWeeklyGoal(4)
        try theirs.logBodyWeight(kilograms: 61)
        #expect(try mine.currentTable() == nil && mine.weeklyGoal() == 1 && mine.bodyWeights().all().isEmpty)
        try couple.owner.people.remove(couple.member.id, handingOverTo: couple.owner.id)
        #expect(try mine.currentTable()?.name == "Legs" && mine.bodyWeights().all().map(\.kilograms) == [61])
    }
}
