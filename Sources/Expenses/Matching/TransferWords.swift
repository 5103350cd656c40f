import Foundation
import Household

/// What the names of two rows with opposite amounts say of their being one transfer.
struct TransferWords {
    private static let transfer = HintWords(
        """
        transfer,=tfr,=trf,=xfer,=trsf,top up,topup,umbuchung,übertrag,uebertrag,überweisung,virement,=vir,traspaso,\
        bonifico,giroconto,overboeking,przelew,převod,överföring,overførsel,перевод,振替,转账
        """)
    /// What stands around those, and names nobody else.
    private static let plain = HintWords(
        """
        =account,=acct,=own,=internal,=mobile,=bank,=banking,=savings,=saving,=current,=checking,=chk,=sav,=out,\
        =deposit,=withdrawal,=konto,=von,=an,=auf,=interne
        """)
    private static let payment = HintWords(
        "payment,=pmt,=pymt,autopay,direct debit,thank you,zahlung,ausgleich,paiement,prélèvement,=pago,pagamento,还款")
    private static let cardCompany = HintWords(
        "barclaycard,credit card,=crd,=amex,american express,mastercard,kreditkarte")
    /// Ways of paying that lead to no account of one's own.
    private static let toOthers = HintWords("zelle,venmo,=atm,=check,=cheque,cash machine,geldautomat,bargeld")

    let incoming: Expense
    let outgoing: Expense
    let source: Account
    let target: Account

    /// Whether the side that leaves says where to. That tells it from another payment of the same amount.
    var nameTheTarget: Bool {
        Self.hasNumber(of: target, outgoing) || mayBeOwnMoney && Self.hasName(of: target, outgoing)
    }

    var nameTheSource: Bool {
        guard !Self.toOthers.isIn(outgoing.bankText) else { return false }
        return Self.hasNumber(of: source, incoming) || mayBeOwnMoney && Self.hasName(of: source, incoming)
    }

    /// Banks in Europe give the holder as the other party of both.
    var nameOnePerson: Bool { mayBeStandingOrder && target.kind != .card && incoming.payeeKey == outgoing.payeeKey }

    /// Whether the side that leaves at least looks like a transfer or a card's payment.
    var suggestATransfer: Bool {
        let text = outgoing.bankText
        return !Self.toOthers.isIn(text) && (Self.transfer.isIn(text) || isPaymentOfCard && Self.payment.isIn(text))
    }

    /// Only round amounts are often equal by chance.
    var settleTheCard: Bool {
        let isRound = outgoing.amount.minorUnits % 100 == 0
        return isPaymentOfCard && (isRound ? suggestATransfer : !Self.toOthers.isIn(outgoing.bankText))
    }

    /// Whether both call it a transfer, and do not name two other people.
    var callItATransfer: Bool {
        if isPaymentOfCard, Self.cardCompany.isIn(outgoing.bankText) { return true }
        guard [incoming, outgoing].allSatisfy({ $0.kind == .transfer || Self.transfer.isIn($0.bankText) }) else {
            return false
        }
        if incoming.kind == .transfer, outgoing.kind == .transfer { return true }
        let (first, second) = (Self.otherWords(in: incoming), Self.otherWords(in: outgoing))
        return first.isEmpty && second.isEmpty || !first.isDisjoint(with: second)
    }

    private var isPaymentOfCard: Bool {
        guard source.kind != .card else { return false }
        let isPayment = Self.payment.isIn(incoming.bankText)
        // A card's first statement may have had nothing to show its kind.
        guard target.kind == .card else { return incoming.kind == .transfer && isPayment }
        return incoming.kind == .transfer || incoming.kind == .income && isPayment
    }

    /// A shop's refund and a salary are not, however well their amounts fit.
    var mayBeOwnMoney: Bool {
        let isRefund = incoming.kind == .refund && (target.kind == .card || HintWords.refund.isIn(incoming.bankText))
        return !isRefund && !HintWords.earned.isIn(incoming.bankText)
    }

    /// A card pays subscriptions, and hardly ever one's own account.
    var mayBeStandingOrder: Bool { mayBeOwnMoney && source.kind != .card }

    /// A payment "by card" does not name the account that is called "Card".
    private static func hasName(of account: Account, _ expense: Expense) -> Bool {
        let words = Likeness(account.name).words.filter { $0 != "account" }
        return !words.isEmpty && Set(Likeness(expense.bankText).words).isSuperset(of: words)
    }

    /// Banks give all of a number, or its last digits.
    private static func hasNumber(of account: Account, _ expense: Expense) -> Bool {
        let numbers = account.traits.numbers.map { $0.filter(\.isASCIIDigit) }.filter { $0.count >= 4 }
        guard !numbers.isEmpty else { return false }
        if let other = expense.otherAccount,
            numbers.contains(where: { own in own.hasSuffix(other) || own.count >= 7 && other.hasSuffix(own) })
        {
            return true
        }
        let isTransfer = transfer.isIn(expense.bankText) || payment.isIn(expense.bankText)
        let written = (expense.bankText + " " + expense.note).split { !$0.isASCIIDigit }
        return written.contains { digits in
            digits.count >= (isTransfer ? 4 : 7) && numbers.contains { $0.hasSuffix(digits) || digits.hasSuffix($0) }
        }
    }

    private static func otherWords(in expense: Expense) -> Set<String> {
        Set(
            Likeness(expense.bankText).words.filter { word in
                word.count > 2 && !transfer.isIn(word) && !plain.isIn(word)
            })
    }
}

extension HintWords {
    /// What only someone else pays in.
    package static let earned = HintWords("salary,payroll,wages,interest,dividend,pension,cashback,gehalt,=lohn,zinsen")
    package static let refund = HintWords(
        "refund,=return,reversal,erstattung,retoure,storno,remboursement,reembolso,devolución,rimborso,zwrot,返金,退款")
}
