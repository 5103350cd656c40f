import Foundation

extension FieldType<Person.ID?> {
    /// Someone's name or id, or nobody.
    package static let person = FieldType(
        .line, isOptional: true, parse: { text, _, typed in try typed.store.roster().person(orNobody: text)?.id },
        text: { id, _ in id?.uuidString ?? "" })
}

extension FieldType<String> {
    static let personName = verbatim(.line) { text in
        let name = try text.asName(limit: Person.nameLimit)
        guard !Roster.meansNobody(name) else {
            throw Refusal(.invalid, "\(name.quoted) stands for nobody in commands. Choose another name.")
        }
        return name
    }
}

extension FieldType<Person.Color> {
    static let personColor = named(among: Person.Color.choices, noun: "colour")
}

extension FieldType<Bool> {
    private enum Role: String, Labeled {
        case member, owner

        init(isOwner: Bool) { self = isOwner ? .owner : .member }

        var label: Message { self == .owner ? "Owner" : "Member" }
    }

    static let role = FieldType(
        .choice(Role.choices), parse: { text, _, _ in try Role(typed: text, as: "role") == .owner },
        text: { isOwner, _ in Role(isOwner: isOwner).rawValue }
    ).listed { Role(isOwner: $0).rawValue }
}

extension FieldType<String?> {
    static let language = optional(.line, parse: { text, _ in text }, text: \.self).accepting { text in
        guard let tag = text?.replacing("_", with: "-") else { return nil }
        let isPlain = tag.count <= 20 && tag.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "-") }
        guard isPlain, Locale.Language(identifier: tag).languageCode?.isISOLanguage == true else {
            throw Refusal(.invalid, "\(tag.quoted) is no language. Write its tag, such as de or en-GB.")
        }
        return tag
    }
}

extension FieldType<Int?> {
    /// From 0 for Monday, and typed by its name.
    static let weekday = optional(
        .choice(Weekday.choices), parse: { text, _ in try Weekday(typed: text, as: "weekday").number },
        text: Weekday.name(of:)
    ).accepting { try $0.map(Weekday.checked) }.listed { $0.map(Weekday.name(of:)) }
}
