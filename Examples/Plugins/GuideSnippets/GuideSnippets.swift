import Foundation
import PackagePlugin

/// Makes a program of the Swift snippets in the library's guide or the README, so that they cannot go out of date.
@main
struct GuideSnippets: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: Target) throws -> [Command] {
        let page = target.name == "Readme" ? "README.md" : "docs/library.md"
        let guide = context.package.directoryURL.deletingLastPathComponent().appending(path: page)
        let output = context.pluginWorkDirectoryURL.appending(path: "main.swift")
        let program = "/^```/ { inside = $0 == \"```swift\"; next } inside { print > output }"
        return [
            .buildCommand(
                displayName: "Gathering the snippets of \(page)", executable: URL(fileURLWithPath: "/usr/bin/awk"),
                arguments: ["-v", "output=\(output.path)", program, guide.path], inputFiles: [guide],
                outputFiles: [output])
        ]
    }
}
