import KeepsakeApps

@MainActor
func showSearch(of household: HouseholdModel) async throws {
    let hits = household.liveSearch("milk")
    let screen = Screen { "Found: \(hits.value.map(\.title))" }
    try household.undo()
    await screen.redraw()
    print("Sound: \(try household.check().isSound)")
}
