import Checklists
import Expenses
import Household
import Workouts

extension HouseholdModel {
    /// Makes the sample data a household of two, for the demo.
    package func addSamplePeople() throws {
        let me = try people.add("Me")
        let partner = try people.add("Partner")
        let other = acting(as: partner.id)
        let today = store.context.today
        try addGifts("Concert tickets\nWool scarf")
        try other.addGifts("Chess set\nBook the table")
        try checklists.add("Return the library books", to: .named("Home"), due: today) { $0.assigneeID = partner.id }
        try other.checklists.add("Descale the kettle", to: .named("Home"), due: today) { $0.assigneeID = me.id }
        let spent = try expenses.expenses(matching: ExpenseFilter(month: Month(of: today))).filter(\.isSpending)
        for (offset, person) in [me, partner].enumerated() {
            let ids = stride(from: offset, to: spent.count, by: 2).map { spent[$0].id }
            try expenses.edit(ids) { $0.payerID = person.id }
        }
        for offset in -2...0 {
            var draft = EntryDraft(exerciseID: Exercise.builtIn[0].id, day: today.adding(days: offset))
            draft.reps = 12
            try other.workouts.log(draft)
        }
    }

    private func addGifts(_ lines: String) throws {
        let list = try checklists.createList("Gifts") { list in
            list.icon = Checklist.Icon(rawValue: "birthdays")
            list.isPrivate = true
        }
        try checklists.addLines(lines, to: .list(list.id))
    }
}
