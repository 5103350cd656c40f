/// Why a push cannot be made.
package struct PushError: Error, CustomStringConvertible {
    package let description: String

    static func cryptography(_ work: String) -> PushError { PushError(description: "OpenSSL could not \(work).") }
}
