import Foundation
import TestSupport
import Testing

@testable import Web

struct DataNameTests {
    /// Without dashes and in lower case, as `data-select-all` and `dataset.selectAll` have it in common.
    private func key(_ name: some StringProtocol) -> String { name.lowercased().filter(\.isLetter) }

    private func names(inFilesEnding ending: String) throws -> Set<String> {
        let folder = projectFile("Sources/Web")
        let paths = try FileManager.default.subpathsOfDirectory(atPath: folder.path).filter { $0.hasSuffix(ending) }
        let text = try paths.map { try String(contentsOf: folder.appending(path: $0), encoding: .utf8) }.joined()
        let spelled = text.matches(of: #/data-([a-z][a-z-]*)|dataset\.(\w+)/#).compactMap { $0.1 ?? $0.2 }
        let unpacked = text.matches(of: #/const \{ (.*) \} = \w+\.dataset;/#).flatMap { match in
            match.1.split(separator: ", ").map { $0.prefix(while: \.isLetter) }
        }
        return Set((spelled + unpacked).map(key))
    }

    @Test func markupScriptsAndStylesUseExactlyTheListedNames() throws {
        let listed = Set(DataName.allCases.map { key($0.rawValue) })
        let read = try names(inFilesEnding: ".js").union(names(inFilesEnding: ".css"))
        #expect(read.symmetricDifference(listed) == [])
        #expect(try names(inFilesEnding: ".swift").subtracting(listed) == [])
    }
}
