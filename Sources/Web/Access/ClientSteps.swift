import CalDAV
import Household

/// How to connect each of the programs that people use for their lists, and what each calendar does with the feed.
enum ClientSteps {
    static func html(for visit: Visit) -> HTML {
        let address = visit.origin + CalDAVService.path
        let steps: [(title: Message, text: Message)] = [
            (
                "Apple Reminders",
                """
                In the iPhone's Settings, open Apps, Reminders, Reminders Accounts, Add Account, Other, and Add CalDAV \
                Account. Give the address as the server. Apple needs HTTPS, and shows sub-items as items and no tags.
                """
            ),
            (
                "Tasks.org",
                "In its Settings, choose Add account and then CalDAV. Give the address as the URL."
            ),
            (
                "Thunderbird",
                """
                In Calendar, choose New Calendar and On the Network. Give the address as the location, and tick the lists \
                that it finds. They show under Tasks.
                """
            ),
            (
                "The calendar feed",
                """
                It only shows what is due, in the time zone of your reminders. Apple Calendar rings if you turn off Remove \
                Alerts as you subscribe. Thunderbird rings. Google Calendar never does, needs an address that it can reach, \
                and may look only once a day.
                """
            ),
        ]
        let rows = steps.map { title, text -> HTML in
            #"<details class="steps"><summary class="field">\#(title)</summary><p>\#(text)</p></details>"#
        }
        let note: Message = "The CalDAV address is \(address). Any user name goes with a CalDAV password."
        return #"<section id="clients">\#(.group("Other apps", rows, note: note))</section>"#
    }
}
