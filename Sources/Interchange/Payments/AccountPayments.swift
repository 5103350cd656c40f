import Expenses
import Household

/// Those of a list's payments that are of one account, by their offsets.
struct AccountPayments {
    let list: PaymentList
    let offsets: [Int]
    /// What the file calls the account.
    let label: String?
    /// That of most payments.
    let currency: Currency
    /// Those of the first and the last payment.
    let days: ClosedRange<Day>
    /// The days that it covers, with the balances in that currency.
    let statement: AccountStatement

    static func all(in list: PaymentList) -> [AccountPayments] {
        list.payments.indices.grouped { list.payments[$0].account }.map { label, offsets in
            AccountPayments(offsets, of: list, label: label)
        }
    }

    private init(_ offsets: [Int], of list: PaymentList, label: String?) {
        self.list = list
        self.offsets = offsets
        self.label = label
        let expenses = offsets.lazy.map { list.payments[$0].expense }
        let stated = list.stated[label] ?? StatedAccount()
        let usual = expenses.map(\.counted.currency).largestGroup(by: \.self)
        let named = stated.closing?.currency ?? usual?.key
        currency = named ?? expenses[0].amount.currency
        days = expenses.map(\.date).extent ?? .epoch ... .epoch
        let (first, last) = (days.lowerBound, days.upperBound)
        // A balance from before the last payment says nothing sure.
        let closing = stated.closingDay ?? last >= last ? stated.closing : nil
        statement = AccountStatement(
            days: first...max(last, stated.closingDay ?? last), opening: stated.opening, closing: closing)
    }

    /// Nil if the file has none, or only a number in a title that may be the statement's own.
    var number: AccountNumber? { list.payments[offsets[0]].isAccountSure ? label.map(AccountNumber.init) : nil }

    func expenses(at offsets: [Int]) -> [Expense] { offsets.map { list.payments[$0].expense } }

    var hasBalance: Bool { statement.closing != nil }

    /// Nil unless the file says so, or has a card's payments.
    var kind: Account.Kind? {
        let isPaidOff = offsets.contains { offset in
            let expense = list.payments[offset].expense
            return expense.kind == .transfer && expense.amount.minorUnits < 0
                && HintWords.cardPayment.isIn(expense.name)
        }
        return list.stated[label]?.kind ?? (isPaidOff ? .card : nil)
    }
}

/// What a file says of an account beside its payments. A balance is negative if it is owed.
struct StatedAccount: Sendable {
    var kind: Account.Kind?
    var opening: Money?
    var closing: Money?
    /// The day of the closing balance, if the file gives one.
    var closingDay: Day?
    var dayBalances: [DayBalance] = []

    /// Takes in one more of the account's statements, in whichever order they come.
    mutating func add(opening: Money?, closing: Money?, on day: Day?) {
        let isEarlier = if let day, let closingDay { day < closingDay } else { false }
        if self.opening == nil || isEarlier { self.opening = opening }
        guard closing != nil, !isEarlier else { return }
        self.closing = closing
        closingDay = day
    }
}

extension Money {
    /// Nil if the currency has too few decimals for it.
    init?(millionths: Int64?, currency: Currency?) {
        guard let millionths, let currency else { return nil }
        let unit = (currency.decimals..<6).reduce(Int64(1)) { unit, _ in unit * 10 }
        guard millionths % unit == 0 else { return nil }
        self.init(minorUnits: millionths / unit, currency: currency)
    }
}
