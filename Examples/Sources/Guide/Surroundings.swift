import Foundation

// What the guide's snippets take for granted.

let folder = URL(fileURLWithPath: CommandLine.arguments[1])
let jpeg = Data([0xFF, 0xD8, 0xFF, 0xD9])
