import HTTP
import KeepsakeStore

/// The rows of a sheet or a settings page. `attributes` go on the control.
extension HTML {
    typealias Options = [(value: String, label: String)]

    static func select(
        _ title: String, name: String, options: Options, selected: String? = nil, attributes: HTML = ""
    ) -> HTML {
        let choices = options.map {
            #"<option value="\#($0)"\#(if: $0 == selected, " selected")>\#($1)</option>"# as HTML
        }
        return """
            <label class="field"><span>\(title)</span><select name="\(name)" \(attributes)>\(choices)</select></label>
            """
    }

    static func input(_ title: String, name: String, attributes: HTML = "") -> HTML {
        """
        <label class="field"><span>\(title)</span><input class="value" name="\(name)" autocomplete="off" \
        \(attributes)></label>
        """
    }

    static func toggle(_ title: String, name: String, attributes: HTML = "") -> HTML {
        #"<label class="field">\#(title)<input type="checkbox" class="switch" name="\#(name)" \#(attributes)></label>"#
    }

    /// It is today when the sheet opens for a new record.
    static func dayInput(_ title: String, name: String) -> HTML {
        input(title, name: name, attributes: #"type="date" min="1900-01-01" max="9999-12-31" required data-today"#)
    }

    static func note(name: String) -> HTML {
        #"<textarea class="field" name="\#(name)" aria-label="Note" placeholder="Note" rows="1" dir="auto"></textarea>"#
    }

    static func group(_ title: String? = nil, _ rows: [HTML], note: String? = nil) -> HTML {
        """
        \(title.map { #"<h2 class="group-title">\#($0)</h2>"# as HTML })<div class="group">\(rows)</div>\
        \(note.map { #"<p class="group-note">\#($0)</p>"# as HTML })
        """
    }

    /// A row that opens a sheet for a new record.
    static func addRow(_ title: String, sheet: String) -> HTML {
        #"<button id="open-\#(sheet)" class="field action" data-create="\#(sheet)">\#(icon("plus"))\#(title)</button>"#
    }

    static func linkRow(_ title: String, icon name: String, to path: String, attributes: HTML = "") -> HTML {
        #"<a class="field action" href="\#(path)" \#(attributes)>\#(icon(name))\#(title)</a>"#
    }

    /// A record's raw values, for the sheet that edits it.
    static func rawFields(_ fields: [String: String], flags: [String: Bool] = [:]) -> HTML {
        let object = StoredValue.object(
            fields.mapValues(StoredValue.string).merging(flags.mapValues(StoredValue.bool)) { $1 })
        return #"data-fields="\#(object.jsonText)""#
    }
}

extension String {
    /// This path with a query. A nil value is left out.
    func withQuery(_ fields: [String: String?]) -> String {
        let pairs = fields.sorted { $0.key < $1.key }.compactMap { name, value in
            value.map { "\(name)=\($0.percentEncoded)" }
        }
        return pairs.isEmpty ? self : "\(self)?\(pairs.joined(separator: "&"))"
    }
}
