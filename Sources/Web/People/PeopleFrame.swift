import Foundation
import Household
import KeepsakeApps

/// What every page shows of people. Until there are two, that is nothing.
enum PeopleFrame {
    /// A change that waits in the outbox stays that of the person who made it.
    static func attributes(for roster: Roster) -> [Attribute] {
        roster.hasSeveral ? [.data(.person, roster.askerID.uuidString)] : []
    }

    /// Shows who is asking, and leads to the others.
    static func link(for roster: Roster) -> HTML? {
        guard roster.hasSeveral, let person = roster.asker else { return nil }
        let label: Message = "People. You are \(person.name)"
        return """
            <a class="icon-button who" href="/people" aria-label="\(label)" title="\(label)">\(.avatar(person))</a>
            """
    }

    /// Asks who uses a browser that has not said, or whose the paired devices are.
    static func questions(for visit: Visit, on path: String) throws -> HTML? {
        guard visit.roster.hasSeveral else { return nil }
        if visit.visitor.isAssumed {
            return """
                <section id="who" class="group panel who-choices"><h2>Who is using this browser?</h2>\
                <p>\(visit.roster.all.map(choice))</p></section>
                """
        }
        guard visit.device.paired != nil, path != "/people", let question = try visit.devices().question() else {
            return nil
        }
        return .banner(#"<p>\#(question) <a class="link" href="/people">Answer</a></p>"#)
    }

    private static func choice(of person: Person) -> HTML {
        """
        <button class="button" data-posts="/api/v1/people/\(person.id)/choose">\(.avatar(person))\(person.name)</button>
        """
    }
}

extension HTML {
    /// A person's initial on their colour. It is for the eye alone, so a name must stand beside it.
    static func avatar(_ person: Person) -> HTML {
        let color = Person.Color.all.contains(person.color) ? person.color.rawValue : ""
        return #"<span class="avatar \#(color)" aria-hidden="true">\#(person.name.prefix(1).uppercased())</span>"#
    }

    /// A control for a field that names a person. Nothing while there is nobody to choose among.
    static func personSelect(_ field: Parameter, among roster: Roster, selected: Person.ID? = nil) -> HTML {
        guard roster.hasSeveral else { return "" }
        return select(
            field.label, name: field.key, options: [Choice("", "Nobody")] + roster.choices,
            selected: selected?.uuidString)
    }
}
