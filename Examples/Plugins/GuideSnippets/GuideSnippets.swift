import Foundation
import PackagePlugin

/// Makes a program of the Swift snippets in the library's guides or the README, so that they cannot go out of date.
@main
struct GuideSnippets: BuildToolPlugin {
    private static let onePage = #"/^```/ { inside = $0 == "```swift"; next } inside { print > output }"#

    /// Each guide becomes a block, which runs if the program's second argument names it. SwiftUI is left out.
    private static let guides = #"""
        BEGIN { print "import Foundation\nimport KeepsakeStore\nimport KeepsakeSync\ndo {" > output }
        FNR == 1 { print "}\nif \"" FILENAME "\".hasSuffix(CommandLine.arguments[2]) {" > output }
        /^import SwiftUI/ { inside = 0 }
        /^import / { next }
        \#(onePage)
        END { print "}" > output }
        """#

    func createBuildCommands(context: PluginContext, target: Target) throws -> [Command] {
        let root = context.package.directoryURL.deletingLastPathComponent()
        let isReadme = target.name == "Readme"
        let pages = isReadme ? [root.appending(path: "README.md")] : try guides(in: root)
        let output = context.pluginWorkDirectoryURL.appending(path: "main.swift")
        let arguments = ["-v", "output=\(output.path)", isReadme ? Self.onePage : Self.guides] + pages.map(\.path)
        return [
            .buildCommand(
                displayName: "Gathering the snippets for \(target.name)",
                executable: URL(fileURLWithPath: "/usr/bin/awk"),
                arguments: arguments, inputFiles: pages, outputFiles: [output])
        ]
    }

    private func guides(in root: URL) throws -> [URL] {
        let catalog = root.appending(path: "Sources/KeepsakeStore/KeepsakeStore.docc")
        let files = try FileManager.default.contentsOfDirectory(at: catalog, includingPropertiesForKeys: nil)
        return files.filter { $0.pathExtension == "md" }.sorted { $0.path < $1.path }
    }
}
