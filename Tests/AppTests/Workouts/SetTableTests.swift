import Foundation
import Household
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Testing
import Workouts

struct SetTableTests {
    let gym: Gym
    let push: Routine
    var model: WorkoutsModel { gym.model }

    init() throws {
        gym = try Gym()
        push = try gym.routine(
            "Push", ["exercise": "Bench", "sets": "3", "reps": "8", "weight": "75"],
            ["exercise": "Dip", "sets": "2", "reps": "8-12"])
    }

    func start() throws -> SetTable { try model.startWorkout(model.table(ofRoutine: push.id)) }

    @Test func aTargetWinsOverLastTimeAndLastTimeFillsWhatItLeavesOpen() throws {
        try gym.log("Bench", on: "2026-03-11", "w10x40", "8x70", "6x61.25")
        try gym.log("Dip", on: "2026-03-11", "14x5", "9x5")
        let table = try model.table(ofRoutine: push.id)
        #expect(table.figures == ["8 × 75 kg", "8 × 75 kg", "8 × 75 kg", "12 × 5 kg", "9 × 5 kg"])
        let bench = table.blocks[0]
        #expect(bench.rows.map { bench.lastResult(of: $0.id)?.kilograms } == [70, 61.25, nil])
        #expect(bench.rest == 90)
    }

    @Test func aTickIsOneEntryAndOneStepAndUndoTakesItBack() throws {
        let id = try start().id
        for _ in 1...2 { try model.editTable(of: id) { $0.blocks[0].rows[0].isDone = true } }
        #expect(try gym.lines() == ["Push · Bench · 8 × 75 kg"])
        #expect(try gym.household.steps().prefix(2) == ["Logged “Bench”", "Started “Push”"])
        try gym.household.undo()
        #expect(try gym.lines() == [])
        #expect(try model.currentTable()?.blocks[0].rows.map(\.isDone) == [false, false, false])
    }

    @Test func thisWorkoutsOwnSetsAreNotLastTimes() throws {
        try gym.log("Bench", on: "2026-03-11", "5x70")
        let table = try model.editTable(of: start().id) { $0.blocks[0].rows[0].isDone = true }
        #expect(table.blocks[0].last.map(\.kilograms) == [70])
    }

    @Test func theEntriesFollowTheTablesOrderAndItsSupersets() throws {
        let id = try start().id
        try model.editTable(of: id) { $0.blocks[1].rows[0].isDone = true }
        try model.editTable(of: id) { $0.blocks[0].rows[1].isDone = true }
        #expect(try gym.lines() == ["Push · Bench · 8 × 75 kg", "Push · Dip · 8 reps"])
        try model.editTable(of: id) { table in
            table.blocks.swapAt(0, 1)
            table.blocks[0].isLinked = true
        }
        #expect(try gym.lines() == ["Push · Dip · 8 reps · Superset", "Push · Bench · 8 × 75 kg · Superset"])
        try model.finishWorkout(id)
        #expect(try model.table(repeating: id).blocks.map(\.isLinked) == [true, false])
    }

    @Test func aTableFromAClientThatIsBehindLosesNoSet() throws {
        var stale = try start()
        try model.editTable(of: stale.id) { table in
            table.blocks[0].rows[0].isDone = true
            table.blocks.append(try model.block(for: "Plank"))
            table.blocks[2].rows[0].seconds = 60
            table.blocks[2].rows[0].isDone = true
        }
        stale.blocks[1].rows[0].isDone = true
        let saved = try model.saveTable(stale.blocks, of: stale.id, changing: [stale.blocks[1].rows[0].id])
        #expect(saved.blocks.map { $0.rows.count(where: \.isDone) } == [1, 1, 1])
        #expect(try saved == model.currentTable())
    }

    @Test func aTickThatArrivesAfterTheEndIsStillLogged() throws {
        var table = try model.editTable(of: start().id) { $0.blocks[0].rows[0].isDone = true }
        try model.finishWorkout(table.id)
        table.blocks[0].rows[1].isDone = true
        _ = try model.saveTable(table.blocks, of: table.id, changing: [table.blocks[0].rows[1].id])
        #expect(try model.workout(table.id).sets.count == 2)
        #expect(try model.currentTable() == nil)
    }

    @Test func anExerciseOfTheCatalogueIsStoredOnlyWithItsFirstSet() throws {
        let id = try model.startWorkout().id
        let table = try model.editTable(of: id) { $0.blocks = [try model.block(for: "Running")] }
        #expect(table.blocks[0].measure == .distance)
        #expect(try model.findExercise(named: "Running") == nil)
        try model.editTable(of: id) { $0.blocks[0].rows[0].isDone = true }
        #expect(try model.exercise(named: "Running").traits.equipment == .cardio)
    }

    @Test func theEndHasTimeVolumeAndNewBestsOfWhatWasDone() throws {
        try gym.log("Bench", on: "2026-03-11", "w3x90", "8x72.5")
        let id = try start().id
        try model.editTable(of: id) { table in
            table.blocks[0].addSet(.warmup)
            for row in 0...2 { table.blocks[0].rows[row].isDone = true }
        }
        let summary = try #require(try gym.later("2026-03-18T12:52:10Z").model.finishWorkout(id))
        #expect(summary.logged.workout.seconds == 3130)
        #expect(summary.volume == 2 * 8 * 75)
        #expect(summary.newBests.map(\.set.kilograms) == [75])
        #expect(summary.exercises.map(\.name) == ["Bench"])
        #expect(summary.routineUpdate?.descriptions == ["Bench: 2 sets in place of 3 sets, 1 warm-up.", "Remove Dip."])
        let updated = try model.updateRoutine(after: id)
        #expect(updated.steps.map(\.id) == [push.steps[0].id] && updated.steps[0].sets == 2)
        #expect(try model.routineUpdate(after: id) == nil)
    }

    @Test func aForgottenWorkoutHasNoLengthAndAnEmptyOneIsDropped() throws {
        let first = try model.editTable(of: start().id) { $0.blocks[0].rows[0].isDone = true }
        let second = try start()
        #expect(try model.workout(first.id).workout.seconds == nil)
        #expect(try model.currentTable()?.id == second.id)
        #expect(try model.finishWorkout(second.id) == nil)
        #expect(try gym.store.query(WorkoutStorage.workouts).ids() == [first.id])
    }

    @Test func aRuleAddsWeightOnlyOnceEverySetHasMetTheRange() throws {
        let legs = try gym.routine(
            "Legs", ["exercise": "Squat", "sets": "2", "reps": "8-10", "weight": "60", "increment": "2.5"])
        let planned = { try model.table(ofRoutine: legs.id).figures }
        try gym.train(legs) { $0.blocks[0].rows[0].reps = 10 }
        #expect(try planned() == ["10 × 60 kg", "8 × 60 kg"])
        let summary = try gym.train(legs) { $0.blocks[0].rows[1].reps = 11 }
        #expect(try planned() == ["8 × 62.5 kg", "8 × 62.5 kg"])
        #expect(summary?.routineUpdate == nil)
        _ = try model.editStep(legs.steps[0].id, of: legs.id, typed: ["weight": "50"])
        #expect(try planned() == ["8 × 50 kg", "8 × 50 kg"])
    }

    @Test func withAnAssistedExerciseTheRuleTakesHelpAway() throws {
        let pull = try gym.routine(
            "Pull", ["exercise": "Assisted Pull-ups", "reps": "8", "weight": "20", "increment": "5"])
        #expect(try gym.train(pull)?.volume == 0)
        let summary = try gym.train(pull)
        #expect(summary?.newBests.map(\.set.kilograms) == [15])
        #expect(try model.personalBests().map(\.entry.kilograms) == [15])
    }

    @Test func stepsOfOneExerciseAreOneBlockAndKeepTheirOwnWeights() throws {
        let pyramid = try gym.routine(
            "Pyramid", ["exercise": "Squat", "reps": "10", "weight": "60", "warmups": "2"],
            ["exercise": "Squat", "reps": "5", "weight": "80"])
        #expect(
            try model.table(ofRoutine: pyramid.id).figures == ["10 × 20 kg", "10 × 40 kg", "10 × 60 kg", "5 × 80 kg"])
        let summary = try gym.train(pyramid) { $0.blocks[0].rows[3].kilograms = 85 }
        #expect(summary?.routineUpdate?.descriptions == ["Squat: 85 kg in place of 80 kg."])
    }

    @Test func aTablePastItsLimitsChangesNothing() throws {
        let table = try start()
        let changes: [(inout SetTable) -> Void] = [
            { $0.blocks[0].rows[0].reps = -1 }, { $0.blocks[0].rows[0].kilograms = .nan },
            { $0.blocks[0].rows[0].effort = 11 }, { $0.blocks[0].rows[0].setType = SetType(rawValue: "other") },
            { $0.blocks[0].rest = -1 }, { $0.blocks[0].rows[0].target?.kilograms = 1e308 },
            { $0.blocks.append($0.blocks[0]) }, { $0.blocks.append(SetTable.Block()) },
            { table in for _ in 0..<1000 { table.blocks[0].addSet() } },
        ]
        for change in changes { #expect(refusal { try model.editTable(of: table.id, change) } != nil) }
        #expect(try model.currentTable() == table)
    }

    @Test(arguments: ["10-8", "8-", "-8", "8-9-10", "x"]) func aRangeThatIsNoneIsRefused(text: String) {
        #expect(refusal { try model.addStep(typed: ["exercise": "Row", "reps": text], to: push.id) }?.kind == .invalid)
    }

    @Test func afterAPyramidARuleGoesOnFromItsTop() throws {
        let legs = try gym.routine(
            "Legs", ["exercise": "Squat", "sets": "2", "reps": "5", "weight": "60", "increment": "5"])
        try gym.train(legs) { $0.blocks[0].rows[1].kilograms = 80 }
        #expect(try model.table(ofRoutine: legs.id).figures == ["5 × 80 kg", "5 × 80 kg"])
    }

    @Test func aClientThatIsBehindDiscardsNothingThatItHasNotSeen() throws {
        let table = try model.editTable(of: start().id) { $0.blocks[0].rows[0].isDone = true }
        let seen = [table.blocks[0].rows[0].id]
        #expect(refusal { try model.discardWorkout(table.id, knowing: []) }?.kind == .conflict)
        try model.finishWorkout(table.id)
        #expect(refusal { try model.discardWorkout(table.id, knowing: seen) }?.kind == .conflict)
        #expect(try gym.lines().count == 1)
    }

    @Test func totalsLeaveOutWarmupsAndGroupDigitsAsTheLocaleDoes() throws {
        let summary = try #require(try gym.train(push) { $0.blocks[0].addSet(.warmup) })
        let totals = summary.logged.totals(volume: summary.volume, in: .kg, Locale(identifier: "de_DE"))
        #expect(totals.description == "5 sets · 1.800 kg")
    }

    @Test func missedRepsDoNotBecomeARulesTarget() throws {
        let legs = try gym.routine("Legs", ["exercise": "Squat", "reps": "5", "weight": "100", "increment": "5"])
        #expect(try gym.train(legs) { $0.blocks[0].rows[0].reps = 3 }?.routineUpdate == nil)
    }

    @Test func aRoutineFromAWorkoutKeepsAPyramidAndInventsNoTimeForARun() throws {
        try gym.log("Squat", on: "2026-03-16", "5x100", "4x100", "1x120")
        let run = try model.log(typed: ["exercise": "Treadmill", "date": "2026-03-16", "distance": "2km"])
        let routine = try model.createRoutine(from: run.id)
        #expect(try model.table(ofRoutine: routine.id).figures == ["5 × 100 kg", "4 × 100 kg", "1 × 120 kg", "2 km"])
    }

    @Test func aCommaThatMayPartThousandsIsRefused() {
        #expect(refusal { try model.log(typed: ["exercise": "Sled", "weight": "1,000lb"]) }?.kind == .invalid)
    }
}
