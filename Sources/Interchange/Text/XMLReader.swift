import Foundation
import KeepsakeStore

#if canImport(FoundationXML)
import FoundationXML
#endif

/// Visits the elements of an XML document in order. It reads no entity and no outside file.
package final class XMLReader: NSObject {
    /// Names are without their namespace's prefix.
    package enum Event {
        case start(Substring, Attributes)
        case text(String)
        case end(Substring)
    }

    package struct Attributes {
        package let values: [String: String]
        /// The element's own, if namespaces are resolved.
        package let namespace: String

        subscript(name: String) -> String? { values[name] ?? values.first { localName($0.key) == name }?.value }
    }

    private static let depthLimit = 100
    private let visit: (Event) throws -> Void
    private var depth = 0
    private var hasElements = false
    private var failure: (any Error)?

    /// - Parameter data: UTF-8, whatever its declaration says.
    package static func read(_ data: Data, resolvingNamespaces: Bool = false, visit: (Event) throws -> Void) throws {
        var markup = data.drop { $0 != UInt8(ascii: "<") }
        if markup.starts(with: "<?xml".utf8) { markup = markup.drop { $0 != UInt8(ascii: ">") }.dropFirst() }
        // With a declaration of its own in front, no encoding can hide a definition from the search for one.
        guard markup.range(of: Data("<!DOCTYPE".utf8)) == nil else {
            throw CodingProblem("it has a DOCTYPE, which could bring in text from elsewhere")
        }
        try withoutActuallyEscaping(visit) { visit in
            let reader = XMLReader(visit: visit)
            let document = Data(#"<?xml version="1.0" encoding="UTF-8"?>"#.utf8) + markup
            // Given all at once, libxml2 refuses more than 10 MB.
            let parser = XMLParser(stream: InputStream(data: document))
            parser.shouldProcessNamespaces = resolvingNamespaces
            parser.delegate = reader
            defer { parser.delegate = nil }
            let isWhole = parser.parse() && parser.parserError == nil && reader.depth == 0 && reader.hasElements
            if let failure = reader.failure { throw failure }
            guard isWhole else { throw CodingProblem("its XML is cut short or damaged") }
        }
    }

    private init(visit: @escaping (Event) throws -> Void) { self.visit = visit }
}

extension XMLReader: XMLParserDelegate {
    package func parser(
        _ parser: XMLParser, didStartElement name: String, namespaceURI: String?, qualifiedName: String?,
        attributes: [String: String]
    ) {
        depth += 1
        hasElements = true
        if depth > Self.depthLimit { stop(parser, for: CodingProblem("its XML nests over \(Self.depthLimit) deep")) }
        tell(.start(Self.localName(name), Attributes(values: attributes, namespace: namespaceURI ?? "")), from: parser)
    }

    package func parser(_ parser: XMLParser, didEndElement name: String, namespaceURI: String?, qualifiedName: String?)
    {
        depth -= 1
        tell(.end(Self.localName(name)), from: parser)
    }

    package func parser(_ parser: XMLParser, foundCharacters text: String) { tell(.text(text), from: parser) }

    package func parser(_ parser: XMLParser, foundCDATA data: Data) {
        tell(.text(String(decoding: data, as: UTF8.self)), from: parser)
    }

    private func tell(_ event: Event, from parser: XMLParser) {
        guard failure == nil else { return }
        do {
            try visit(event)
        } catch {
            stop(parser, for: error)
        }
    }

    private func stop(_ parser: XMLParser, for error: any Error) {
        guard failure == nil else { return }
        failure = error
        parser.abortParsing()
    }

    private static func localName(_ name: String) -> Substring {
        guard let colon = name.utf8.firstIndex(of: UInt8(ascii: ":")) else { return name[...] }
        return name[name.utf8.index(after: colon)...]
    }
}
