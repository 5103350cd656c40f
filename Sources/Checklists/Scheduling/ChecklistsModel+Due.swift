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

/// One reminder of an open item, and when it rings.
public struct DueReminder: Hashable, Sendable {
    /// The item.
    public let item: ChecklistItem
    /// Which of its reminders it is.
    public let reminder: Reminder
    /// When it rings, in the zone of the model's context.
    public let instant: Date
}

extension ChecklistsModel {
    /// The open items that are due up to a day, of every list, the earliest first.
    public func due(from first: Day? = nil, through day: Day) -> RecordQuery<ChecklistItem> {
        store.query(
            ChecklistStorage.items, where: ChecklistStorage.byDue, is: true, from: SortKey(first?.number),
            through: SortKey(day.number))
    }

    /// What is overdue, due today and due soon, but for what has been given to other people.
    public func today() throws -> DueItems { try dueItems(forEveryone: false) }

    /// What is overdue, due today and due soon.
    ///
    /// - Parameter forEveryone: Whether to include what has been given to other people.
    public func dueItems(forEveryone: Bool) throws -> DueItems {
        let today = context.today
        let isShown = try concern(forEveryone: forEveryone)
        let before = due(through: today.adding(days: -1)).where(isShown)
        let week = due(from: today.adding(days: 1), through: today.adding(days: 7)).where(isShown)
        return try DueItems(
            overdue: before.reversed().limit(200).all().reversed(),
            today: due(from: today, through: today).where(isShown).limit(200).all(), upcoming: week.limit(10).all(),
            listNames: Dictionary(uniqueKeysWithValues: allLists().map { ($0.id, $0.name) }))
    }

    /// The open items of every day after today, the earliest first.
    ///
    /// - Parameter forEveryone: Whether to include what has been given to other people.
    public func upcoming(forEveryone: Bool = false) throws -> RecordQuery<ChecklistItem> {
        let today = context.today
        return try due(from: today.adding(days: 1), through: today.adding(days: .max))
            .where(concern(forEveryone: forEveryone))
    }

    /// This person's reminders that ring after one instant and up to another, the earliest first.
    ///
    /// - Complexity: O(the open items that are due within a year of that time).
    public func reminders(after start: Date, through end: Date) throws -> [DueReminder] {
        let zone = context.timeZone
        guard let first = Day(start, in: zone), let last = Day(end, in: zone) else { return [] }
        let items = try due(from: first.adding(days: -1), through: last.adding(days: Reminder.dayLimit + 2))
            .where { !$0.activeReminders.isEmpty }.where(concern(forEveryone: false)).all()
        let all = items.flatMap { item in
            item.activeReminders.compactMap { reminder in
                item.dueTime.map {
                    DueReminder(item: item, reminder: reminder, instant: $0.instant(of: reminder, in: zone))
                }
            }
        }
        return all.filter { start < $0.instant && $0.instant <= end }.sorted { $0.instant < $1.instant }
    }

    /// Tells whether an item is for the asker to do.
    package func concern(forEveryone: Bool) throws -> @Sendable (ChecklistItem) -> Bool {
        // An item that was given away may have been moved into a private list, where nobody else can do it.
        let privateLists = Set(try allLists().filter(\.isPrivate).map(\.id))
        return { [me = store.personID] item in
            forEveryone || item.assigneeID == nil || item.assigneeID == me || privateLists.contains(item.listID)
        }
    }
}
