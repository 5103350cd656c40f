import Foundation

#if canImport(FoundationXML)
import FoundationXML
#endif

/// Reads a service's listing: for each element of some names, the texts of all that is inside it, by their names.
final class XMLRows: NSObject, XMLParserDelegate {
    typealias Row = [String: String]

    private(set) var rows: [Row] = []
    /// What stands outside of any row.
    private(set) var others = Row()

    private let rowNames: Set<String>
    private var row: Row?
    private var text = ""

    /// Nil unless the XML is whole, and has an element of the name `root`.
    init?(_ xml: Data, root: String, rows rowNames: Set<String>) {
        self.rowNames = rowNames
        super.init()
        let parser = XMLParser(data: xml)
        parser.shouldProcessNamespaces = true
        parser.delegate = self
        guard !xml.isEmpty, parser.parse(), parser.parserError == nil, others[root] != nil else { return nil }
    }

    func parser(
        _ parser: XMLParser, didStartElement name: String, namespaceURI: String?, qualifiedName: String?,
        attributes: [String: String]
    ) {
        text = ""
        if rowNames.contains(name) { row = Row() }
    }

    func parser(_ parser: XMLParser, foundCharacters characters: String) { text += characters }

    func parser(_ parser: XMLParser, didEndElement name: String, namespaceURI: String?, qualifiedName: String?) {
        let value = exchange(&text, with: "").trimmingCharacters(in: .whitespacesAndNewlines)
        if rowNames.contains(name), let whole = exchange(&row, with: nil) {
            rows.append(whole)
        } else if row != nil {
            row?[name] = value
        } else {
            others[name] = value
        }
    }
}
