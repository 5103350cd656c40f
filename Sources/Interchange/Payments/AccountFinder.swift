import Expenses
import Foundation
import Household
import KeepsakeStore

/// Looks for the accounts that a file's payments are of.
struct AccountFinder {
    /// Why a file is of an account, the surest first.
    enum Evidence: Comparable {
        case number, overlap, balance, layout
    }

    typealias Finding = (account: Account, evidence: Evidence)

    /// A balance continues one that is at most so many days older.
    private static let daysToContinue = 100
    /// Without balances, a single row on shared days may just have been booked late.
    private static let rowsToContradict = 2
    private static let sampleSize = 300

    let payments: AccountPayments
    let ledger: PaymentLedger
    let earlier: EarlierExpenses
    let model: ExpensesModel

    /// Those that something shows it to be of, the surest first.
    func findings(among accounts: [Account]) throws -> [Finding] {
        let given = try accountOfEarlierExpenses()
        var found: [Finding] = []
        var alike: [Account] = []
        for account in accounts {
            let numbers = account.traits.numbers.map(AccountNumber.init)
            if let number = payments.number {
                if numbers.contains(where: number.isSame) || account.name.isSameName(as: number.text) {
                    found.append((account, .number))
                    continue
                }
                guard numbers.isEmpty || numbers.contains(where: { $0.mayBeSame(as: number) }) else { continue }
            }
            let isNewFormat = !account.traits.layouts.contains(payments.list.layout)
            let overlap = ledger.overlap(of: payments, with: account)
            if overlap.isMatch || account.name == given || isNewFormat && earlier.overlap(payments, account: account) {
                found.append((account, .overlap))
            } else if overlap.sharedCount < (payments.hasBalance ? 1 : Self.rowsToContradict) {
                if try isContinued(account) { found.append((account, .balance)) }
                if !isNewFormat { alike.append(account) }
            }
        }
        if found.isEmpty, let likeliest = try likeliest(of: alike) { return [(likeliest, .layout)] }
        return found.sorted { $0.evidence < $1.evidence }
    }

    /// The user may have given an account to the expenses that the first release imported.
    private func accountOfEarlierExpenses() throws -> String? {
        let ids = payments.offsets.lazy.compactMap { payments.list.payments[$0].notedExpense }.prefix(20)
        guard Array(ids).count > 1 else { return nil }
        return try ids.compactMap { try model.expenseIfThere($0)?.account }.first
    }

    private func isContinued(_ account: Account) throws -> Bool {
        func leads(_ earlier: AccountStatement, to later: AccountStatement) -> Bool {
            guard let closing = earlier.closing, closing == later.opening, closing.minorUnits != 0,
                let start = later.firstDay
            else { return false }
            return (0...Self.daysToContinue).contains(start.number - earlier.lastDay.number)
        }
        let own = payments.statement
        return try model.statements(of: account.id).all().contains { leads($0, to: own) || leads(own, to: $0) }
    }

    /// Of the accounts with its layout, the one with most of its payees. One bank's accounts share a layout.
    private func likeliest(of alike: [Account]) throws -> Account? {
        let possible = alike.filter { $0.currency == payments.currency }
        let keys = payments.offsets.prefix(Self.sampleSize).map { payments.list.payments[$0].expense.payeeKey }
        let scored = try possible.map { account in
            let known = Set(try model.latestExpenses(of: account, limit: Self.sampleSize).map(\.payeeKey))
            return (account: account, count: keys.count(where: known.contains))
        }
        let familiar = scored.filter { $0.count * 2 > keys.count }
        if familiar.count == 1 { return familiar[0].account }
        // Balances that do not continue speak against it.
        guard !payments.hasBalance else { return nil }
        return possible.count == 1 ? possible[0] : possible.first(where: \.traits.isUnnamed)
    }
}

extension AccountFinder {
    /// The account that a file turns out to be of, if its files may be read with another sign or currency.
    static func accountWithOwnReading(of plan: ImportPlan, _ request: ImportRequest) throws -> Account? {
        guard request.options.account == nil, let list = plan.payments.first, list.isFromBank else { return nil }
        let model = request.expenses
        let accounts = try model.accounts()
        let isSpecial = { (account: Account) in
            let hasOtherCurrency = account.currency != list.payments.first?.expense.amount.currency
            return hasOtherCurrency || account.kind == .savings || plan.memory?.differsByAccount == true
        }
        guard accounts.contains(where: isSpecial), let payments = AccountPayments.all(in: list).first else {
            return nil
        }
        var ledger = try PaymentLedger(store: request.store)
        ledger.accounts = accounts
        let earlier = try EarlierExpenses(near: [payments], ledger: ledger, request: request)
        let found = try AccountFinder(payments: payments, ledger: ledger, earlier: earlier, model: model).findings(
            among: accounts)
        return found.map(\.account).prefix(1).first(where: isSpecial)
    }
}
