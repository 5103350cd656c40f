import Foundation
import Household
import KeepsakeStore

extension Repair {
    private typealias Stored = AccountStorage

    /// An account that is in use comes back, and two of one name become one.
    func mendAccounts() throws {
        let home = try ExpensesModel(store: store).currency()
        try bringBack(missing(from: Stored.accounts), to: Stored.accounts) { id in
            Account(id: id, name: "Recovered account \(id.short)", currency: home)
        } phrase: { account in
            "the account \(account.name.quoted)"
        }
        for (_, twins) in try store.query(Stored.accounts).all().grouped(by: \.name.nameKey) {
            for twin in twins.dropFirst() {
                try Stored.join(twin, to: twins[0], in: transaction, of: store)
                note("Joined two accounts called \(twin.name.quoted).")
            }
        }
        for unknown in try Stored.unknownAccounts(in: store) { try restoreAccount(of: unknown) }
    }

    /// One in other letters is spelled as it is here.
    private func restoreAccount(of sum: Sums.OfAccount) throws {
        let name = sum.account
        if let known = try store.query(Stored.accounts, where: Stored.byName, is: name.nameKey).first() {
            try Stored.moveExpenses(from: name, to: known.name, in: transaction, of: store)
            return note("Moved the expenses of \(name.quoted) to \(known.name.quoted).")
        }
        var ids = try SharedIDs(in: store)
        let id = try ids.id(named: name.nameKey, in: Stored.accounts.name)
        let account = Account(id: id, name: name, currency: sum.amount.currency)
        try transaction.insert(account, into: Stored.accounts)
        note("Added the account \(name.quoted), which is in use.")
    }
}
