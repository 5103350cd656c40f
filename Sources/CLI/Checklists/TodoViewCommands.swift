import Checklists
import Foundation
import Household

extension Command {
    static let todoViews = [list, upcoming, tags]

    private static let onlyList = Option(name: "--list", value: "L", help: "Only this list")
    private static let assignee = Option(
        name: "--assignee", value: "P", help: "Only this person's, or none for nobody's")
    private static let all = Option(name: "--all", help: "Done items too")
    private static let tag = Option(name: "--tag", value: "T", help: "Only those with this tag")
    private static let everyone = Option(name: "--everyone", help: "Also what was given to other people")

    private static let list = Command(
        "todo list", "Show the open items of every list", options: [onlyList, assignee, tag, all],
        examples: ["todo list", "todo list --list Trip --all --json"]
    ) { call in
        let model = try call.checklists()
        let only = try call[onlyList].map(model.list(named:))
        try show(call, by: .list, orElse: "Nothing to do. Add an item with `keepsake todo add NAME`.") { cursor in
            try model.listings(
                in: only, includingDone: call.has(all), assignee: call[assignee], tag: call[tag], after: cursor,
                limit: 2000)
        }
    }

    private static let upcoming = Command(
        "todo upcoming", "Show the items of every later day", options: [everyone], examples: ["todo upcoming"]
    ) { call in
        let model = try call.checklists()
        try show(call, by: .day, orElse: "Nothing is due after today.") { cursor in
            try model.upcomingListings(forEveryone: call.has(everyone), after: cursor, limit: 2000)
        }
    }

    private static let tags = Command("todo tags", "Show the tags of the open items", examples: ["todo tags"]) { call in
        let tags = try call.checklists().tags()
        try call.show(tags) {
            for tag in tags { call.terminal.print(call.terminal.text("#" + tag)) }
            if tags.isEmpty { call.terminal.note("No open item has a tag.") }
        }
    }

    private static func show(
        _ call: Call, by grouping: ItemPrinter.Grouping, orElse nothing: String,
        _ page: (_ cursor: String?) throws -> (items: [ItemListing], next: String?)
    ) throws {
        var printer = ItemPrinter(terminal: call.terminal, context: call.context, grouping: grouping)
        let count = try call.showPages(as: \.self, page) { listing in printer.print(listing) }
        if count == 0, !call.has(.json) { call.terminal.note(nothing) }
    }
}
