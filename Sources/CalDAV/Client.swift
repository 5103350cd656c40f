import Foundation
import HTTP
import Interchange

/// The program that is asking.
struct Client {
    /// What some programs drop without a word.
    enum Feature {
        case tags, parent, alarms
    }

    /// By a word of its `User-Agent` or `PRODID`, what a program is known to hold. Only it can delete the last of these.
    private static let known: [(mark: String, features: Set<Feature>)] = [
        ("tasks.org", [.tags, .parent, .alarms]), ("org.tasks", [.tags, .parent, .alarms]),
        ("jtx", [.tags, .parent, .alarms]), ("davx5", [.tags, .parent, .alarms]),
        ("nextcloud", [.tags, .parent, .alarms]),
        ("thunderbird", [.tags, .alarms]), ("mozilla.org", [.tags, .alarms]), ("todoman", [.tags]),
        ("apple inc", [.alarms]), ("remindd", [.alarms]),
    ]

    private let agent: String
    let copies: Copies

    init(of request: Request, with copies: Copies) {
        self.copies = copies
        agent = request.headers["user-agent"]?.lowercased() ?? ""
    }

    /// A file may still name the program that made it, so the one that sends it counts first.
    func holds(_ feature: Feature, in file: TodoFile) -> Bool {
        let product = file.whole["PRODID"]?.value.lowercased() ?? ""
        let match = Self.known.first { agent.contains($0.mark) } ?? Self.known.first { product.contains($0.mark) }
        return match?.features.contains(feature) == true
    }
}
