import Cards
import KeepsakeApps

@MainActor
func showCards(of household: HouseholdModel) async throws {
    let model = household.cards
    let card = try model.create()
    let text = try model.addText("Thanks", to: card.id)
    let designs = model.liveDesigns()
    let screen = Screen { "Cards: \(designs.value.map(\.title))" }

    let editor = try model.editor(ofElement: text.id)
    editor.draft.text = "Thanks for the milk"
    await screen.redraw()
}
