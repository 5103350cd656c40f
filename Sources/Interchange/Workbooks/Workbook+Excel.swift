import Foundation
import Household
import KeepsakeStore

extension Workbook {
    /// Reads an `.xlsx` file. Nil if the archive is none.
    init?(excel archive: Archive) throws {
        guard let index = archive.files["xl/workbook.xml"] else { return nil }
        self.init()
        var reader = try ExcelSheetReader(archive)
        let paths = try Self.paths(in: archive)
        var found: [(name: String, path: String?)] = []
        try XMLReader.read(index) { event in
            guard case .start(let element, let attributes) = event else { return }
            if element == "sheet" {
                let path = paths[attributes["id"] ?? ""]
                found.append((attributes["name"] ?? "", path))
            }
            if element == "workbookPr" { reader.countsFrom1904 = ["1", "true"].contains(attributes["date1904"]) }
        }
        // Each part is read once, however many sheets name it.
        for sheet in found.distinct(by: \.path) {
            guard let data = sheet.path.flatMap({ archive.files[$0] }) else {
                throw CodingProblem("its sheet \(sheet.name.quoted) is missing")
            }
            try startSheet(named: sheet.name)
            var sheetReader = reader
            try XMLReader.read(data) { try sheetReader.take($0, into: &self) }
        }
    }

    /// Where each part lies, by its id.
    private static func paths(in archive: Archive) throws -> [String: String] {
        var paths: [String: String] = [:]
        try XMLReader.read(archive.files["xl/_rels/workbook.xml.rels"] ?? Data()) { event in
            guard case .start(_, let attributes) = event, let id = attributes["Id"], let target = attributes["Target"]
            else { return }
            paths[id] = target.hasPrefix("/") ? String(target.dropFirst()) : "xl/" + target
        }
        return paths
    }
}

/// Turns a sheet's elements into cells, with the texts and styles that the workbook's sheets share.
private struct ExcelSheetReader {
    /// The built-in formats that show a day.
    private static let dateFormats = Set([14...17, 22...22, 27...31, 34...36, 50...58].joined())

    var countsFrom1904 = false
    private var sharedTexts: [String] = []
    private var styles: [NumberFormat] = []
    private var line = 0
    private var column = -1
    private var type: String?
    private var style = 0
    private var value = Content()

    /// What a cell's format says of its number.
    private struct NumberFormat {
        var showsDay = false
        var currency: String?
    }

    /// Gathers the text of a cell or a shared string, without formulas and reading aids.
    private struct Content {
        var text = ""
        private var isInValue = false
        private var isInReadingAid = false

        mutating func take(_ event: XMLReader.Event) {
            switch event {
            case .start(let element, _):
                isInValue = element == "v" || element == "t"
                if element == "rPh" { isInReadingAid = true }
            case .end(let element):
                isInValue = false
                if element == "rPh" { isInReadingAid = false }
            case .text(let part):
                if isInValue, !isInReadingAid { text += part }
            }
        }
    }

    init(_ archive: Archive) throws {
        if let data = archive.files["xl/sharedStrings.xml"] { try readSharedTexts(data) }
        if let data = archive.files["xl/styles.xml"] { try readStyles(data) }
    }

    mutating func take(_ event: XMLReader.Event, into workbook: inout Workbook) throws {
        value.take(event)
        switch event {
        case .start("row", let attributes):
            line = attributes["r"].flatMap { Int32($0) }.map(Int.init) ?? line + 1
            column = -1
        case .start("c", let attributes):
            column = attributes["r"].map(Self.column(ofReference:)) ?? column + 1
            type = attributes["t"]
            style = attributes["s"].flatMap { Int($0) } ?? 0
            value.text = ""
        case .end("c"): try workbook.put(cellText(), inColumn: column, ofLine: line)
        case .end("row"): try workbook.endRow(line: line)
        default: break
        }
    }

    private func cellText() throws -> String {
        guard !value.text.isEmpty else { return "" }
        if type == "s" {
            guard let number = Int(value.text.trimmed), sharedTexts.indices.contains(number) else {
                throw CodingProblem("a cell of line \(line) names a text that is missing")
            }
            return sharedTexts[number]
        }
        guard type == nil || type == "n" else { return value.text }
        let format = styles.indices.contains(style) ? styles[style] : NumberFormat()
        guard format.showsDay, let serial = Double(value.text), (1..<3_000_000).contains(serial) else {
            return Workbook.text(ofNumber: value.text, in: format.currency)
        }
        // Midnight may be written a hair too early.
        return Day(serial: Int(serial + 1e-6) + (countsFrom1904 ? 1462 : 0)).description
    }

    private mutating func readSharedTexts(_ data: Data) throws {
        var content = Content()
        try XMLReader.read(data) { event in
            content.take(event)
            if case .end("si") = event { sharedTexts.append(exchange(&content.text, with: "").trimmed) }
        }
    }

    private mutating func readStyles(_ data: Data) throws {
        var ownFormats: [Int: NumberFormat] = [:]
        var isInCellStyles = false
        try XMLReader.read(data) { event in
            if case .end("cellXfs") = event { isInCellStyles = false }
            guard case .start(let element, let attributes) = event else { return }
            let format = attributes["numFmtId"].flatMap { Int($0) } ?? 0
            if element == "cellXfs" { isInCellStyles = true }
            if element == "numFmt" { ownFormats[format] = Self.format(attributes["formatCode"] ?? "") }
            if element == "xf", isInCellStyles {
                styles.append(ownFormats[format] ?? NumberFormat(showsDay: Self.dateFormats.contains(format)))
            }
        }
    }

    private static func format(_ code: String) -> NumberFormat {
        // A day or a year counts only outside literal text, colours and the currency.
        let bare = code.prefix(255).replacing(#/"[^"]*"|\[[^\]]*\]|[\\_*]./#, with: "").lowercased()
        // `[$€-407]` has a dollar sign that is none.
        let words = String(code.prefix(255)).replacing("[$", with: "[").currencyWords
        let currency = words.first { !Currency.meanings(of: $0).isEmpty }
        return NumberFormat(showsDay: bare.contains("dd") || bare.contains("yy"), currency: currency)
    }

    /// 27 for `AB12`.
    private static func column(ofReference reference: String) -> Int {
        reference.utf8.prefix(4).prefix { $0 >= 0x41 }.reduce(0) { $0 * 26 + Int($1 & 0x1F) } - 1
    }
}
