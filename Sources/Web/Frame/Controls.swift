import Household

/// The rows of a sheet or a settings page. `attributes` go on the control.
extension HTML {
    /// The control that a field's declaration asks for.
    static func control(_ field: Parameter, _ attributes: [Attribute] = []) -> HTML {
        let hint: [Attribute] = field.isOptional ? [.placeholder("None")] : []
        switch field.shape {
        case .note:
            return note(field.label, name: field.key)
        case .flag:
            return toggle(field.label, name: field.key, attributes)
        case .choice(let choices):
            let none = field.isOptional ? [Choice("", "None")] : []
            return select(field.label, name: field.key, options: none + choices, attributes)
        case .day:
            let start: [Attribute] = field.isOptional ? [] : [.required, .data(.today)]
            return input(field.label, name: field.key, attributes + [.type(.date)] + Attribute.dayRange + start)
        case .time:
            return input(field.label, name: field.key, attributes + [.type(.time)])
        case .whole:
            return input(field.label, name: field.key, attributes + [.keyboard(.numeric), .pattern(#"\d*"#)] + hint)
        case .decimal:
            return input(field.label, name: field.key, attributes + [.keyboard(.decimal)] + hint)
        case .line, .id, .ids, .object, .objects:
            return input(field.label, name: field.key, attributes + hint)
        }
    }

    /// A control for each field, in order.
    ///
    /// - Parameter own: By their fields' keys, the controls that a page makes itself.
    static func controls(_ fields: [Parameter], own: [String: HTML] = [:]) -> [HTML] {
        fields.map { field in own[field.key] ?? control(field) }
    }

    /// A field whose choices are the user's own.
    static func select(_ field: Parameter, options: [Choice], _ attributes: [Attribute] = []) -> HTML {
        select(field.label, name: field.key, options: options, attributes)
    }

    static func select(
        _ title: Message, name: String, options choices: [Choice], selected: String? = nil,
        _ attributes: [Attribute] = []
    ) -> HTML {
        """
        <label class="field"><span>\(title)</span><select name="\(name)"\(attributes)>\
        \(options(choices, selected: selected))</select></label>
        """
    }

    static func options(_ choices: [Choice], selected: String? = nil) -> [HTML] {
        choices.map { choice in
            #"<option value="\#(choice.value)"\#(if: choice.value == selected, " selected")>\#(choice.label)</option>"#
        }
    }

    /// What a field with ``Attribute/suggestions(_:)`` offers.
    static func suggestions(id: String, _ texts: [String]) -> HTML {
        let options = texts.map { text -> HTML in #"<option value="\#(text)"></option>"# }
        return #"<datalist id="\#(id)">\#(options)</datalist>"#
    }

    /// A row of Settings, which saves as it changes.
    static func preference(_ field: Parameter, options: [Choice], selected: String, savedTo url: String) -> HTML {
        select(field.label, name: field.key, options: options, selected: selected, [.id(field.key), .saves(to: url)])
    }

    static func input(_ title: Message, name: String, _ attributes: [Attribute] = []) -> HTML {
        """
        <label class="field"><span>\(title)</span><input class="value" name="\(name)" autocomplete="off"\
        \(attributes.distinct(by: \.name))></label>
        """
    }

    /// A value that a sheet takes from what opens it, and sends unless it is empty.
    static func hidden(_ name: String) -> HTML { #"<input type="hidden" name="\#(name)" data-omit-empty>"# }

    static func toggle(_ title: Message, name: String, _ attributes: [Attribute] = []) -> HTML {
        #"<label class="field">\#(title)<input type="checkbox" class="switch" name="\#(name)"\#(attributes)></label>"#
    }

    static func group(_ title: Message? = nil, _ rows: [HTML], note: Message? = nil) -> HTML {
        """
        \(title.map { #"<h2 class="group-title">\#($0)</h2>"# as HTML })<div class="group">\(rows)</div>\
        \(note.map { #"<p class="group-note">\#($0)</p>"# as HTML })
        """
    }

    /// A row that only tells something.
    static func factRow(_ title: Message, detail: Message) -> HTML {
        #"<p class="field"><span class="words">\#(title)<span class="detail">\#(detail)</span></span></p>"#
    }

    /// A row that opens a sheet for a new record.
    static func addRow(_ title: Message, sheet: String) -> HTML {
        buttonRow(title, icon: "plus", [.id("open-\(sheet)"), .data(.create, sheet)])
    }

    static func buttonRow(_ title: Message, icon name: String, _ attributes: [Attribute]) -> HTML {
        #"<button class="field action"\#(attributes)>\#(icon(name))\#(title)</button>"#
    }

    static func linkRow(_ title: Message, icon name: String, to path: String, _ attributes: [Attribute] = []) -> HTML {
        #"<a class="field action" href="\#(path)"\#(attributes)>\#(icon(name))\#(title)</a>"#
    }

    private static func note(_ title: Message, name: String) -> HTML {
        """
        <textarea class="field" name="\(name)" aria-label="\(title)" placeholder="\(title)" rows="1" dir="auto">\
        </textarea>
        """
    }
}
