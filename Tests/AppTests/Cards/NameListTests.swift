import Household
import Interchange
import TestSupport
import Testing

struct NameListTests {
    @Test(arguments: [
        "Ann Lee\nZoë Roy", " Ann  Lee \r\n\r\nZoë Roy\r\n", "\tAnn Lee\t\n\tZoë Roy\t", "NAME\nAnn Lee\nZoë Roy",
        "Guest name\nAnn Lee\nZoë Roy", "Recipient\nAnn Lee\nZoë Roy", "Party 2026\n\nNames\nAnn Lee\nZoë Roy",
        "Name\tAddress\nAnn Lee\t1 High St\nZoë Roy\t\"2 Low St\nLeeds\"",
        "Email,Name\na@example.org,Ann Lee\n,Zoë Roy\n,\n", "Guest list;;\nNo.;Guest;Town\n1;Ann Lee;A,B\n2;Zoë Roy;",
        "Last name\tFirst name\tTown\nLee\tAnn\tYork\nRoy\tZoë\t", "Name;Vorname\nLee;Ann\nRoy;Zoë",
        "First name,Full name\nAnn,Ann Lee\nZoë,Zoë Roy", "Name,First,Last\nAnn Lee,Ann,Lee\nZoë Roy,Zoë,Roy",
        "Guests,Name\n2,Ann Lee\n1,Zoë Roy\n3,Total", "Name, Town\nAnn Lee, York\nZoë Roy, Hull",
        "Ann Lee\n---\nZoë Roy",
    ])
    func aListAsPeopleBringItGivesTheSameNames(list: String) throws {
        #expect(try NameList(list).names == ["Ann Lee", "Zoë Roy"])
    }

    @Test func aCommaOrAHeadersWordInANameStays() throws {
        let names = ["Ann, Bo and Cy", "Guest", "Baker, Next Door", "Nomi"]
        #expect(try NameList("Ann, Bo and Cy\nGuest\n\"Baker, Next Door\"\nNomi").names == names)
    }

    @Test func aRowThatLooksLikeAHeaderBelowTheHeaderIsAName() throws {
        #expect(try NameList("Name\tTown\nAnn\tYork\nGuest\tYork").names == ["Ann", "Guest"])
    }

    @Test(arguments: ["Name\nAnn,Bo", "Ann\nZoë\t1 High St", "Ann\nZoë,z@example.org", "Ann;\nZoë;Roy"])
    func severalColumnsWithoutAHeaderAreRefused(list: String) {
        #expect(refusal { _ = try NameList(list) }?.description.contains("Line 2 has several columns") == true)
    }
}
