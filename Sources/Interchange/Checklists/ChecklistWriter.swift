import Checklists
import Foundation
import Household
import KeepsakeStore

/// Writes the files that the Checklist app and its sequel open.
enum ChecklistWriter {
    private struct Entry: Encodable {
        let id: UUID
        let name: String
        let isChecked: Bool
    }

    private struct SequelList: Encodable {
        struct Item: Encodable {
            /// The sequel passes over it. It tells Keepsake that this is the item of the other file.
            let id: UUID
            let text: String
            let checked: Bool
            let dueDate: Date
            let shouldRemind: Bool
            let itemID: Int
        }

        let name: String
        let iconName: String
        let items: [Item]
    }

    static func file(from store: Store, context: DeviceContext, options: ExportOptions) throws -> ExportedFile {
        let outlines = try options.outlines(in: store, context: context)
        let items = outlines.flatMap(\.items)
        let entries = items.map { Entry(id: $0.id, name: $0.name, isChecked: $0.isChecked) }
        var notes: [Message] = []
        if outlines.count > 1 {
            notes.append(
                "That app has one list, so all \(outlines.count) were joined. \(ExportOptions.listOption) chooses one.")
        }
        let detailed = items.count { item in item.details() != nil || item.parentID != nil || !item.note.isEmpty }
        if detailed > 0 {
            notes.append("That app has only names and ticks, so \(detailed.counting("item")) went without the rest.")
        }
        return ExportedFile(
            name: "Checklist.plist", data: try StoredValue(encoding: entries, dialect: .propertyList).propertyList(),
            recordCount: entries.count, notes: notes)
    }

    static func sequelFile(from store: Store, context: DeviceContext, options: ExportOptions) throws -> ExportedFile {
        var count = 0
        let lists = try options.outlines(in: store, context: context).map { list, items in
            let entries = items.map { item in
                count += 1
                return SequelList.Item(
                    id: item.id, text: item.name, checked: item.isChecked,
                    dueDate: (item.due ?? context.today).noon(in: context.timeZone), shouldRemind: item.due != nil,
                    itemID: count)
            }
            return SequelList(
                name: list.name,
                iconName: ["list", "work", "star"].contains(list.icon.rawValue)
                    ? "No Icon" : list.icon.rawValue.asSentence, items: entries)
        }
        return ExportedFile(
            name: "Checklists.plist", data: try StoredValue(encoding: lists, dialect: .propertyList).propertyList(),
            recordCount: count)
    }
}
