// Usage: AssetEmbedder OUTPUT FOLDER NAME...
import Foundation

let arguments = CommandLine.arguments
let entries = try arguments.dropFirst(3).map { name in
    let text = try String(contentsOfFile: "\(arguments[2])/\(name)", encoding: .utf8)
    return "    \(name.debugDescription): \(text.debugDescription),\n"
}
try "let embeddedAssets: [String: String] = [\n\(entries.joined())]\n"
    .write(toFile: arguments[1], atomically: true, encoding: .utf8)
