import Checklists
import KeepsakeApps

@MainActor
func showChecklists(of household: HouseholdModel, beside phone: HouseholdModel) async throws {
    let item = try household.checklists.add("Oat")
    let outline = household.checklists.liveOutline(of: item.listID)
    let list = Screen { "List: \(outline.value.map(\.name))" }
    try phone.checklists.add("Eggs")
    await list.redraw()

    // As `TextField("Name", text: $editor.draft.name)` does.
    let editor = try household.checklists.editor(ofItem: item.id)
    let form = Screen { "Form: “\(editor.draft.name)”, \(editor.error?.localizedDescription ?? "saved")" }
    for text in ["Oat ", "", "Oat milk"] {
        editor.draft.name = text
        await form.redraw()
    }
    await list.redraw()
}
