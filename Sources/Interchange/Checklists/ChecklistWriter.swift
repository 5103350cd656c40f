import Checklists
import Foundation
import Household
import KeepsakeStore

/// Writes the `Checklist.plist` that the Checklist app opens.
enum ChecklistWriter {
    private struct Entry: Encodable {
        let id: UUID
        let name: String
        let isChecked: Bool
    }

    static func file(from store: Store, context: Context, options: ExportOptions) throws -> ExportedFile {
        let model = ChecklistsModel(store: store, context: context)
        let lists = try options.list.map { [try model.list(named: $0)] } ?? model.lists().map(\.list)
        let items = try lists.flatMap { try model.items(in: $0.id).all() }
        let entries = items.map { Entry(id: $0.id, name: $0.name, isChecked: $0.isChecked) }
        var notes: [String] = []
        if lists.count > 1 {
            notes.append("That app has one list, so all \(lists.count) were joined. --list chooses one.")
        }
        let dated = items.count { $0.due != nil }
        if dated > 0 { notes.append("That app has no due days, so \(dated.counting("item")) went without.") }
        return ExportedFile(
            name: "Checklist.plist", data: try StoredValue(encoding: entries, dialect: .propertyList).propertyList(),
            recordCount: entries.count, notes: notes)
    }
}
