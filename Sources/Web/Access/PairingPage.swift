import Overview

/// The one page that a stranger sees.
enum PairingPage {
    static func html(code: String, hasFailed: Bool) -> HTML {
        let fields: [HTML] = [
            .input(
                "Code", name: "code",
                attributes:
                    """
                    value="\(code)" required autocapitalize="characters" spellcheck="false" placeholder="12 characters"
                    """
            ),
            .input("This device is", name: "name", attributes: #"maxlength="60" placeholder="My phone""#),
        ]
        let failure = "That code is wrong, used or over \(Devices.pairingMinutes) minutes old."
        let advice: HTML = "Make a code in Settings on a paired device, or with <code>keepsake devices add</code>."
        let body: HTML = """
            <main class="error-page"><img src="\(Assets.path("logo.svg"))" alt="" width="64" height="64">\
            <h1>Pair this device</h1>
            \(if: hasFailed, #"<p class="danger" role="alert">\#(failure)</p>"#)
            \(if: code.isEmpty, "<p>\(advice)</p>")
            <form class="pairing" method="post" action="/pair">\(.group(nil, fields))\
            <button class="button primary wide">Pair</button></form></main>
            """
        return Page.document(
            title: "Pair this device", section: Section.checklists.name, script: "unpaired.js", body: body)
    }
}
