import Foundation
import Household

/// One thing to do.
public struct ChecklistItem: Codable, Identifiable, Hashable, Sendable {
    /// The item's id, which never changes.
    public internal(set) var id = UUID()
    /// The list that it is in.
    public internal(set) var listID = UUID()
    /// What is to be done, in one line.
    public var name = ""
    /// Whether it is done.
    public var isChecked = false
    /// The day by which it should be done.
    public var due: Day?

    /// Whether it is still open after its due day.
    public func isOverdue(on today: Day) -> Bool { !isChecked && due.map { $0 < today } == true }
}
