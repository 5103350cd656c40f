import Expenses
import Foundation
import Household
import Interchange
import KeepsakeStore
import TestSupport
import Testing

/// What real banks' files do that would put a payment in the wrong account, or in twice.
struct BankHabitTests {
    let books: Books

    init() throws { books = try Books() }

    @discardableResult
    func bring(_ file: String, _ account: String? = nil) throws -> ImportReport {
        try books.store.importing(file, account.map { ["account": $0] } ?? [:], context: books.context)
    }

    func ofx(_ entries: String...) -> String {
        let transactions = entries.map(\.words).map {
            "<STMTTRN><TRNAMT>\($0[1])<DTPOSTED>202603\($0[0])<NAME>\($0[2])</STMTTRN>"
        }
        return "<OFX><CURDEF>GBP<ACCTID>40001234<BANKTRANLIST>\(transactions.joined())</BANKTRANLIST></OFX>"
    }

    @Test(arguments: [false, true])
    func theOtherPartysIBANIsNotTheAccountsAndShowsATransfer(isReversed: Bool) throws {
        let joint = """
            Girokonto;DE02100100100001234567
            Kontostand vom 31.03.2026:;777,30 €
            Buchungsdatum;Zahlungsempfänger*in;IBAN;Betrag (€)
            24.03.2026;Markt;DE96100100100009999999;-20,00
            23.03.2026;Bäcker;DE96100100100009999999;-30,00
            14.03.2026;Haushalt;DE21100100100007654321;400,00
            """
        let own = """
            Auftragskonto;Buchungstag;Beguenstigter/Zahlungspflichtiger;Betrag;Waehrung
            DE21100100100007654321;14.03.2026;Gemeinsam;-400,00;EUR
            DE21100100100007654321;20.03.2026;Kiosk;-25,00;EUR
            """
        for file in isReversed ? [own, joint] : [joint, own] { #expect(try bring(file).accounts.count == 1) }
        #expect(try books.totals() == ["75.00", "0.00"])
        #expect(try books.balances() == ["Account …4567": "777.30", "Account …4321": "-425.00"])
    }

    @Test func twoCardsOfOneStatementAreOneAccount() throws {
        try bring("Date,Card No.,Description,Debit,Credit\n2026-03-13,1111,Inn,4.00,\n2026-03-14,2222,Tea,2.00,")
        #expect(try books.model.accounts().map(\.kind) == [.card])
    }

    @Test func aFinanceAppsExportBringsEachOfItsAccounts() throws {
        try bring("Date,Description,Amount,Account Name\n2026-03-13,Inn,-4.00,Blue card\n2026-03-14,Tea,-2.00,Checking")
        #expect(try books.balances() == ["Blue card": "-4.00", "Checking": "-2.00"])
    }

    @Test func interestFromABankThatChargesFeesIsIncome() throws {
        try bring("Date,Payee,Memo,Amount\n2026-03-13,The Bank,Card fee,-40.00\n2026-03-30,The Bank,Interest,3.00")
        #expect(try books.totals() == ["40.00", "3.00"])
    }

    @Test func depositsThatSayEingangAreMoneyIn() throws {
        try bring("Datum;Text;Umsatztyp;Betrag\n30.03.2026;Abrechnung;Eingang;34,12\n13.03.2026;Sparen;Eingang;300")
        #expect(try books.totals() == ["0.00", "334.12"])
    }

    @Test(arguments: ["Card", nil])
    func anotherFormatWithTheDaysOfBookingAddsNothingTwice(account: String?) throws {
        try books.bring("Card", "03-02,INN,-40.00", "03-05,BAKERY,-3.00", "03-09,FARE,-2.00", "03-12,GARAGE,-70.00")
        let file = ofx("03 -40.00 INN", "06 -3.00 BAKERY", "10 -2.00 FARE", "13 -70.00 GARAGE", "20 -2.00 FARE")
        #expect(try [bring(file, account).added, bring(file, account).added] == [1, 0])
        #expect(try books.balances() == ["Card": "-117.00"])
    }

    @Test func aCommutersLateBookingsAreNotTakenForTheEarlierOnes() throws {
        let day = { (number: Int) in ["03-\(number),FARE,-2.00", "03-\(number),COFFEE,-3.00"] }
        let file = { (rows: [String]) in (["Date,Text,Amount"] + rows.map { "2026-" + $0 }).joined(separator: "\n") }
        try bring(file([10, 11, 13, 14].flatMap(day)), "Card")
        #expect(try bring(file([12, 15, 16].flatMap(day)), "Card").added == 6 && books.model.offers().isEmpty)
    }

    @Test func aPendingPaymentThatIsBookedLaterIsOffered() throws {
        try books.bring("Main", "03-10,BAKERY,-3.00", "03-13,POS DEBIT SHELL STATION,-42.10")
        try books.bring("Main", "03-10,BAKERY,-3.00", "03-16,SHELL OIL 5744,-42.10")
        try books.model.acceptOffer(#require(try books.model.offers().first).id)
        #expect(try books.balances() == ["Main": "-45.10"] && books.isSound())
    }

    @Test func aBanksWithdrawalOfOneSideLeavesTheOther() throws {
        let start = "<OFX><CURDEF>GBP<ACCTID>40001234<STMTTRN><TRNAMT>-300<DTPOSTED>20260317<NAME>TO SAVINGS<FITID>"
        try bring(start + "1</STMTTRN></OFX>", "Current")
        try books.bring("Savings", "03-17,FROM CURRENT,300.00")
        try bring(start + "2<CORRECTFITID>1<CORRECTACTION>DELETE</STMTTRN></OFX>")
        #expect(try books.all().map(\.transferID) == [nil] && books.isSound())
    }

    @Test func twoCardsThatShareOneFareStayTwo() throws {
        try books.bring(nil, "03-10,INN,-40.00", "03-12,FARE,-2.50", "03-13,JAM,-4.00", "03-15,OIL,-9.00")
        try books.bring(nil, "03-11,HAT,-20.00", "03-12,FARE,-2.50", "03-13,INK,-1.00", "03-16,PEN,-3.00")
        #expect(try books.balances().values.sorted() == ["-26.50", "-55.50"])
    }

    @Test func aStatementFindsTheExpensesThatATableBrought() throws {
        let rows = ("03-02,INN 100,-40.00", "03-05,BAKERY,-3.00", "03-09,FARE,-2.00")
        try books.bring("Main", rows.0, rows.1, rows.2)
        let other = try Books()
        try other.store.importing(books.store.exporting("expenses-csv"), context: other.context)
        #expect(try other.bring(nil, rows.0, rows.1, rows.2).added == 0 && other.balances() == ["Main": "-45.00"])
    }

    @Test func whatTheFirstReleaseImportedUnderAForgottenSourceIsKnown() throws {
        let entries = [("02", "INN", 4000), ("05", "BAKERY", 300), ("09", "FARE", 200)].map { day, name, pence in
            let (id, line) = (UUID(), UUID())
            return """
                {"list":"expenses","key":"\(id)","record":{"id":"\(id)","name":"\(name)","date":"2026-03-\(day)",\
                "amount":{"minorUnits":\(pence),"currency":"GBP"}}},
                {"list":"import-ledger","key":"\(line)","record":{"id":"\(line)","record":"\(id)"}}
                """
        }
        try bring(#"{"$keepsake":1,"entries":[\#(entries.joined(separator: ","))]}"#)
        let report = try books.bring("Main", "03-02,INN,-40.00", "03-05,BAKERY,-3.00", "03-09,FARE,-2.00")
        #expect(try report.added == 0 && report.updated == 3 && books.balances() == ["Main": "-45.00"])
    }

    @Test func aCardThatWasTakenForACurrentAccountIsStillPaidOff() throws {
        try books.bring("Blue", "02-10,INN,-41.37")
        try books.bring("Blue", "03-10,Payment Thank You,41.37")
        try books.bring("Main", "03-09,BIG BANK EPAY,-41.37")
        #expect(try books.totals() == ["0.00", "0.00"])
    }

    @Test func anAccountsLaterFileIsReadAsItsDatesHaveProven() throws {
        try bring("Date,Text,Amount\n25/02/2026,Inn,-4.00", "Main")
        #expect(refusal { try bring("Date,Text,Amount\n03/04/2026,Tea,-2.00", "Other") } != nil)
        try bring("Date,Text,Amount\n03/04/2026,Tea,-2.00", "Main")
        #expect(try books.named("Tea").date.month == 4)
    }

    @Test func aSavingsAccountWithOnlyAStandingOrderNeedsNoAnswers() throws {
        let rows = (1...9).map { "02/0\($0)/2026,TRANSFER FROM MAIN,300.00,\(1000 + 300 * $0).00" }
        try bring((["Date,Description,Amount,Balance"] + rows).joined(separator: "\n"))
        #expect(try books.totals("2026-09") == ["0.00", "300.00"])
    }

    @Test func aCardsNextStatementNeedsNoAnswers() throws {
        try bring(
            "Date,Merchant,Amount\n2026-02-03,Inn,40.00\n2026-02-04,Tea,2.00\n2026-02-10,Payment received,-9.00", "Blue"
        )
        try bring(
            "Date,Merchant,Amount\n2026-03-03,Inn,30.00\n2026-03-04,Tea,2.00\n2026-03-05,Tea,1.00\n2026-03-06,Inn,-5.00"
        )
        #expect(try books.balances() == ["Blue": "-61.00"])
    }

    @Test func aColumnOfChequesAndDebitsNamesNothing() throws {
        try bring(
            "Details,Posting Date,Description,Amount\nCHECK,03/16/2026,CHECK 1042,-500.00\nDEBIT,03/17/2026,Inn,-5.00")
        #expect(try books.all().map(\.name) == ["Inn", "CHECK 1042"])
    }
}
