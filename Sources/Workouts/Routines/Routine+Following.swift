import Foundation
import Household

extension Routine {
    /// The rest between sets of a lift, where none is given.
    static let usualRest = 90

    /// This routine with a workout's exercises. A step that stays keeps its id, its range, its rule and its rest.
    func following(_ logged: LoggedWorkout) -> Routine {
        var new = self
        new.steps = []
        let exercises = logged.exercises.filter { $0.elements.contains(where: \.setType.isFullWeight) }
        for (offset, (id, sets)) in exercises.enumerated() {
            var own = steps(of: id, taking: sets.filter(\.setType.isFullWeight))
            let next = exercises.dropFirst(offset + 1).first?.elements[0]
            own[0].warmups = min(sets.count { $0.setType == .warmup }, 10)
            own[own.count - 1].isLinked = sets[0].sharesSuperset(with: next)
            new.steps += own
        }
        // So far each step has the sets of all rounds.
        if rounds < 1 || new.steps.contains(where: { !$0.sets.isMultiple(of: rounds) }) { new.rounds = 1 }
        for offset in new.steps.indices { new.steps[offset].sets = min(new.steps[offset].sets / new.rounds, 50) }
        return new
    }

    /// The sets that were a step's. Of an exercise's several steps each takes its number, and the last takes the rest.
    func share(of step: Step, in sets: [WorkoutEntry]) -> [WorkoutEntry] {
        let planned = steps.filter { $0.exerciseID == step.exerciseID }
        let before = planned.prefix { $0.id != step.id }.map(setCount(of:)).reduce(0, +)
        let left = sets.filter { $0.exerciseID == step.exerciseID }.dropFirst(before)
        return Array(step.id == planned.last?.id ? left : left.prefix(setCount(of: step)))
    }

    private func steps(of exercise: Exercise.ID, taking sets: [WorkoutEntry]) -> [Step] {
        let planned = steps.filter { $0.exerciseID == exercise }
        guard !planned.isEmpty else { return sets.runsOfOneWeight.map(Step.init(as:)) }
        return planned.compactMap { step in
            let done = share(of: step, in: sets)
            return done.isEmpty ? nil : step.following(done)
        }
    }
}

extension Routine.Step {
    fileprivate init(as done: [WorkoutEntry]) {
        self.init()
        exerciseID = done[0].exerciseID
        sets = done.count
        rest = Routine.usualRest
        kilograms = done[0].kilograms
        let counts = done.compactMap(\.reps)
        repRange = RepRange(counts.min(), through: counts.max())
        if reps == nil, let time = done[0].seconds { seconds = time }
    }

    fileprivate func following(_ done: [WorkoutEntry]) -> Routine.Step {
        var step = self
        step.sets = done.count
        // A rule moves the weight by itself, and reps that missed it must not become its target.
        guard increment == nil else { return step }
        // A step without a weight goes by last time.
        if kilograms != nil, let weight = done.usualWeight { step.kilograms = weight }
        let counts = done.map(\.reps).distinct(by: \.self)
        if reps != nil, maxReps == nil, counts.count == 1, let count = counts[0] { step.reps = count }
        return step
    }
}

extension [WorkoutEntry] {
    /// The weight that most of these sets had, and the heaviest of those that as many had.
    var usualWeight: Double? {
        let heaviestFirst = sorted { $0.kilograms ?? 0 > $1.kilograms ?? 0 }
        return heaviestFirst.largestGroup(by: \.kilograms).flatMap(\.key)
    }

    fileprivate var runsOfOneWeight: [[WorkoutEntry]] {
        var runs: [[WorkoutEntry]] = []
        for set in self {
            if runs.isEmpty || runs.last?.last?.kilograms != set.kilograms { runs.append([]) }
            runs[runs.count - 1].append(set)
        }
        return runs
    }
}
