import Foundation
import Household
import KeepsakeStore

/// On how many days of a week one person means to train.
struct WeeklyGoal: Codable, Identifiable, Hashable, Personal {
    var id = UUID.unset
    var personID: Person.ID?
    var days = 1

    /// The name is part of the stored format.
    static let list = ListDefinition("workout-goals", defaults: WeeklyGoal())
        .belonging(to: Person.list, by: \.personID, onDelete: .refuse)
}

extension WorkoutsModel {
    package static let goalRange = 1...7

    /// On how many days of a week the user means to train. It is one until they say.
    public func weeklyGoal() throws -> Int { try ownGoal()?.days.clamped(to: Self.goalRange) ?? 1 }

    /// Sets that number, from 1 to 7. Earlier weeks are judged by it too.
    public func setWeeklyGoal(_ days: Int) throws {
        _ = try String(days).asNumber(in: Self.goalRange, of: "A weekly goal")
        try store.transaction("Set a weekly goal of \(days.counting("day"))") { transaction in
            var goal = try ownGoal() ?? WeeklyGoal(id: store.ownID(in: WeeklyGoal.list), personID: store.ownMark)
            goal.days = days
            try transaction.upsert(goal, into: WeeklyGoal.list)
        }
    }

    private func ownGoal() throws -> WeeklyGoal? { try store.query(WeeklyGoal.list).first() }
}
