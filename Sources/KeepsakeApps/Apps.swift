import Cards
import Checklists
import Expenses
import Household
import Workouts

extension HouseholdModel {
    /// The apps. Opening, undo, search, check, repair and sample data serve all that stand here.
    package static let apps: [any AppModule.Type] = [
        ChecklistsModel.self,
        ExpensesModel.self,
        WorkoutsModel.self,
        CardsModel.self,
    ]

    /// The checklists, as this device sees them.
    public var checklists: ChecklistsModel { ChecklistsModel(store) }
    /// The expenses, as this device sees them.
    public var expenses: ExpensesModel { ExpensesModel(store) }
    /// The workouts, as this device sees them.
    public var workouts: WorkoutsModel { WorkoutsModel(store) }
    /// The cards, as this device sees them.
    public var cards: CardsModel { CardsModel(store) }

    /// The day at a glance.
    public func today() throws -> Today {
        try Today(
            items: checklists.today(), spending: expenses.today(), workouts: workouts.today(),
            latestCard: cards.today(),
            bills: expenses.comingBills())
    }
}

/// What each app shows of the day.
public struct Today: Hashable, Sendable {
    /// What is overdue, due today and due soon.
    public let items: DueItems
    /// This month, in each of its currencies.
    public let spending: [MonthReport]
    /// The last seven days, and the streaks.
    public let workouts: WorkoutReport
    /// The newest card, if there is one.
    public let latestCard: CardDesign?
    /// The bills of the next two weeks.
    public let bills: [BillStatus]
}
