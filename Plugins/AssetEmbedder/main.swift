// Usage: AssetEmbedder OUTPUT FOLDER NAME...
import Foundation

let arguments = CommandLine.arguments
let entries = try arguments.dropFirst(3).map { name in
    let text = try String(contentsOfFile: "\(arguments[2])/\(name)", encoding: .utf8)
    return "    \(name.debugDescription): \(text.debugDescription),\n"
}
let source = Data("let embeddedAssets: [String: String] = [\n\(entries.joined())]\n".utf8)
// SwiftPM runs this again whenever the environment differs, and a new date alone would recompile the module.
if FileManager.default.contents(atPath: arguments[1]) != source {
    try source.write(to: URL(fileURLWithPath: arguments[1]), options: .atomic)
}
