import Household

/// What a set is for. Later releases may add more.
public struct SetType: RawRepresentable, Codable, Hashable, Sendable {
    /// The type's name, such as `warmup`.
    public let rawValue: String

    /// The type with this name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// A working set.
    public static let normal = SetType(rawValue: "normal")
    /// It counts toward no best, chart or volume.
    public static let warmup = SetType(rawValue: "warmup")
    /// A lighter set straight after another.
    public static let drop = SetType(rawValue: "drop")
    /// A working set that was taken until a rep failed.
    public static let failure = SetType(rawValue: "failure")

    package static let choices = [
        Choice("normal", "Normal"), Choice("warmup", "Warm-up"), Choice("drop", "Drop set"),
        Choice("failure", "To failure"),
    ]

    package var label: Message { Self.choices.label(of: rawValue) }

    /// Whether it is done with the exercise's full weight.
    var isFullWeight: Bool { self != .warmup && self != .drop }
}

extension [Choice] {
    /// A value from a later release stands for itself.
    func label(of value: String) -> Message { first { $0.value == value }?.label ?? Message(verbatim: value) }
}
