import Checklists
import Foundation
import Household

extension Command {
    static let todoSections = [sections, newSection, renameSection, moveSection, removeSection]

    private static let owner = Argument(name: "LIST", help: "The list's name")
    private static let section = Argument(name: "SECTION", help: "The section's name")
    private static let newName = Argument(name: "NAME", help: "Its new name")
    private static let beforeSection = Option(name: "--before", value: "S", help: "The section that is to follow it")
    private static let afterSection = Option(name: "--after", value: "S", help: "The section that it is to follow")

    private static let sections = Command(
        "todo sections", "Show a list's sections", arguments: [owner], examples: ["todo sections Groceries"]
    ) { call in
        let model = try call.checklists()
        let sections = try model.sections(in: model.list(named: call[owner]).id)
        try call.show(sections.map(SectionListing.init)) {
            for section in sections { call.terminal.print(call.terminal.text(section.name)) }
            if sections.isEmpty { call.terminal.note("It has no sections. `--section S` gives an item one.") }
        }
    }

    private static let newSection = Command(
        "todo new-section", "Add a section to a list", arguments: [owner, section],
        examples: ["todo new-section Groceries Dairy"]
    ) { call in
        let model = try call.checklists()
        try show(model.addSection(call[section], to: model.list(named: call[owner]).id), "Added", call)
    }

    private static let renameSection = Command(
        "todo rename-section", "Rename a section", arguments: [owner, section, newName],
        examples: ["todo rename-section Groceries Dairy Fridge"]
    ) { call in
        try show(call.checklists().renameSection(id(of: call[section], call), to: call[newName]), "Saved", call)
    }

    private static let moveSection = Command(
        "todo move-section", "Move a section with its items", arguments: [owner, section],
        options: [beforeSection, afterSection], examples: ["todo move-section Groceries Dairy --before Bakery"]
    ) { call in
        let place = try call.placement(before: beforeSection, after: afterSection) { try id(of: $0, call) }
        try show(call.checklists().moveSection(id(of: call[section], call), to: place), "Moved", call)
    }

    private static let removeSection = Command(
        "todo rm-section", "Delete a section, and keep its items", arguments: [owner, section],
        examples: ["todo rm-section Groceries Dairy"]
    ) { call in
        try show(call.checklists().deleteSection(id(of: call[section], call)), "Deleted", call)
    }

    private static func id(of name: String, _ call: Call) throws -> UUID {
        let model = try call.checklists()
        let list = try model.list(named: call[owner])
        if let found = try model.findSection(name, in: list.id) { return found.id }
        throw Refusal(
            .notFound, "\(list.name.quoted) has no section \(name.quoted). `keepsake todo sections` shows them.")
    }

    private static func show(_ section: ChecklistSection, _ verb: String, _ call: Call) throws {
        try call.show(SectionListing(section), or: "\(verb) the section \(section.name.quoted)")
    }
}
