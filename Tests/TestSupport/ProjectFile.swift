import Foundation

/// A file or a folder of the project, by its path from the root.
package func projectFile(_ path: String) -> URL {
    URL(fileURLWithPath: #filePath).appending(path: "../../../" + path).standardized
}
