import Checklists
import Foundation
import Household
import KeepsakeApps

enum ChecklistSheets {
    static func item(lists: [ChecklistSummary], among roster: Roster) -> HTML {
        let repeats = [
            "every day", "every weekday", "every week", "every 2 weeks", "every month", "every year",
            "every 3 days when done",
        ]
        let declared = ChecklistItem.fields.parameters
        let dates: [HTML] = [
            .control(declared["due"]),
            """
            <div class="field chips"><button type="button" data-sets="due" data-days="0">Today</button>
            <button type="button" data-sets="due" data-days="1">Tomorrow</button>
            <button type="button" data-sets="due" data-days="7">In a week</button>\
            <button type="button" data-sets="due">None</button></div>
            """,
            .control(declared["time"]),
            // On the way to "every month", "every mon" would make an undated item due on a Monday.
            .control(declared["repeat"], [.suggestions("repeats"), .placeholder("Never"), .data(.whole)]),
        ]
        let others = HTML.controls(
            declared.except("name", "note", "due", "time", "repeat"),
            own: [
                "tags": .control(declared["tags"], [.lowerCase]),
                "assignee": .personSelect(declared["assignee"], among: roster),
            ])
        let listChoices = lists.map { Choice($0.id.uuidString, $0.list.label) }
        let place: [HTML] = [.select(.listID, options: listChoices), .control(.isSubitem)]
        let fields: HTML = """
            \(.nameField(placeholder: "Name"))\
            \(.group(nil, HTML.controls([declared["note"], .isChecked])))\(.group(nil, dates))\
            \(.group(nil, others + place))
            \(.suggestions(id: "repeats", repeats))
            """
        return .editSheet(id: "item-sheet", title: "Edit item", fields: fields, deleteTitle: "Delete item")
    }

    /// The sheets that make a list and edit one.
    static func lists(privacy: PrivacyControls) -> HTML {
        let new = HTML.createSheet(
            id: "new-list-sheet", title: "New list", intent: "POST /api/v1/lists", opens: "/lists/\(HTML.newID)",
            fields: "\(listFields)\(privacy.toggle)")
        let edit = HTML.editSheet(id: "list-sheet", title: "Edit list", fields: listFields, deleteTitle: "Delete list")
        return "\(new)\(edit)"
    }

    private static var listFields: HTML {
        let choices = Checklist.Icon.choices.map { choice -> HTML in
            let icon = Checklist.Icon(rawValue: choice.value)
            return """
                <label title="\(choice.label)"><input type="radio" name="icon" value="\(choice.value)" \
                aria-label="\(choice.label)"\(if: icon == .list, " checked")>\(.badge(icon))</label>
                """
        }
        let others = HTML.controls(Checklist.fields.parameters.except("name", "icon", "hidesDone", "isPrivate"))
        return """
            \(.nameField(placeholder: "List name"))
            <div class="group icon-choices" role="radiogroup" aria-label="Icon">\(choices)</div>
            \(if: !others.isEmpty, .group(nil, others))
            """
    }
}
