/// The parts of a multistatus.
extension Element {
    private static let phrases = [200: "OK", 403: "Forbidden", 404: "Not Found", 424: "Failed Dependency"]

    static func href(_ path: String) -> Element { Element(.href, text: path) }

    /// What is said of one resource's properties, by status.
    static func response(at path: String, _ properties: KeyValuePairs<Int, [Element]>) -> Element {
        let given = properties.filter { !$0.value.isEmpty }
        let parts = (given.isEmpty ? [(200, [])] : given).map { code, properties in
            Element(.dav("propstat"), [Element(.prop, properties), status(code)])
        }
        return Element(.dav("response"), [href(path)] + parts)
    }

    static func missing(at path: String) -> Element { Element(.dav("response"), [href(path), status(404)]) }

    private static func status(_ code: Int) -> Element {
        Element(.dav("status"), text: "HTTP/1.1 \(code) \(phrases[code] ?? "")")
    }
}
