import Household

extension ChecklistsModel {
    private static let aisles = [
        "Tomatoes": "Fruit and veg", "Lemons": "Fruit and veg", "Oat milk": "Dairy", "Sourdough": "Bakery",
        "Olive oil": "Cupboard", "Coffee beans": "Cupboard",
    ]

    package func addSampleData() throws {
        let home = """
            Water the plants every 3 days
            Call the dentist today at 4pm !
            Bins out every monday at 7pm
            Pay the electricity bill in 3 days #money
            Fix the bike light
            Read the meter every month on the last day #money
            Renew the insurance in 6 weeks remind me 3 days before #money
            """
        try addSampleList("Home", icon: "chores", lines: home)
        try addSampleList(
            "Groceries", icon: "groceries", lines: "Tomatoes\nOat milk\nSourdough\nOlive oil\nCoffee beans\nLemons")
        try addSampleList("Lisbon", icon: "trips", lines: "Book the train in 2 weeks\nPack\nPassport\nCharger\nSun hat")
    }

    private func addSampleList(_ name: String, icon: String, lines: String) throws {
        let list = try createList(unusedName(like: name), icon: Checklist.Icon(rawValue: icon))
        for item in try addLines(lines, to: .list(list.id), understanding: true) {
            try edit(item.id) { item in
                item.isChecked = ["Olive oil", "Lemons", "Passport"].contains(item.name)
                item.sectionID = try sectionID(named: Self.aisles[item.name] ?? "", in: list.id)
                item.typed = nil
                if item.priority != nil { item.note = "Ask for a morning" }
            }
            if ["Passport", "Charger", "Sun hat"].contains(item.name) { try setIndented(item.id, to: true) }
        }
    }
}
