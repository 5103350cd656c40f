import Foundation
import HTTP

/// Whose undo stack and place a request belongs to. It is a label, not a sign-in.
struct Device {
    private static let cookie = "keepsake_device"

    let name: String
    /// The id that a browser is about to be given.
    private var newID: UUID?

    init(of request: Request) {
        if let chosen = request.headers["keepsake-device"] {
            name = "api \(chosen.prefix(100))"
        } else if let id = request.cookies[Self.cookie].flatMap(UUID.init(uuidString:)) {
            name = "browser \(id)"
        } else if request.isReading, request.headers["accept"]?.contains("text/html") == true {
            let id = UUID()
            (name, newID) = ("browser \(id)", id)
        } else {
            name = "api"
        }
    }

    func introduce(in response: Response) -> Response {
        guard let newID else { return response }
        return response.with("Set-Cookie", "\(Self.cookie)=\(newID); Path=/; Max-Age=34560000; HttpOnly; SameSite=Lax")
    }
}
