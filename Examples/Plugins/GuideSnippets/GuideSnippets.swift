import Foundation
import PackagePlugin

/// Makes a program of the Swift snippets in `docs/library.md`, so that the guide cannot go out of date.
@main
struct GuideSnippets: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: Target) throws -> [Command] {
        let guide = context.package.directoryURL.deletingLastPathComponent().appending(path: "docs/library.md")
        let output = context.pluginWorkDirectoryURL.appending(path: "main.swift")
        let program = "/^```/ { inside = $0 == \"```swift\"; next } inside { print > output }"
        return [
            .buildCommand(
                displayName: "Gathering the guide's snippets", executable: URL(fileURLWithPath: "/usr/bin/awk"),
                arguments: ["-v", "output=\(output.path)", program, guide.path], inputFiles: [guide],
                outputFiles: [output])
        ]
    }
}
