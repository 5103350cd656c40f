// swift-tools-version: 6.2
import PackageDescription

let package = Package(
    name: "Keepsake",
    platforms: [.macOS(.v15), .iOS(.v18)],
    products: [
        .library(name: "KeepsakeStore", targets: ["KeepsakeStore"])
    ],
    targets: [
        .systemLibrary(
            name: "CKeepsakeSQLite", pkgConfig: "sqlite3", providers: [.apt(["libsqlite3-dev"]), .brew(["sqlite"])]),
        .target(name: "KeepsakeStore", dependencies: ["CKeepsakeSQLite"]),
    ]
)
