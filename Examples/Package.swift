// swift-tools-version: 6.2
import PackageDescription

let store = Target.Dependency.product(name: "KeepsakeStore", package: "Keepsake")
let sync = Target.Dependency.product(name: "KeepsakeSync", package: "Keepsake")
let apps = Target.Dependency.product(name: "KeepsakeApps", package: "Keepsake")

// New Xcode projects make the main actor the default, so the tests build the examples that way too.
let isMainActorDefault = Context.environment["KEEPSAKE_DEFAULT_ISOLATION"] == "MainActor"
let settings: [SwiftSetting] = isMainActorDefault ? [.defaultIsolation(MainActor.self)] : []

let package = Package(
    name: "Examples",
    platforms: [.macOS(.v15)],
    dependencies: [.package(name: "Keepsake", path: "..")],
    targets: [
        .executableTarget(name: "Recipes", dependencies: [store], swiftSettings: settings),
        .executableTarget(name: "TutorialApps", dependencies: [store], swiftSettings: settings),
        .executableTarget(name: "Guide", dependencies: [sync], swiftSettings: settings, plugins: ["GuideSnippets"]),
        .executableTarget(name: "Readme", dependencies: [store], swiftSettings: settings, plugins: ["GuideSnippets"]),
        .executableTarget(name: "Screens", dependencies: [apps], swiftSettings: settings),
        .plugin(name: "GuideSnippets", capability: .buildTool()),
    ]
)
