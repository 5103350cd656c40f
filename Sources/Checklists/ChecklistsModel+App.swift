import Foundation
import Household
import KeepsakeStore

/// The open items that are due around today, of every list, the earliest first.
public struct DueItems: Hashable, Sendable {
    /// The latest 200 of those that were due before today.
    public internal(set) var overdue: [ChecklistItem] = []
    /// Up to 200 that are due today.
    public internal(set) var today: [ChecklistItem] = []
    /// The first ten of the next seven days.
    public internal(set) var upcoming: [ChecklistItem] = []
    /// The names of the lists, by their ids.
    public internal(set) var listNames: [Checklist.ID: String] = [:]
}

extension SearchHit.Kind {
    /// A checklist.
    public static let list = Self(rawValue: "list")
    /// An item of a checklist.
    public static let item = Self(rawValue: "item")
}

extension ChecklistsModel: AppModule {
    package static let stored = [
        AppList(ChecklistStorage.lists, title: \.name, isContainer: true, twins: "two lists of one name"),
        // An item whose parent is gone stands by itself.
        AppList(
            ChecklistStorage.items, title: \.name, orphan: "an item without its list or its parent",
            harmlessReference: "parentID"),
    ]

    package static func repair(_ repair: Repair) throws { try repair.mendChecklists() }

    package func search(_ text: String, limit: Int) throws -> [SearchHit] {
        let lists = try store.search(text, in: ChecklistStorage.lists, limit: limit).map { list in
            SearchHit(.list, id: list.id, title: list.name, detail: "List")
        }
        let names = Dictionary(try allLists().map { ($0.id, $0.name) }) { first, _ in first }
        let items = try store.search(text, in: ChecklistStorage.items, limit: limit).map { item in
            let listName = names[item.listID].map(Message.init(verbatim:))
            let detail = Message(joining: [listName, item.isChecked ? "done" : nil])
            return SearchHit(.item, id: item.id, title: item.name, detail: detail, containerID: item.listID)
        }
        return lists + items
    }

    /// What is overdue, due today and due soon, but for what has been given to other people.
    public func today() throws -> DueItems { try dueItems(forEveryone: false) }

    /// What is overdue, due today and due soon.
    ///
    /// - Parameter forEveryone: Whether to include what has been given to other people.
    public func dueItems(forEveryone: Bool) throws -> DueItems {
        let today = context.today
        let lists = try allLists()
        // An item that was given away may have been moved into a private list, where nobody else can do it.
        let privateLists = Set(lists.filter(\.isPrivate).map(\.id))
        let isShown: @Sendable (ChecklistItem) -> Bool = { [me = store.personID] item in
            forEveryone || item.assigneeID == nil || item.assigneeID == me || privateLists.contains(item.listID)
        }
        let before = due(through: today.adding(days: -1)).where(isShown)
        let week = due(from: today.adding(days: 1), through: today.adding(days: 7)).where(isShown)
        return try DueItems(
            overdue: before.reversed().limit(200).all().reversed(),
            today: due(from: today, through: today).where(isShown).limit(200).all(), upcoming: week.limit(10).all(),
            listNames: Dictionary(uniqueKeysWithValues: lists.map { ($0.id, $0.name) }))
    }

    package func handOver(_ handover: Handover) throws {
        try handover.pass(ChecklistStorage.lists) { id in
            try deleteList(id)
        } fit: { list in
            if list.isPrivate { list.name = try ChecklistStorage.unusedName(for: list, in: store.whole) }
        }
        try handover.replace(\.assigneeID, in: ChecklistStorage.items)
    }

    package func addSampleData() throws {
        let home = """
            Water the plants every 3 days
            Call the dentist today at 4pm !
            Bins out every monday at 7pm
            Pay the electricity bill in 3 days #money
            Fix the bike light
            """
        try addSampleList("Home", icon: "chores", lines: home)
        try addSampleList(
            "Groceries", icon: "groceries", lines: "Oat milk\nTomatoes\nSourdough\nOlive oil\nCoffee beans\nLemons")
        try addSampleList("Lisbon", icon: "trips", lines: "Book the train in 2 weeks\nPack\nPassport\nCharger\nSun hat")
    }

    private func addSampleList(_ name: String, icon: String, lines: String) throws {
        let list = try createList(unusedName(like: name), icon: Checklist.Icon(rawValue: icon))
        for item in try addLines(lines, to: .list(list.id), understanding: true) {
            try edit(item.id) { item in
                item.isChecked = ["Olive oil", "Lemons", "Passport"].contains(item.name)
                item.typed = nil
                if item.priority != nil { item.note = "Ask for a morning" }
            }
            if ["Passport", "Charger", "Sun hat"].contains(item.name) { try setIndented(item.id, to: true) }
        }
    }
}
