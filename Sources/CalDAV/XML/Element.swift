import Foundation
import HTTP
import Household
import Interchange
import KeepsakeStore

/// An XML element of a request or a response.
struct Element: Sendable {
    private static let countLimit = 200_000

    let name: Name
    var attributes: [String: String] = [:]
    var text = ""
    var children: [Element] = []

    init(_ name: Name, text: String = "", attributes: [String: String] = [:]) {
        self.name = name
        self.text = text
        self.attributes = attributes
    }

    init(_ name: Name, _ children: [Element]) {
        self.name = name
        self.children = children
    }

    /// The root of a body. Nil if that is empty.
    init?(body: Data) throws {
        guard body.contains(where: { $0 > 0x20 }) else { return nil }
        var open = [Element(.prop)]
        var count = 0
        do {
            try XMLReader.read(body, resolvingNamespaces: true) { event in
                switch event {
                case .start(let local, let attributes):
                    count += 1
                    guard count <= Self.countLimit else {
                        throw CodingProblem("it has over \(Self.countLimit) elements")
                    }
                    let name = Name(namespace: attributes.namespace, local: String(local))
                    let plain = attributes.values.filter { key, _ in !key.contains(":") && key != "xmlns" }
                    open.append(Element(name, attributes: plain))
                case .text(let text):
                    open[open.count - 1].text += text
                case .end:
                    guard open.count > 1, let element = open.popLast() else { return }
                    open[open.count - 1].children.append(element)
                }
            }
        } catch let problem as CodingProblem {
            throw DAVError(400, "The request's body cannot be read: \(problem).")
        }
        guard let root = open[0].children.first else { return nil }
        self = root
    }

    subscript(name: Name) -> Element? { children.first { $0.name == name } }

    func all(_ name: Name) -> [Element] { children.filter { $0.name == name } }

    /// It declares every namespace that it uses, so it can stand by itself.
    var markup: String {
        var markup = ""
        write(to: &markup, within: nil)
        return markup
    }

    private func write(to markup: inout String, within namespace: String?) {
        markup += "<\(name.local)"
        if name.namespace != namespace { markup += " xmlns=\"\(Self.escaped(name.namespace))\"" }
        for (key, value) in attributes.sorted(by: <) { markup += " \(key)=\"\(Self.escaped(value))\"" }
        guard !text.isEmpty || !children.isEmpty else { return markup += "/>" }
        markup += ">\(Self.escaped(text))"
        for child in children { child.write(to: &markup, within: name.namespace) }
        markup += "</\(name.local)>"
    }

    /// A parser would drop a bare carriage return, and one character that XML forbids would spoil a whole listing.
    private static func escaped(_ text: String) -> String {
        var result = ""
        for scalar in text.unicodeScalars {
            switch scalar {
            case "&": result += "&amp;"
            case "<": result += "&lt;"
            case ">": result += "&gt;"
            case "\"": result += "&quot;"
            case "\r": result += "&#13;"
            case "\n", "\t": result.unicodeScalars.append(scalar)
            case ..<" ", "\u{FFFE}", "\u{FFFF}": result += "\u{FFFD}"
            default: result.unicodeScalars.append(scalar)
            }
        }
        return result
    }
}

extension Response {
    init(status: Int, _ root: Element) {
        let document = #"<?xml version="1.0" encoding="UTF-8"?>"# + "\n" + root.markup
        self.init(status: status, type: "application/xml; charset=utf-8", body: Array(document.utf8))
    }

    init(status: Int, text: Message = "") {
        self.init(status: status, type: "text/plain; charset=utf-8", body: Array(text.description.utf8))
    }

    init(multistatus children: [Element]) { self.init(status: 207, Element(.dav("multistatus"), children)) }
}
