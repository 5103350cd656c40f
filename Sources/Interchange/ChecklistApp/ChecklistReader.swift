import Checklists
import Foundation
import Household
import KeepsakeStore

/// Reads the Checklist app's one list, and its sequel's many.
struct ChecklistReader {
    /// The name for a file that holds one list and does not name it.
    private static let unnamedList = "Checklist"

    let context: Context

    /// Nil if the property list is neither app's.
    func plan(_ root: StoredValue) -> ImportPlan? {
        guard let entries = root.elements else { return nil }
        let has = { (names: [String]) in entries.contains { (try? LooseFields($0))?.value(names) != nil } }
        if has(["items", "iconName"]) { return planLists(entries) }
        guard entries.isEmpty || has(["isChecked", "checked"]) else { return nil }
        var plan = Self.emptyPlan(format: "Checklist app")
        var group = Self.group(named: Self.unnamedList, icon: .list)
        group.records = records(entries, place: { "entry \($0)" }, into: &plan)
        if !entries.isEmpty { plan.groups = [group] }
        return plan
    }

    private func planLists(_ entries: [StoredValue]) -> ImportPlan {
        var plan = Self.emptyPlan(format: "Checklists app")
        var titles: Set<String> = []
        for (number, entry) in zip(1..., entries) {
            do {
                let fields = try LooseFields(entry)
                let items = try fields.elements("items") ?? []
                // A list's items are worth more than its name or icon.
                let name = (try? fields.text("name")?.asName()) ?? Self.unnamedList
                let icon = Checklist.Icon(rawValue: (try? fields.text("iconName"))?.lowercased() ?? "")
                let title = titles.insert(name.lowercased()).inserted ? name : "\(name) (\(number))"
                if title != name {
                    plan.notes.append("Two lists are called \(name.quoted). One becomes \(title.quoted).")
                }
                var group = Self.group(named: title, icon: Checklist.Icon.all.contains(icon) ? icon : .list)
                group.records = records(items, place: { "list \(number), item \($0)" }, into: &plan)
                plan.groups.append(group)
            } catch {
                plan.problems.append(.init(place: "list \(number)", text: "\(error)."))
            }
        }
        return plan
    }

    private func records(
        _ entries: [StoredValue], place: (Int) -> String, into plan: inout ImportPlan
    ) -> [ImportPlan.Record] {
        zip(1..., entries).compactMap { number, entry in
            do {
                return try record(LooseFields(entry), at: place(number))
            } catch {
                let name = try? LooseFields(entry).text("name", "text")
                let reason = (error as? Refusal)?.description ?? "\(error)."
                plan.problems.append(.init(place: place(number), text: reason, detail: name?.quoted))
                return nil
            }
        }
    }

    private func record(_ fields: LooseFields, at place: String) throws -> ImportPlan.Record {
        guard let name = try fields.text("name", "text") else { throw CodingProblem("it has no name") }
        // The sequel gives every item a date, which counts only when its reminder is on.
        let due = try fields.flag("shouldRemind") == true ? fields.day("dueDate", in: context.timeZone) : nil
        let item = try ChecklistsModel.ImportedItem(
            name: name, isChecked: fields.flag("isChecked", "checked") ?? false, due: due)
        let details = [item.isChecked ? "done" : nil, due.map { "due \($0)" }].compactMap(\.self)
        // The tick is no part of the fingerprint: a later copy of the file holds the same item, ticked.
        return ImportPlan.Record(
            place: place, title: item.name, detail: details.isEmpty ? nil : details.joined(separator: ", "),
            fingerprint: [item.name], ownID: fields.id
        ) { store, context, id, list in
            try ChecklistsModel(store: store, context: context).add(item, id: id, to: list)
        }
    }

    private static func group(named name: String, icon: Checklist.Icon) -> ImportPlan.Group {
        ImportPlan.Group(title: name) { store, context, earlier in
            try ChecklistsModel(store: store, context: context).importTarget(named: name, icon: icon, earlier: earlier)
                .id
        }
    }

    private static func emptyPlan(format: String) -> ImportPlan {
        ImportPlan(format: format, layout: "checklist-plist", noun: "item") { store, id in
            try store.contains(id, in: ChecklistStorage.items)
        }
    }
}
