import Foundation
import Household
import KeepsakeStore

extension ExpensesModel {
    /// The accounts, in the order in which they were made.
    public func accounts() throws -> [Account] { try store.query(AccountStorage.accounts).all() }

    /// The account with this id.
    public func account(_ id: Account.ID) throws -> Account {
        try store.record(id, in: AccountStorage.accounts).found("account")
    }

    /// The account with this name in any letter case, if there is one.
    public func account(named name: String) throws -> Account? {
        try store.query(AccountStorage.accounts, where: AccountStorage.byName, is: name.trimmed.nameKey).first()
    }

    /// Adds an account in the home currency, unless one has this name, and then lets `change` alter it.
    @discardableResult
    public func addAccount(_ name: String, _ change: (inout Account) throws -> Void = { _ in }) throws -> Account {
        try store.transaction("Saved the account \(name.quoted)") { _ in
            try editAccount(adoptAccount(named: name, currency: currency()).id, change)
        }
    }

    /// Changes an account. The name of another account joins the two.
    @discardableResult
    public func editAccount(_ id: Account.ID, _ change: (inout Account) throws -> Void) throws -> Account {
        try store.transaction { transaction in
            let old = try account(id)
            var draft = old
            try change(&draft)
            var new = old
            try Account.fields.save(draft, to: &new, replacing: old)
            transaction.title = "Edited the account \(old.name.quoted)"
            guard new.name != old.name else {
                return try transaction.update(id, in: AccountStorage.accounts) { $0 = new }
            }
            try checkReadable(old)
            if let other = try account(named: new.name), other.id != id {
                guard other.currency == new.currency else {
                    throw Refusal(
                        .conflict, "\(other.name.quoted) is an account in \(other.currency). Choose another name.")
                }
                transaction.title = "Joined the account \(old.name.quoted) with \(other.name.quoted)"
                try AccountStorage.join(old, to: other, in: transaction, of: store.whole)
                return try account(other.id)
            }
            new.traits.isUnnamed = false
            try AccountStorage.moveExpenses(from: old.name, to: new.name, in: transaction, of: store.whole)
            return try transaction.update(id, in: AccountStorage.accounts) { $0 = new }
        }
    }

    /// Deletes an account and its balances. Its expenses stay, without an account.
    @discardableResult
    public func deleteAccount(_ id: Account.ID) throws -> Account {
        try store.transaction { transaction in
            let account = try account(id)
            transaction.title = "Deleted the account \(account.name.quoted)"
            try checkReadable(account)
            try AccountStorage.moveExpenses(from: account.name, to: nil, in: transaction, of: store.whole)
            return try transaction.remove(id, from: AccountStorage.accounts)
        }
    }

    /// Says what an account held at the end of a day, or owed if it is negative. Nil takes that day's word back.
    public func setBalance(_ balance: Money?, of id: Account.ID, on day: Day) throws {
        try store.transaction { transaction in
            let account = try account(id)
            guard balance?.currency ?? account.currency == account.currency else {
                throw Refusal(.invalid, "\(account.name.quoted) is in \(account.currency), so its balance must be too.")
            }
            transaction.title = "Set the balance of \(account.name.quoted)"
            let earlier = statements(of: id).where { $0.firstDay == nil && $0.lastDay == day }
            try transaction.removeAll(earlier)
            guard let closing = try balance?.withinLimits() else { return }
            let given = AccountStatement(id: UUID(), accountID: id, lastDay: day, closing: closing)
            try transaction.insert(given, into: AccountStorage.statements)
        }
    }

    /// Saves what one form or command says of an account, as one step.
    package func editAccount(_ id: Account.ID, typed texts: [String: String]) throws -> Account {
        try store.transaction { _ in
            let hasFields = Account.fields.parameters.contains { texts[$0.key] != nil }
            let account =
                try hasFields ? editAccount(id) { try Account.fields.parse(texts, into: &$0, for: store) } : account(id)
            let given = ["balance", "owed"].filter { texts[$0]?.isBlank == false }
            guard given.count < 2 else { throw Refusal(.invalid, "Give either the balance or what is owed.") }
            guard let key = given.first, let text = texts[key] else { return account }
            let day = try texts["on"].map { try Day(typed: $0, in: context) } ?? context.today
            var balance = text == "none" ? nil : try Money(typedSum: text, currency: account.currency, in: context)
            if key == "owed" { balance = balance?.negated }
            try setBalance(balance, of: account.id, on: day)
            return account
        }
    }

    /// The same for one that is made if it is new.
    package func saveAccount(_ name: String, typed texts: [String: String]) throws -> Account {
        try store.transaction { _ in try editAccount(addAccount(name).id, typed: texts) }
    }

    package func hasAccounts() throws -> Bool { try store.query(AccountStorage.accounts).count() > 0 }

    package func statements(of id: Account.ID) -> RecordQuery<AccountStatement> {
        store.query(AccountStorage.statements).where(\.accountID, is: id)
    }

    package func latestExpenses(of account: Account, limit: Int) throws -> [Expense] {
        var found: [Expense] = []
        for query in try AccountStorage.expenses(ofAccount: account.name, in: store.whole).reversed()
        where found.count < limit {
            found += try query.reversed().limit(limit - found.count).all()
        }
        return found
    }

    /// The account with this name, after adding it if it is new.
    func adoptAccount(named name: String, currency: Currency) throws -> Account {
        let new = try Account(named: name, currency: currency)
        if let known = try account(named: new.name) { return known }
        try insert(new)
        return new
    }

    package func insert(_ account: Account) throws {
        guard account.name != ExpenseFilter.noCategory else {
            throw Refusal(.invalid, "\(account.name.quoted) stands for no account. Choose another name.")
        }
        try ExpenseSetup.checkRoom(beside: store.query(AccountStorage.accounts).count(), for: "accounts")
        try store.transaction { try $0.insert(account, into: AccountStorage.accounts) }
    }

    /// What is typed for today comes after the balance that was given or stated today.
    func noteAfterBalance(_ expense: Expense, in transaction: StoreTransaction) throws {
        guard expense.date == context.today, let account = try expense.account.flatMap(account(named:)) else { return }
        for id in try statements(of: account.id).where({ $0.lastDay == expense.date && $0.closing != nil }).ids() {
            try transaction.update(id, in: AccountStorage.statements) { $0.laterIDs.append(expense.id) }
        }
    }

    private func checkReadable(_ account: Account) throws {
        guard
            try AccountStorage.expenses(ofAccount: account.name, in: store.whole).allSatisfy({ try $0.isAllReadable() })
        else {
            throw Refusal(
                .conflict, "\(account.name.quoted) was kept, since it has expenses that cannot be read.", remedy: .check
            )
        }
    }
}
