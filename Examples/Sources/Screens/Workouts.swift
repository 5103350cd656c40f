import Foundation
import Household
import KeepsakeApps
import Workouts

@MainActor
func showWorkouts(of household: HouseholdModel) async throws {
    let model = household.workouts
    let today = DeviceContext().today
    let history = model.liveHistory()
    let screen = Screen { "Trained: \(history.value.flatMap(\.tallies).map(\.exercise))" }

    // The phone has been in a pocket for a minute and a half.
    let plan = try model.plan(for: Routine.builtIn.id)
    let start = Date()
    var timer = WorkoutTimer(plan, at: start)
    for finished in timer.catchUp(at: start + 90) where plan.phases[finished.index].kind == .work {
        let step = plan.steps[plan.phases[finished.index].step]
        var draft = EntryDraft(exerciseID: step.exercise.id, day: today)
        draft.seconds = finished.seconds
        try model.log(draft)
        await screen.redraw()
    }
}
