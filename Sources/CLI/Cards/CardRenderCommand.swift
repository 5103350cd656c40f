import CardRendering
import Cards
import Foundation
import Household
import Interchange

extension Command {
    private static let target = Option(
        name: "--to", value: "FILE", help: "Where to write it: a .png, .jpg or .pdf", isRequired: true)
    private static let scale = Option(
        name: "--scale", value: "N", help: "A picture of N times 1300 x 2000 pixels, up to 4")
    private static let side = Option(
        name: "--side", value: "S", help: "Only this side. Else a picture has the front, and a PDF all",
        choices: CardSide.choices.map(\.value))
    private static let paper = Option(
        name: "--paper", value: "P", help: "A PDF's paper (5x7)", choices: Paper.allCases.map(\.rawValue))
    private static let bleed = Option(name: "--bleed", help: "Let a PDF's colour run 1/8 in past where it is cut")
    private static let cropMarks = Option(name: "--crop-marks", help: "Mark where to cut and fold a PDF")
    private static let names = Option(
        name: "--names", value: "FILE", help: "One PDF with a card for each line of this file, filled in for {name}")

    static let renderCard = Command(
        "card render", "Write a card as a picture or a true-size PDF", arguments: [.cardID],
        options: [target, side, scale, paper, bleed, cropMarks, names, .force],
        examples: [
            "card render 3f2a --to card.png", "card render 3f2a --to card.pdf --paper a4-folded",
            "card render 3f2a --to cards.pdf --paper a4-quarter --names guests.txt",
        ]
    ) { call in
        let renderer = CardRenderer(try call.cards())
        let design = try call.cards().design(call.cardID())
        let format = try CardRenderer.Format(
            typed: URL(fileURLWithPath: call[target] ?? "").pathExtension.lowercased().replacing("jpeg", with: "jpg"),
            as: "file extension")
        let scale = try call.number(scale, in: CardRenderer.scales) ?? 1
        if format != .pdf, let option = [bleed, cropMarks, names].first(where: call.has) {
            throw call.usageError("\(option.name) is for a PDF. Give --to a name that ends in .pdf.")
        }
        var job = try printJob(for: design, call)
        guard format == .pdf else {
            job.sides = [try call.side()]
            try write(renderer.picture(of: design, side: call.side(), as: format, scale: scale), as: format, call)
            if let warning = job.fontWarning { call.terminal.warn(warning.description) }
            return
        }
        try write(renderer.pdf(of: job), as: format, call)
        for note in [job.summary, job.instructions].compactMap(\.self) where !call.has(.json) {
            call.terminal.note(note.description)
        }
        for warning in job.warnings { call.terminal.warn(warning.description) }
    }

    private static func printJob(for design: CardDesign, _ call: Call) throws -> PrintJob {
        var job = PrintJob(design, on: call[paper].flatMap(Paper.init) ?? .fiveBySeven)
        job.hasBleed = call.has(bleed)
        job.hasCropMarks = call.has(cropMarks)
        if call.has(side) { job.sides = [try call.side()] }
        if let path = call[names] {
            let list = try NameList(ImportFile.text(of: path, for: call.store()))
            try job.address(to: list.names)
        }
        return job
    }

    private static func write(_ data: Data, as format: CardRenderer.Format, _ call: Call) throws {
        let file = ExportedFile(name: "card.\(format)", data: data, recordCount: 1)
        let written = try file.write(to: call[target] ?? "", replacing: call.has(.force), sparing: call.store())
        try call.show(["path": written], or: "Wrote \(written)")
    }
}
