import Foundation
import KeepsakeStore

// Usage: CrashWriter STORAGE PATH
// Writes until it is killed, and prints a line for each change once the store has confirmed it.

struct Entry: Codable, Identifiable {
    var id = UUID()
    /// The two entries of one transaction share it.
    var pair = ""
    var migrations = 0
}

func confirm(_ line: String) { FileHandle.standardOutput.write(Data((line + "\n").utf8)) }

let storage = CommandLine.arguments[1]
let url = URL(fileURLWithPath: CommandLine.arguments[2])

if storage == "migration" {
    let countUp = { (number: Int) in
        Migration(number) {
            try $0.update("entries") { $0["migrations"] = .integer(Int64($0["migrations"]?.doubleValue ?? 0) + 1) }
        }
    }
    for latest in 1... {
        do {
            _ = try Store(at: url, migrations: (1...latest).map(countUp))
            confirm(String(latest))
        } catch let error as StoreError where error.kind == .newer {
            continue
        }
    }
}

let plain: [String: PlainStorage] = [
    "json": .json(at: url), "plist": .propertyList(at: url), "folder": .folder(at: url),
]
let list =
    try plain[storage].map { try StoredList($0, defaults: Entry()) }
    ?? Store(at: url).list("entries", defaults: Entry())
while true {
    let pair = UUID().uuidString
    try list.append(contentsOf: [Entry(pair: pair), Entry(pair: pair)])
    confirm(pair)
}
