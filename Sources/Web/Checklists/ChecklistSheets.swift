import Checklists
import Foundation
import Household
import Overview

enum ChecklistSheets {
    static func item(lists: [ChecklistSummary]) -> HTML {
        let repeats = [
            "every day", "every weekday", "every week", "every 2 weeks", "every month", "every year",
            "every 3 days when done",
        ]
        let dates: [HTML] = [
            .input("Due", name: "due", attributes: #"type="date" min="1900-01-01" max="9999-12-31""#),
            """
            <div class="field chips"><button type="button" data-sets="due" data-days="0">Today</button>
            <button type="button" data-sets="due" data-days="1">Tomorrow</button>
            <button type="button" data-sets="due" data-days="7">In a week</button>\
            <button type="button" data-sets="due">None</button></div>
            """,
            .input("Time", name: "time", attributes: #"type="time""#),
            // On the way to "every month", "every mon" would make an undated item due on a Monday.
            .input("Repeat", name: "repeat", attributes: #"list="repeats" placeholder="Never" data-whole"#),
        ]
        let others: [HTML] = [
            .select(
                "Priority", name: "priority",
                options: [("", "None")] + ChecklistItem.Priority.allCases.map { ($0.rawValue, $0.rawValue.asSentence) }),
            .input("Tags", name: "tags", attributes: #"placeholder="None" autocapitalize="none""#),
            .select("List", name: "listID", options: lists.map { ($0.id.uuidString, $0.list.name) }),
            .toggle("Part of the item above", name: "isSubitem"),
        ]
        let fields: HTML = """
            \(.nameField(placeholder: "Name"))\
            \(.group(nil, [.note(name: "note"), .toggle("Ticked", name: "isChecked")]))\(.group(nil, dates))\
            \(.group(nil, others))
            <datalist id="repeats">\(repeats.map { #"<option value="\#($0)"></option>"# as HTML })</datalist>
            """
        return .editSheet(id: "item-sheet", title: "Edit item", fields: fields, deleteTitle: "Delete item")
    }

    /// The sheets that make a list and edit one.
    static var lists: HTML {
        let new = HTML.createSheet(
            id: "new-list-sheet", title: "New list", intent: "POST /api/v1/lists", opens: "/lists/\(HTML.newID)",
            fields: listFields)
        let edit = HTML.editSheet(id: "list-sheet", title: "Edit list", fields: listFields, deleteTitle: "Delete list")
        return "\(new)\(edit)"
    }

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
