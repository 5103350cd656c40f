import Household

/// A page that needs no store, since the store may be what is wrong.
enum ErrorPage {
    static func html(for failure: Failure) -> HTML {
        guard failure.status < 500 else {
            return html(title: "Keepsake cannot use its store", message: failure.message, action: "Try again")
        }
        return html(title: failure.status == 404 ? "Not here" : "That did not work", message: failure.message)
    }

    static func html(title: Message, message: Message, action: Message = "Go to your checklists") -> HTML {
        let body: HTML = """
            <main class="error-page">\(.icon("warning"))
            <h1>\(title)</h1>
            <p>\(message)</p>
            <a class="button primary" href="/">\(action)</a>
            </main>
            """
        return Page.document(title: title, section: Tab.checklists.name, script: nil, body: body)
    }
}
