import CFreeXL
import Foundation
import Household
import KeepsakeStore

extension Workbook {
    private static let secondsLimit: UInt32 = 20

    static func isOlderExcel(_ data: Data) -> Bool { data.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) }

    /// Reads an `.xls` file.
    init(olderExcel data: Data) throws {
        self.init()
        var line = 0
        for record in try Self.records(in: data).split(separator: 0) {
            let fields = record.dropFirst().split(separator: 0x20, maxSplits: 2).map {
                String(decoding: $0, as: UTF8.self)
            }
            if record.first == UInt8(ascii: "S") {
                try endRow(line: line)
                try startSheet(named: fields.joined(separator: " "))
            } else if fields.count == 3, let row = Int(fields[0]), let column = Int(fields[1]) {
                if row + 1 != line { try endRow(line: exchange(&line, with: row + 1)) }
                let text = record.first == UInt8(ascii: "N") ? Self.text(ofNumber: fields[2]) : fields[2]
                try put(text, inColumn: column, ofLine: line)
            }
        }
        try endRow(line: line)
    }

    /// The cells, as `CFreeXL/shim.h` writes them. FreeXL reads only from a path.
    private static func records(in data: Data) throws -> [UInt8] {
        let folder = FileManager.default.temporaryDirectory.appending(path: "keepsake-\(UUID())")
        try FileManager.default.createDirectory(
            at: folder, withIntermediateDirectories: false, attributes: [.posixPermissions: 0o700])
        defer { try? FileManager.default.removeItem(at: folder) }
        let source = folder.appending(path: "workbook.xls")
        let target = folder.appending(path: "cells")
        try data.write(to: source)
        guard keepsake_xls_convert(source.path, target.path, secondsLimit, Archive.unpackedLimit) else {
            throw Refusal(
                .invalid,
                """
                This Office file cannot be read. It may be no workbook, have a password or cells of empty text, or be \
                damaged or too large. Open it, and save it as .xlsx or CSV.
                """
            )
        }
        return Array(try Data(contentsOf: target))
    }
}
