import Checklists
import Foundation
import Household

/// Prints items under the names of their lists and sections, or under their days.
struct ItemPrinter {
    enum Grouping {
        case list, day
    }

    let terminal: Terminal
    let context: DeviceContext
    let grouping: Grouping
    var previous: ItemListing?

    mutating func print(_ listing: ItemListing) {
        let item = listing.item
        printHeadings(above: listing)
        let indent = item.parentID == nil || grouping == .day ? "" : "    "
        let box = item.isChecked ? terminal.text("[x]", .green) : "[ ]"
        var line = "  \(terminal.text(item.id.short, .faint))  \(indent)\(box) \(terminal.text(item.name))"
        let isOverdue = item.isOverdue(in: context)
        if let details = listing.details(isOverdue: isOverdue) {
            line += "  " + terminal.text(details.description, isOverdue ? .red : .faint)
        }
        terminal.print(line)
    }

    private mutating func printHeadings(above listing: ItemListing) {
        let isNewGroup =
            grouping == .list ? listing.list.id != previous?.list.id : listing.item.due != previous?.item.due
        if isNewGroup {
            if previous != nil { terminal.print("") }
            let title = grouping == .list ? listing.list.label.description : listing.item.due?.label(in: context)
            terminal.print(terminal.text(title ?? "", .bold))
        }
        guard isNewGroup || listing.item.parentID == nil else { return }
        if grouping == .list, listing.section != (isNewGroup ? nil : previous?.section) {
            terminal.print(" " + terminal.text(listing.section?.name ?? "Other"))
        }
        previous = listing
    }
}
