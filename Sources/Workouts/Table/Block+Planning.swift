import Foundation
import Household

extension SetTable.Block {
    /// A block without sets.
    package init(named name: String, _ traits: ExerciseTraits) {
        self.init()
        exercise = name
        equipment = traits.equipment
        if traits.isTimed { measure = .time }
        if traits.equipment == .cardio { measure = .distance }
    }

    /// Within a range, the reps start from last time's, unless the weight is a new one.
    mutating func addSet(aimingAt target: SetTable.Target) {
        var row = SetTable.Row()
        rows.append(row)
        let last = lastResult(of: row.id) ?? last.last(where: \.setType.isFullWeight)
        row.target = target
        row.kilograms = target.kilograms ?? last?.kilograms
        row.seconds = target.seconds
        if measure == .distance, target.seconds == nil, let last { row.takeFigures(of: last) }
        row.reps = target.reps
        if let least = target.reps, let most = target.maxReps, let reps = last?.reps, last?.kilograms == row.kilograms {
            row.reps = reps.clamped(to: least...most)
        }
        if row.kilograms == 0 { row.kilograms = nil }
        rows[rows.count - 1] = row
    }

    /// Those that last time did not have climb evenly to the working weight.
    mutating func addWarmups(_ count: Int, unit: WeightUnit) {
        let working = rows.first?.setType == .warmup ? nil : rows.first?.kilograms
        for offset in 0..<count {
            addSet(.warmup)
            guard let working, equipment != .assisted, rows[offset].kilograms == nil else { continue }
            rows[offset].kilograms = unit.loadable(working * Double(offset + 1) / Double(count + 1))
        }
    }
}
