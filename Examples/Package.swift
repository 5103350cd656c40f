// swift-tools-version: 6.2
import PackageDescription

let store = Target.Dependency.product(name: "KeepsakeStore", package: "Keepsake")

let package = Package(
    name: "Examples",
    platforms: [.macOS(.v15)],
    dependencies: [.package(name: "Keepsake", path: "..")],
    targets: [
        .executableTarget(name: "TutorialApps", dependencies: [store]),
        .executableTarget(name: "Guide", dependencies: [store], plugins: ["GuideSnippets"]),
        .executableTarget(name: "Readme", dependencies: [store], plugins: ["GuideSnippets"]),
        .plugin(name: "GuideSnippets", capability: .buildTool()),
    ]
)
