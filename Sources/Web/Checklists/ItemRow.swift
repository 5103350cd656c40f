import Checklists
import Foundation
import Household

enum ItemRow {
    /// What the client fills for an item that waits to be saved.
    static let template: HTML = #"<template id="item-template">\#(row(id: HTML.newID))</template>"#

    static func html(of item: ChecklistItem, in context: Context) -> HTML {
        let due = item.due.map { day -> Due in
            let isToday = !item.isChecked && day == context.today
            let urgency = item.isOverdue(on: context.today) ? "overdue" : isToday ? "today" : ""
            return Due(value: day.description, label: day.label(in: context), urgency: urgency)
        }
        return row(id: item.id.uuidString, name: item.name, isChecked: item.isChecked, due: due ?? Due())
    }

    private struct Due {
        var value = ""
        var label = ""
        var urgency = ""
    }

    private static func row(id: String, name: String = "", isChecked: Bool = false, due: Due = Due()) -> HTML {
        """
        <li id="row-\(id)" class="row item" data-record="\(id)" data-url="/api/v1/todos/\(id)">\
        <label class="tick"><input id="tick-\(id)" type="checkbox" data-field="isChecked" aria-labelledby="name-\(id)"\
        \(if: isChecked, " checked")></label>\
        <button id="edit-\(id)" class="row-main" data-edit="item-sheet">\
        <span id="name-\(id)" class="name" data-field="name" dir="auto">\(name)</span>\
        <span class="due \(due.urgency)" data-field="due" data-value="\(due.value)">\
        \(if: due.urgency == "overdue", "Overdue · ")\(due.label)</span></button>\
        <button class="icon-button on-hover" data-delete tabindex="-1" aria-label="Delete" aria-describedby="name-\(id)" \
        title="Delete">\(.icon("trash"))</button>\(.grip(ofRecord: id))</li>
        """
    }
}
