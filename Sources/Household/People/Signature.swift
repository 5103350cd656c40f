import Foundation
import KeepsakeStore

/// Who made a step, and on which device. So each person has an undo stack of their own, also in one terminal.
///
/// Its spelling is part of the stored format. The founder's is the device alone, as it was before there were people.
package struct Signature: Hashable, Sendable {
    package let personID: Person.ID
    package let device: String

    private static let prefix = "person "

    package init(personID: Person.ID, device: String) {
        self.personID = personID
        self.device = device
    }

    var stored: String { personID == Person.founderID ? device : "\(Self.prefix)\(personID) \(device)" }
}

extension Signature {
    package init(stored: String) {
        let rest = stored.hasPrefix(Self.prefix) ? stored.dropFirst(Self.prefix.count) : ""
        let parts = rest.split(separator: " ", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
        guard parts.count == 2, let id = UUID(uuidString: parts[0]) else {
            self.init(personID: Person.founderID, device: stored)
            return
        }
        self.init(personID: id, device: parts[1])
    }
}

extension HistoryStep {
    /// Who made it. A step from before there were people is that of whoever was added first.
    public var personID: Person.ID { Signature(stored: device).personID }
}
