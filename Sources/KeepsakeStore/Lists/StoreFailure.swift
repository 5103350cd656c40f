/// A failure that had no caller to throw to.
public struct StoreFailure<Value: Sendable>: Sendable {
    /// What went wrong.
    public let error: any Error
    /// The value that a binding tried to save, so that the user's input is not lost. Nil for other failures.
    public let rejected: Value?
}
