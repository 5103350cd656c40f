/// The pieces that all apps build their pages from. `docs/architecture.md` lists the attributes that scripts act on.
extension HTML {
    /// Stands for a record's id in a `<template>`, until the client makes one.
    static let newID = "{id}"

    static func icon(_ name: String) -> HTML {
        #"<svg class="icon" aria-hidden="true"><use href="\#(Assets.path("icons.svg"))#\#(name)"/></svg>"#
    }

    static func banner(_ content: HTML) -> HTML { #"<div class="banner">\#(icon("warning"))\#(content)</div>"# }

    static func emptyState(icon name: String, title: String, advice: String) -> HTML {
        #"<div id="empty" class="empty">\#(icon(name))<h2>\#(title)</h2><p>\#(advice)</p></div>"#
    }

    /// The handle by which a row is dragged, or moved with the arrow keys.
    static func grip(ofRecord id: String) -> HTML {
        """
        <button id="grip-\(id)" class="icon-button grip" data-grip aria-label="Move" aria-describedby="name-\(id)" \
        title="Drag, or press ↑ and ↓">\(icon("grip"))</button>
        """
    }

    /// A toolbar button with a menu of ``menuItem(_:icon:attributes:isEnabled:)``.
    static func menu(label: String, items: [HTML]) -> HTML {
        """
        <button id="menu-button" class="icon-button" popovertarget="menu" aria-label="\(label)" title="\(label)">\
        \(icon("more"))</button>
        <div id="menu" class="menu" popover>\(items)</div>
        """
    }

    static func menuItem(_ title: String, icon name: String, attributes: HTML, isEnabled: Bool = true) -> HTML {
        "<button \(attributes)\(if: !isEnabled, " disabled")>\(title)\(icon(name))</button>"
    }

    /// A sheet that saves each field as it changes, for the record that opened it.
    static func editSheet(id: String, title: String, fields: HTML, deleteTitle: String) -> HTML {
        sheet(
            id: id, title: title, form: "data-edits", cancel: nil, confirm: "Done",
            fields: """
                \(fields)
                <div class="group"><button type="button" class="field danger" data-delete>\(deleteTitle)</button></div>
                """)
    }

    /// A sheet that makes a record when it is confirmed, and then goes to `opens` with the new id in it.
    static func createSheet(id: String, title: String, intent: String, opens: String, fields: HTML) -> HTML {
        sheet(
            id: id, title: title, form: #"data-creates="\#(intent)" data-opens="\#(opens)""#,
            cancel: #"<button type="button" class="text-button" data-close>Cancel</button>"#, confirm: "Create",
            fields: fields)
    }

    static func nameField(placeholder: String) -> HTML {
        """
        <div class="group"><input class="field" name="name" aria-label="Name" placeholder="\(placeholder)" dir="auto" \
        autocomplete="off" enterkeyhint="done" required pattern=".*\\S.*" title="A name cannot be blank." autofocus></div>
        """
    }

    private static func sheet(
        id: String, title: String, form: HTML, cancel: HTML?, confirm: String, fields: HTML
    ) -> HTML {
        """
        <dialog id="\(id)" class="sheet" aria-labelledby="\(id)-title"><form \(form)>
        <div class="sheet-bar">\(cancel)<h2 id="\(id)-title">\(title)</h2>\
        <button class="text-button confirm">\(confirm)</button></div>
        \(fields)
        </form></dialog>
        """
    }
}
