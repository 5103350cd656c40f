import CardRendering
import Cards
import Foundation
import HTTP
import Household
import Interchange

extension Endpoint {
    private static let printing = ["side", "paper", "bleed", "cropMarks"]
    private static let names = Parameter("names", .note, help: "A name on each line, to be filled in for {name}")

    static let cardExports: [Endpoint] = [
        Endpoint(
            "GET", "/cards/{id}/render/{format}", "A side as png or jpg, or a card as pdf", query: ["scale"] + printing,
            reply: .file
        ) { visit in
            let format = try CardRenderer.Format(typed: visit.request.parameters["format"] ?? "", as: "format")
            let job = try visit.printJob()
            let scale = try visit.number("scale", in: CardRenderer.scales) ?? 1
            guard format != .pdf else { return try pdf(of: job, for: visit) }
            let data = try CardRenderer(visit.cards()).picture(
                of: job.design, side: visit.side(), as: format, scale: scale)
            return Response(type: format.mediaType, body: Array(data)).asDownload(
                named: job.design.fileName(as: format))
        },
        Endpoint(
            "POST", "/cards/{id}/print", "One pdf with a card for each name. It changes nothing", query: printing,
            body: .fields([names]), bodyLimit: 1 << 20, reply: .file
        ) { visit in
            let list: String = try Intent(body: visit.request.body, allowing: [names]).required(names.key)
            var job = try visit.printJob()
            try job.address(to: NameList(list).names)
            return try pdf(of: job, for: visit)
        },
    ]

    private static func pdf(of job: PrintJob, for visit: Visit) throws -> Response {
        let data = try CardRenderer(visit.cards()).pdf(of: job)
        let response = Response(type: CardRenderer.Format.pdf.mediaType, body: Array(data)).asDownload(
            named: job.design.fileName(as: .pdf))
        let notes = [job.summary].compactMap(\.self) + job.warnings
        guard let first = notes.first else { return response }
        return response.warning(notes.dropFirst().reduce(first) { "\($0) \($1)" })
    }
}

extension CardDesign {
    fileprivate func fileName(as format: CardRenderer.Format) -> String {
        let words = card.name.prefix(60).split { !$0.isLetter && !$0.isNumber }
        return "\(words.isEmpty ? "card" : words.joined(separator: "-")).\(format)"
    }
}

extension Visit {
    func side() throws -> CardSide { try CardSide(typed: request.query["side"]) }

    /// - Parameter usual: The paper for a card if the query names none.
    func printJob(on usual: (CardDesign) -> Paper = { _ in .fiveBySeven }) throws -> PrintJob {
        let paper = try request.query["paper"].map { try Paper(typed: $0, as: "paper") }
        let design = try cards().design(id())
        var job = PrintJob(design, on: paper ?? usual(design))
        job.hasBleed = flag("bleed")
        job.hasCropMarks = flag("cropMarks")
        if request.query["side"] != nil { job.sides = [try side()] }
        return job
    }
}
