/// A page that needs no store, since the store may be what is wrong.
enum ErrorPage {
    static func html(for failure: Failure) -> HTML {
        let isStoreFault = failure.status >= 500
        let title =
            isStoreFault ? "Keepsake cannot use its store" : failure.status == 404 ? "Not here" : "That did not work"
        return html(
            title: title, message: failure.message, action: isStoreFault ? "Try again" : "Go to your checklists")
    }

    static func html(title: String, message: String, action: String = "Go to your checklists") -> HTML {
        let body: HTML = """
            <main class="error-page">\(.icon("warning"))
            <h1>\(title)</h1>
            <p>\(message)</p>
            <a class="button primary" href="/">\(action)</a>
            </main>
            """
        return Page.document(title: title, section: Section.checklists.name, script: nil, body: body)
    }
}
