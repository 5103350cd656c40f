/// What a step is called.
package struct StepName: Hashable, Sendable {
    package var text = ""
    /// One line from which the app can word the name again, as in another language.
    package var source: String?

    package init(_ text: String = "", source: String? = nil) {
        self.text = text
        self.source = source
    }
}

/// The source shares the log's `typed_field` column, after a line break. Release 0.1.0 never shows that column.
extension StepName {
    init(_ text: String, column: String) {
        let lineBreak = column.utf8.lastIndex(of: UInt8(ascii: "\n"))
        self.init(text, source: lineBreak.map { String(decoding: column.utf8[$0...].dropFirst(), as: UTF8.self) })
    }

    func column(after typedField: String?) -> String? {
        guard let source else { return typedField }
        return "\(typedField ?? "")\n\(source)"
    }
}
