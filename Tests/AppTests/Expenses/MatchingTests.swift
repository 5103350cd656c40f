import Expenses
import Foundation
import Household
import Interchange
import KeepsakeStore
import TestSupport
import Testing

/// Each payment counts once, and two payments never count as one.
struct MatchingTests {
    let books: Books
    var model: ExpensesModel { books.model }

    init() throws { books = try Books() }

    @Test(arguments: [
        ("Sainsbury's", "SAINSBURYS S/MKTS 0412"), ("Amazon order", "AMZN Mktp UK*2X4"),
        ("Pret a manger", "PRETAMANGER 221"),
        ("Café Müller", "KARTENZAHLUNG CAFE MULLER"), ("BP", "BP HIGH RD 4471"), ("全家", "支付宝-全家便利店"),
    ])
    func aBanksRowTakesThePlaceOfATypedOne(typed: String, text: String) throws {
        let id = try books.type(typed, "54.20", ["date": "2026-03-15", "category": "Fun", "note": "Mine"]).id
        try model.attach(Data("%PDF-1.4".utf8), named: "till.pdf", to: id)
        #expect(try books.bring("Main", "03-13,\(text),-54.20").added == 0)
        let one = try model.expense(id)
        #expect(
            [one.name, one.category, one.note, one.account, "\(one.date)"] == [
                typed, "Fun", "Mine", "Main", "2026-03-13",
            ])
        #expect(try one.receipts.count == 1 && books.bring("Main", "03-13,\(text),-54.20").addsAnything == false)
    }

    @Test func whatIsOnlyLikelyIsOfferedAndNotDone() throws {
        try books.type("Birthday present", "20", ["date": "2026-03-12"])
        try books.type("Tesco", "31", ["date": "2026-02-12"])
        try books.type("Tesco", "8", ["date": "2026-03-12", "account": "Wallet"])
        try books.bring("Main", "03-13,TOY SHOP 12,-20.00", "03-13,TESCO 2041,-31.00", "03-13,TESCO 2041,-8.00")
        let offer = try #require(try model.offers().first)
        #expect(try books.all().count == 6 && model.offers().count == 1)
        try model.acceptOffer(offer.id)
        #expect(
            try books.all().count == 5 && books.named("Birthday present").account == "Main" && model.offers().isEmpty)
    }

    @Test func equalPurchasesMatchOneToOne() throws {
        for day in 10...15 { try books.type("Coffee", "3", ["date": "2026-03-\(day)"]) }
        let rows = (14...20).map { "2026-03-\($0),COFFEE HUT,-3.00" }
        try books.store.importing((["Date,Text,Amount"] + rows).joined(separator: "\n"), context: books.context)
        #expect(try books.all().count == 7 && books.all().count { $0.name == "Coffee" } == 6)
    }

    @Test func typingWhatIsImportedOffersTheMatch() throws {
        try books.bring("Main", "03-16,TESCO STORES 2041,-31.00")
        let typed = try books.type("Tesco", "31", ["category": "Groceries"])
        #expect(try books.totals()[0] == "62.00")
        try model.acceptOffer(#require(try model.offer(for: typed)).id)
        #expect(
            try books.all().map(\.category) == ["Groceries"]
                && books.bring("Main", "03-16,TESCO STORES 2041,-31.00").added == 0)
    }

    @Test func aMatchCanBeTakenApartForGood() throws {
        let typed = try books.type("Tesco", "31", ["note": "Mine"])
        try books.bring("Main", "03-16,TESCO STORES 2041,-31.00")
        try model.takeApart(typed.id)
        let rows = try books.all().map { [$0.name, "\($0.date)", $0.account, $0.note] }
        #expect(rows == [["Tesco", "2026-03-18", nil, "Mine"], ["TESCO STORES 2041", "2026-03-16", "Main", ""]])
        #expect(try model.offers().isEmpty && !books.bring("Main", "03-16,TESCO STORES 2041,-31.00").addsAnything)
    }

    @Test func thePreviewsKeysKeepPairsApart() throws {
        try books.type("Tesco", "31")
        try books.bring("Savings", "03-02,TRANSFER FROM CURRENT,300.00")
        let rows = ("03-02,TRANSFER TO SAVINGS,-300.00", "03-16,TESCO STORES 2041,-31.00")
        #expect(refusal { try books.bring("Current", rows.0, rows.1, options: ["keep-apart": "m9"]) }?.kind == .invalid)
        let report = try books.bring("Current", rows.0, rows.1, options: ["keep-apart": "t1"])
        #expect(report.pairs.map { "\($0.key) \($0.state)" } == ["m2 done", "t1 keptApart"])
        try books.bring("Current", "03-17,GUM,-1.00")
        #expect(try books.totals() == ["332.00", "300.00"] && model.offers().isEmpty)
    }

    @Test func aPurchaseAbroadTakesWhatTheStatementCharged() throws {
        try model.setCurrency("GBP")
        try books.type("Louvre", "20", ["currency": "EUR"])
        try books.type("Bistro", "45", ["currency": "EUR"])
        try books.type("Taxi", "30", ["currency": "EUR"])
        let file = """
            Date,Description,Amount,Original amount,Original currency
            2026-03-18,MUSEE DU LOUVRE,-17.20,20.00,EUR
            2026-03-18,BISTRO PARIS EUR 45.00,-38.70,,
            2026-03-19,TAXI G7,-25.80,,
            2026-03-19,TEA,-2.00,,
            """
        try books.store.importing(file, context: books.context)
        #expect(
            try ["Louvre", "Bistro", "Taxi"].map { try books.named($0).charged?.decimalText } == [
                "17.20", "38.70", nil,
            ])
        try model.acceptOffer(#require(try model.offers().first).id)
        #expect(try books.totals()[0] == "83.70" && Array(books.balances().values) == ["-83.70"])
    }

    @Test func whatWasTypedInTheHomeCurrencyStillCountsThere() throws {
        try books.type("Bistro", "38.70")
        try books.bring("Paris", "03-18,BISTRO 221,-45.00", options: ["currency": "EUR"])
        try model.acceptOffer(#require(try model.offers().first).id)
        #expect(
            try model.reports(for: Month(typed: "2026-03")).map(\.total.spent) == [
                Money(minorUnits: 3870, currency: Currency(rawValue: "GBP"))
            ])
        #expect(try books.balances() == ["Paris": "-45.00"])
    }

    @Test(
        arguments: [
            ("TRANSFER TO SAVINGS 4022", "BANK CREDIT", "Savings"), ("Umbuchung", "Umbuchung", "Tagesgeld"),
            ("DD BARCLAYCARD", "PAYMENT RECEIVED - THANK YOU", "Blue"), ("DKB AUSGLEICH", "ZAHLUNG ERHALTEN", "Visa"),
            ("Kim Holder", "Kim Holder", "Pot"),
        ], [false, true])
    func twoSidesAreOneTransferInEitherOrder(texts: (out: String, in: String, account: String), isInFirst: Bool) throws
    {
        let sides = [("Current", "03-06,\(texts.out),-300.00"), (texts.account, "03-09,\(texts.in),300.00")]
        for (account, row) in isInFirst ? sides.reversed() : sides { try books.bring(account, row) }
        let rows = try books.all()
        #expect(try books.totals() == ["0.00", "0.00"] && rows.map(\.transferID) == rows.reversed().map(\.id))
        try model.takeApart(rows[0].id)
        #expect(try books.totals() == ["300.00", "300.00"] && books.isSound())
    }

    @Test(arguments: [
        ("TRANSFER TO A PLUMBER", "TRANSFER FROM A LODGER", 1), ("GYM", "CHEQUE 12", 1), ("SHOES", "SHOES REFUND", 0),
        ("CARD PAYMENT TO A FLORIST", "INTEREST", 0),
    ])
    func oppositeAmountsAloneAreNoTransfer(out: String, in text: String, offerCount: Int) throws {
        try books.bring("Current", "03-06,\(out),-50.00")
        try books.bring("Card", "03-07,\(text),50.00")
        #expect(try books.all().allSatisfy { $0.transferID == nil } && model.offers().count == offerCount)
    }

    @Test func regularityShowsATransferAndAlsoItsFirstMonths() throws {
        for month in ["01", "02", "03"] {
            #expect(try books.all().allSatisfy { $0.kind != .transfer })
            try books.bring(
                "Main", "\(month)-03,REF 7731 RAINY DAY,-80.00", "\(month)-04,TEA,-5.00", "\(month)-20,TEA,-5.00",
                "\(month)-25,TEA,-5.00")
            try books.bring("Pot", "\(month)-04,BANK CREDIT,80.00", "\(month)-05,BONUS,5.00")
        }
        #expect(
            try books.all().filter { $0.kind == .transfer }.map(\.amount.minorUnits.magnitude)
                == Array(repeating: 8000, count: 6))
        #expect(try model.bills().isEmpty)
    }

    @Test func aCardsPaymentWithTwoPossibleSourcesIsOnlyOffered() throws {
        try books.bring("Main", "03-09,BLUE BANK,-50.00", "03-10,CASH MACHINE,-50.00")
        try books.bring("Card", "03-10,PAYMENT RECEIVED,50.00")
        #expect(try books.totals()[0] == "100.00" && model.offers().count == 1)
    }

    @Test(arguments: ["Zelle payment to a plumber", "ATM WITHDRAWAL", "SOFA WORLD"])
    func aCardsRoundPaymentDoesNotSwallowAnotherOfItsSize(text: String) throws {
        try books.bring("Main", "03-09,\(text),-300.00")
        try books.bring("Card", "03-10,Payment Thank You,300.00")
        #expect(try books.totals()[0] == "300.00" && model.offers().count == 1)
    }

    @Test func theSideThatNamesTheAccountWinsOverItsRival() throws {
        try books.bring("Checking", "03-16,Zelle payment to a plumber,-500.00", "03-18,ALLY BANK TRANSFER,-500.00")
        try books.bring("Ally", "03-17,Requested transfer from CHECKING,500.00")
        #expect(try books.named("ALLY BANK TRANSFER").kind == .transfer && books.totals() == ["500.00", "0.00"])
    }

    @Test func oneSharedWordIsOnlyAnOffer() throws {
        try books.type("Oil change", "40", ["date": "2026-03-10"])
        try books.bring("Main", "03-15,SHELL OIL 57444,-40.00")
        #expect(try books.all().count == 2 && model.offers().count == 1)
    }

    @Test func aTypedTransferIsOneActionAndMeetsItsStatements() throws {
        for name in ["Main", "Pot"] { try model.addAccount(name) }
        let leaving = try model.addTransfer(typed: ["from": "main", "to": "Pot", "amount": "70"])
        _ = try model.edit(leaving.id, typed: ["amount": "80"])
        #expect(try books.balances() == ["Main": "-80.00", "Pot": "80.00"])
        try model.delete(leaving.id)
        #expect(try books.all().isEmpty)
        try books.store.undo()
        try books.bring("Pot", "03-19,BANK CREDIT,80.00")
        try books.bring("Main", "03-18,REF 7731,-80.00")
        #expect(try books.all().count == 2 && books.totals() == ["0.00", "0.00"] && books.isSound())
    }

    @Test func aTransferThatIsTypedAfterItsStatementsIsOfferedSideBySide() throws {
        try books.bring("Current", "03-17,TO SAVINGS,-300.00")
        try books.bring("Savings", "03-17,FROM CURRENT,300.00")
        _ = try model.addTransfer(typed: ["from": "Current", "to": "Savings", "amount": "300"])
        for offer in try model.offers() { try model.acceptOffer(offer.id) }
        #expect(try books.balances() == ["Current": "-300.00", "Savings": "300.00"] && books.isSound())
        try model.delete(books.all()[0].id)
        #expect(try books.all().map(\.transferID) == [nil] && books.totals() == ["0.00", "0.00"])
    }

    @Test func aTransferBetweenCurrenciesNeedsBothAmounts() throws {
        try model.addAccount("Main")
        try model.addAccount("Paris") { $0.currency = Currency(rawValue: "EUR") }
        var texts = ["from": "Main", "to": "Paris", "amount": "100"]
        #expect(refusal { try model.addTransfer(typed: texts) }?.kind == .invalid)
        texts["received"] = "116.40"
        _ = try model.addTransfer(typed: texts)
        #expect(try books.balances() == ["Main": "-100.00", "Paris": "116.40"])
    }

    @Test func aSideThatIsNoTransferAnyMoreLetsGoOfTheOther() throws {
        try books.bring("Current", "03-06,TO SAVINGS,-300.00")
        try books.bring("Savings", "03-06,FROM CURRENT,300.00")
        try model.edit(books.named("TO SAVINGS").id) { $0.kind = .spending }
        #expect(try books.totals() == ["300.00", "300.00"] && books.isSound())
    }
}
