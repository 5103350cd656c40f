import Foundation
import KeepsakeStore

/// A record that not everyone may see. To conform is all that it takes: ``ScopedStore`` does the rest.
package protocol Guarded: Storable where ID == UUID {
    static var privacy: Privacy { get }
    /// The value of the field that its privacy names.
    var guardValue: UUID? { get }
}

extension Guarded {
    var audience: Audience { Self.privacy.audience(of: guardValue) }
}

/// One that is shared until its maker makes it private.
package protocol Concealable: Guarded {
    /// Nil for the founder.
    var makerID: Person.ID? { get set }
    var privateTo: Person.ID? { get set }
}

extension Concealable {
    package static var privacy: Privacy { .byChoice }
    package var guardValue: UUID? { privateTo }
    package var maker: Person.ID { makerID ?? Person.founderID }

    package mutating func setPrivate(_ isPrivate: Bool) { privateTo = isPrivate ? maker : nil }

    /// Makes someone its maker. If it is private, they alone see it.
    package mutating func pass(to person: Person.ID) {
        makerID = Person.mark(of: person)
        setPrivate(privateTo != nil)
    }
}

/// One that is always one person's own.
package protocol Personal: Guarded {
    /// Nil for the founder.
    var personID: Person.ID? { get set }
}

extension Personal {
    package static var privacy: Privacy { .personal }
    package var guardValue: UUID? { personID }

    /// What an index's group starts with, so that ``ScopedStore/ownTotals(_:by:)`` finds one person's.
    package static func groupPrefix(of personID: Person.ID?) -> String { personID?.uuidString ?? "-" }
}

extension Field where Record: Concealable, Draft == Record {
    package static func privacy(_ isPrivate: any WritableKeyPath<Record, Bool> & Sendable) -> Field {
        Field("isPrivate", isPrivate, as: .flag, label: "Private", help: "Whether only its maker sees it")
    }
}
