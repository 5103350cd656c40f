import Foundation

extension [UUID] {
    /// The one id among these, which are those that start with `prefix`.
    ///
    /// - Parameter list: The name of the list that they are in.
    package func only(startingWith prefix: String, noun: Message, list: String) throws -> UUID {
        guard let id = first else {
            throw Refusal(
                .notFound, "No \(noun)'s id starts with \(prefix.quoted).", remedy: .lookUp(list: list))
        }
        guard count == 1 else {
            let examples = map(\.uuidString).joined(separator: ", ")
            throw Refusal(.invalid, "Several ids start with \(prefix.quoted), such as \(examples). Give more of it.")
        }
        return id
    }
}

extension Optional {
    /// The record that was looked for.
    package func found(_ noun: Message) throws -> Wrapped {
        guard let self else { throw Refusal(.notFound, "That \(noun) is not there. It may have been deleted.") }
        return self
    }
}

extension RawRepresentable where Self: CaseIterable, RawValue == String {
    /// The case that someone named, in any letter case.
    package init(typed text: String, as noun: Message) throws {
        guard let match = Self.allCases.first(where: { $0.rawValue.isSameName(as: text) }) else {
            let names = Self.allCases.map(\.rawValue).joined(separator: ", ")
            throw Refusal(.invalid, "There is no \(noun) \(text.quoted). Choose one of: \(names).")
        }
        self = match
    }
}
