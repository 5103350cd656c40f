import Foundation
import Household
import KeepsakeStore

/// A year of lifting on three days a week, with a run at weekends and a few days with the timer.
extension WorkoutsModel {
    private struct Lift {
        let name: String
        let reps: ClosedRange<Int>
        /// In kilograms, a year ago and today.
        let weights: (first: Double, last: Double)
        var warmups = 0
    }

    private static let plan: [(name: String, weekday: Int, lifts: [Lift])] = [
        (
            "Push", 0,
            [
                Lift(name: "Bench Press (Barbell)", reps: 6...8, weights: (55, 77.5), warmups: 1),
                Lift(name: "Shoulder Press (Dumbbell)", reps: 8...10, weights: (12.5, 20)),
                Lift(name: "Triceps Pushdown", reps: 10...12, weights: (20, 32.5)),
            ]
        ),
        (
            "Pull", 2,
            [
                Lift(name: "Deadlift", reps: 4...5, weights: (80, 130), warmups: 1),
                Lift(name: "Pull Up (Assisted)", reps: 6...8, weights: (35, 10)),
                Lift(name: "Bicep Curl (Dumbbell)", reps: 10...12, weights: (10, 15)),
            ]
        ),
        (
            "Legs", 4,
            [
                Lift(name: "Squat (Barbell)", reps: 5...6, weights: (65, 102.5), warmups: 1),
                Lift(name: "Lying Leg Curl", reps: 10...12, weights: (25, 42.5)),
                Lift(name: "Seated Calf Raise", reps: 12...15, weights: (30, 50)),
            ]
        ),
    ]

    package func addSampleData() throws {
        try store.transaction { transaction in
            try setWeeklyGoal(3)
            for (name, weekday, lifts) in Self.plan {
                let routine = try addRoutine(name, of: lifts)
                for offset in sampleDays(onWeekday: weekday) { try add(routine, lifts, on: offset, in: transaction) }
            }
            let running = try addExercise("Running")
            for offset in sampleDays(onWeekday: 5) {
                let day = context.today.adding(days: offset)
                try logBodyWeight(
                    kilograms: ((76 + Double(offset) / 120 + sampleChance(offset, 3)) * 10).rounded() / 10, on: day)
                let meters = 5000 + (sampleChance(offset, 4) * 40).rounded() * 100
                let seconds = Int(meters * (0.32 - Double(offset) / 8000 + sampleChance(offset, 6) / 40))
                let run = WorkoutEntry(exerciseID: running.id, seconds: seconds, meters: meters)
                let workout = Workout(
                    name: "Morning run", day: day, start: TimeOfDay(hour: 8, minute: 30), seconds: seconds)
                try insert(workout, with: [run], in: transaction)
            }
            for offset in -5...0 {
                for exercise in Exercise.builtIn.prefix(offset.isMultiple(of: 2) ? 2 : 4) {
                    var draft = EntryDraft(exerciseID: exercise.id, day: context.today.adding(days: offset))
                    draft.seconds = 30
                    try log(draft)
                }
            }
        }
    }

    /// As offsets from today, without a holiday and the odd missed day.
    private func sampleDays(onWeekday weekday: Int) -> [Int] {
        (-365..<0).filter { offset in
            let isAway = (-160...(-147)).contains(offset) || offset < -70 && sampleChance(offset, 7) < 0.08
            return context.today.adding(days: offset).weekday == weekday && !isAway
        }
    }

    private func addRoutine(_ name: String, of lifts: [Lift]) throws -> Routine {
        let unit = try weightUnit()
        var routine = try createRoutine(name)
        for lift in lifts {
            var step = StepDraft(exerciseID: try addExercise(lift.name).id)
            step.sets = 3
            step.repRange = RepRange(lift.reps.lowerBound, through: lift.reps.upperBound)
            step.increment = unit.loadable(2.5)
            step.warmups = lift.warmups
            step.rest = lift.warmups > 0 ? 150 : 90
            routine = try addStep(step, to: routine.id)
        }
        return routine
    }

    private func add(_ routine: Routine, _ lifts: [Lift], on offset: Int, in transaction: StoreTransaction) throws {
        let unit = try weightUnit()
        let share = (1 + Double(offset) / 365).squareRoot()
        var sets: [WorkoutEntry] = []
        for (step, lift) in zip(routine.steps, lifts) {
            let weight = unit.loadable(lift.weights.first + (lift.weights.last - lift.weights.first) * share)
            if lift.warmups > 0 {
                let light = unit.loadable(weight / 2)
                sets.append(WorkoutEntry(exerciseID: step.exerciseID, reps: 8, kilograms: light, setType: .warmup))
            }
            let best = lift.reps.lowerBound + Int(sampleChance(offset, sets.count) * Double(lift.reps.count + 2))
            for number in 0..<step.sets {
                let reps = (best - number).clamped(to: lift.reps)
                sets.append(WorkoutEntry(exerciseID: step.exerciseID, reps: reps, kilograms: weight))
            }
        }
        let workout = Workout(
            name: routine.name, day: context.today.adding(days: offset), start: TimeOfDay(hour: 18, minute: 0),
            seconds: 2700 + Int(sampleChance(offset, 5) * 1200), routineID: routine.id)
        try insert(workout, with: sets, in: transaction)
    }

    private func insert(_ draft: Workout, with sets: [WorkoutEntry], in transaction: StoreTransaction) throws {
        var workout = draft
        workout.id = UUID()
        workout.personID = store.ownMark
        try transaction.insert(workout, into: WorkoutStorage.workouts)
        for var set in sets {
            set.id = UUID()
            set.day = workout.day
            set.workoutID = workout.id
            set.personID = store.ownMark
            try transaction.insert(set, into: WorkoutStorage.entries)
        }
    }
}
