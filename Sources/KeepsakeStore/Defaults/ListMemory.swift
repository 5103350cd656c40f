import Foundation
import Synchronization

/// What one storage remembers about a list's model: the defaults that it has pinned, and its warnings.
///
/// A default such as `Date()` or `UUID()` is new at each launch. The first one that an old record takes is therefore
/// pinned beside the records, and stands in from then on.
final class ListMemory: Sendable {
    /// Returns what is pinned at a place. If nothing is, it pins the proposal, as far as it can.
    typealias Pin = @Sendable (_ place: String, _ proposal: StoredValue) -> StoredValue

    private let pin: Pin
    private let pinned = Mutex<[String: StoredValue]>([:])
    private let allWarnings = Mutex<Set<String>>([])

    init(pin: @escaping Pin) { self.pin = pin }

    var warnings: [String] { allWarnings.withLock { $0.sorted() } }

    func warn(of warnings: [String]) {
        if !warnings.isEmpty { allWarnings.withLock { $0.formUnion(warnings) } }
    }

    func pinnedDefault(at place: String, proposing proposal: StoredValue) -> StoredValue {
        if let known = pinned.withLock({ $0[place] }) { return known }
        let value = pin(place, proposal)
        pinned.withLock { $0[place] = value }
        return value
    }

    /// Call when the storage may have lost a pin, as in a rollback.
    func forgetPins() { pinned.withLock { $0 = [:] } }
}

extension StoredValue {
    var holdsDateOrUUID: Bool {
        switch self {
        case .date: true
        case .string(let text): UUID(spelled: text) != nil
        case .array(let elements): elements.contains(where: \.holdsDateOrUUID)
        case .object(let fields): fields.values.contains(where: \.holdsDateOrUUID)
        default: false
        }
    }
}
