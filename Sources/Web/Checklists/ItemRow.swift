import Checklists
import Foundation
import Household
import KeepsakeStore

enum ItemRow {
    /// What the client fills for an item that waits to be saved.
    static let template: HTML =
        #"<template id="item-template">\#(row(id: HTML.newID, item: .named("")))</template>"#

    /// - Parameters:
    ///   - listName: Set where the row stands outside its list.
    ///   - remark: Why it stands out of its order.
    static func html(
        of item: ChecklistItem, in store: ScopedStore, among roster: Roster, listName: String? = nil,
        remark: Message? = nil
    ) throws -> HTML {
        let context = store.context
        let id = item.id.uuidString
        let decline: HTML = """
            <button class="text-button decline" data-intent="POST /api/v1/todos/\(id)/keep-as-typed" \
            aria-describedby="name-\(id)" \
            title="Take the words as a part of the name">As typed</button>
            """
        let end: HTML = """
            \(if: item.typed != nil && item.typed?.day == context.today, decline)\
            \(if: listName == nil, .grip(ofRecord: id))
            """
        return row(
            id: id, item: item, fields: [try fields(of: item, in: store)],
            details: details(
                of: item, in: context, place: listName ?? remark?.description, assignee: roster[item.assigneeID]),
            isNested: item.parentID != nil && listName == nil, end: end)
    }

    /// The name and the tick are read from the row itself, and a control without a value starts blank.
    private static func fields(of item: ChecklistItem, in store: ScopedStore) throws -> Attribute {
        var texts = try ChecklistItem.fields.texts(of: item, for: store).filter { key, text in
            key != "name" && !text.isEmpty
        }
        texts[Parameter.listID.key] = item.listID.uuidString
        if item.parentID != nil { texts[Parameter.isSubitem.key] = String(true) }
        return .fields(texts, of: ChecklistItem.fields.parameters + [.isSubitem])
    }

    private static func dueLabel(of item: ChecklistItem, in context: DeviceContext) -> HTML? {
        guard let day = item.due else { return nil }
        let moment = [day.label(in: context), item.time?.label(in: context)].sentence() ?? ""
        if item.isOverdue(on: context.today) {
            return #"<span class="due overdue">\#("Overdue · \(moment)" as Message)</span>"#
        }
        let isToday = !item.isChecked && day == context.today
        return #"<span class="due\#(if: isToday, " today")">\#(moment)</span>"#
    }

    private static func details(
        of item: ChecklistItem, in context: DeviceContext, place: String?, assignee: Person?
    ) -> HTML {
        let due = dueLabel(of: item, in: context)
        let person = assignee.map { #" <span class="assignee">\#(.avatar($0))\#($0.name)</span>"# as HTML }
        let others = [item.recurrence.map { "↻ \($0)" }, place] + item.tags.map { "#" + $0 }
        guard due != nil || assignee != nil || !item.note.isEmpty || others.contains(where: { $0 != nil }) else {
            return ""
        }
        return """
            \(if: !item.note.isEmpty, #"<span class="detail note-line">\#(String(item.note.prefix(160)))</span>"#)\
            <span class="details">\(due)\(person)\
            \(others.compactMap(\.self).map { " <span>\($0)</span>" as HTML })</span>
            """
    }

    private static func mark(of priority: ChecklistItem.Priority) -> HTML {
        """
        <span class="priority \(priority.rawValue)" role="img" aria-label="\(priority.phrase)">\
        \(priority == .low ? "↓" : "!")</span>
        """
    }

    private static func row(
        id: String, item: ChecklistItem, fields: [Attribute] = [], details: HTML = "", isNested: Bool = false,
        end: HTML = ""
    ) -> HTML {
        // Two people who tick one occurrence must not skip the next.
        let repeating: [Attribute] =
            item.recurrence == nil ? [] : [.toast, .body(["seenDue": item.due?.description ?? ""])]
        return """
            <li id="row-\(id)" class="row item\(if: isNested, " nested")" data-record="\(id)" \
            data-url="/api/v1/todos/\(id)"\(fields)>\
            <label class="tick"><input id="tick-\(id)" type="checkbox" data-field="isChecked" \
            aria-labelledby="name-\(id)"\
            \(if: item.isChecked, " checked")\(repeating)></label>\
            <button id="edit-\(id)" class="row-main" data-edit="item-sheet"><span>\
            \(item.priority.map(mark))\
            <span id="name-\(id)" class="name" data-field="name" dir="auto">\(item.name)</span></span>\
            \(details)</button>\
            <button class="icon-button on-hover" data-delete tabindex="-1" aria-label="Delete" \
            aria-describedby="name-\(id)" \
            title="Delete">\(.icon("trash"))</button>\(end)</li>
            """
    }
}
