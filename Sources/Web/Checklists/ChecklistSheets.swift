import Checklists
import Foundation

enum ChecklistSheets {
    static let item = HTML.editSheet(
        id: "item-sheet", title: "Edit item",
        fields: """
            \(.nameField(placeholder: "Name"))
            <div class="group">
            <label class="field">Ticked<input type="checkbox" class="switch" name="isChecked"></label>
            <label class="field">Due<input type="date" name="due" min="1900-01-01" max="9999-12-31"></label>
            <div class="field chips">
            <button type="button" data-sets="due" data-days="0">Today</button>
            <button type="button" data-sets="due" data-days="1">Tomorrow</button>
            <button type="button" data-sets="due" data-days="7">In a week</button>
            <button type="button" data-sets="due">None</button>
            </div></div>
            """, deleteTitle: "Delete item")

    /// The sheets that make a list and edit one.
    static let lists: HTML = """
        \(.createSheet(id: "new-list-sheet", title: "New list", intent: "POST /api/v1/lists", opens: "/lists/\(HTML.newID)", fields: listFields))
        \(.editSheet(id: "list-sheet", title: "Edit list", fields: listFields, deleteTitle: "Delete list"))
        """

    private static var listFields: HTML {
        let choices = Checklist.Icon.all.map { icon -> HTML in
            """
            <label title="\(icon.rawValue.capitalized)"><input type="radio" name="icon" value="\(icon.rawValue)" \
            aria-label="\(icon.rawValue.capitalized)"\(if: icon == .list, " checked")>\(.badge(icon))</label>
            """
        }
        return """
            \(.nameField(placeholder: "List name"))
            <div class="group icon-choices" role="radiogroup" aria-label="Icon">\(choices)</div>
            """
    }
}
