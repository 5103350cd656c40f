import Expenses
import Household
import KeepsakeStore
import TestSupport
import Testing

struct SeededHouseholdTests {
    @Test(arguments: 0..<12 * effort)
    func totalsAndBalancesAreExactInAnyOrderOfImport(seed: Int) throws {
        let truth = try SeededHousehold(seed: seed)
        let books = try Books(today: "2026-12-31")
        for texts in truth.typed { _ = try books.model.add(typed: texts) }
        for file in truth.files + truth.files.prefix(2) {
            try books.store.importing(file.text, file.account.map { ["account": $0] } ?? [:], context: books.context)
        }
        let year = try books.model.reports(forYear: 2026)[0]
        #expect(year.spent.months.map(\.minorUnits) == truth.spent)
        #expect(year.income.months.map(\.minorUnits) == truth.income)
        let summaries = try books.model.accounts().map { try books.model.reconcile($0.id) }
        #expect(
            Dictionary(uniqueKeysWithValues: summaries.map { ($0.account.name, $0.balance.minorUnits) })
                == truth.balances)
        #expect(try summaries.allSatisfy { $0.gaps.allSatisfy { $0.difference == nil } } && books.isSound())
    }
}
