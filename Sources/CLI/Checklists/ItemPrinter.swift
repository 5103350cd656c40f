import Checklists
import Foundation
import Household

/// Prints items under their lists' names.
struct ItemPrinter {
    let terminal: Terminal
    let context: DeviceContext
    var currentList: UUID?

    mutating func print(_ listing: ItemListing) {
        let item = listing.item
        if item.listID != currentList {
            if currentList != nil { terminal.print("") }
            terminal.print(terminal.text(listing.list.label.description, .bold))
            currentList = item.listID
        }
        let indent = item.parentID == nil ? "" : "    "
        let box = item.isChecked ? terminal.text("[x]", .green) : "[ ]"
        var line = "  \(terminal.text(item.id.short, .faint))  \(indent)\(box) \(terminal.text(item.name))"
        let isOverdue = item.isOverdue(on: context.today)
        if let details = listing.details(isOverdue: isOverdue) {
            line += "  " + terminal.text(details.description, isOverdue ? .red : .faint)
        }
        terminal.print(line)
    }
}
