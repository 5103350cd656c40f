/// The pieces that all apps build their pages from. `docs/architecture.md` lists the attributes that scripts act on.
extension HTML {
    /// Stands for a record's id in a `<template>`, until the client makes one.
    static let newID = "{id}"

    static func icon(_ name: String) -> HTML {
        #"<svg class="icon" aria-hidden="true"><use href="\#(Assets.path("icons.svg"))#\#(name)"/></svg>"#
    }

    static func banner(_ content: HTML) -> HTML { #"<div class="banner">\#(icon("warning"))\#(content)</div>"# }

    /// It shows only where the browser withholds offline use.
    static let insecureNotice: HTML = """
        <p id="insecure" class="group panel detail insecure-only">Without trusted HTTPS, Keepsake cannot open offline \
        or keep the screen on. \
        Edits still wait while this page is open.</p>
        """

    static func emptyState(icon name: String, title: String, advice: String, action: HTML? = nil) -> HTML {
        #"<div id="empty" class="empty">\#(icon(name))<h2>\#(title)</h2><p>\#(advice)</p>\#(action)</div>"#
    }

    static func heading(_ title: String, subtitle: String? = nil) -> HTML {
        """
        <header id="heading" class="heading"><div><h1 dir="auto">\(title)</h1>\
        \(subtitle.map { #"<p class="subtitle" data-total>\#($0)</p>"# as HTML })</div></header>
        """
    }

    /// Links between a section's pages.
    static func segments(
        _ links: [(title: String, path: String)], current: String, query: [String: String?] = [:],
        label: String = "Pages"
    ) -> HTML {
        let parts = links.map {
            #"<a href="\#($1.withQuery(query))"\#(if: $1 == current, #" aria-current="page""#)>\#($0)</a>"# as HTML
        }
        return #"<nav class="segments" aria-label="\#(label)">\#(parts)</nav>"#
    }

    /// A period's name between links to its neighbours.
    static func stepper(_ title: String, unit: String, earlier: String, later: String) -> HTML {
        """
        <div id="stepper" class="stepper"><a class="icon-button" href="\(earlier)" aria-label="Previous \(unit)">\
        \(icon("back"))</a>\
        <h2>\(title)</h2><a class="icon-button" href="\(later)" aria-label="Next \(unit)">\(icon("back"))</a></div>
        """
    }

    static func searchField(_ label: String, name: String, value: String?, attributes: HTML = "") -> HTML {
        """
        <label class="search">\(icon("search"))<input id="search-field" type="search" name="\(name)" \
        value="\(value ?? "")" \
        aria-label="\(label)" placeholder="\(label)" autocomplete="off" data-keep \(attributes)></label>
        """
    }

    /// A page's main action.
    static func floatingButton(_ title: String, attributes: HTML) -> HTML {
        #"<button id="add" class="button primary floating" \#(attributes)>\#(icon("plus"))\#(title)</button>"#
    }

    /// The end of the rows that are shown. When it comes near, the page is fetched again with more.
    static let more: HTML = #"<p id="more" class="more" data-more>Loading…</p>"#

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

    static func menuLink(_ title: String, icon name: String, to path: String) -> HTML {
        #"<a href="\#(path)">\#(title)\#(icon(name))</a>"#
    }

    /// The client knows a link to a file by its `download`, and shares the file where it cannot be downloaded.
    static func menuDownload(_ title: String, icon name: String, to path: String) -> HTML {
        #"<a href="\#(path)" download>\#(title)\#(icon(name))</a>"#
    }
}
