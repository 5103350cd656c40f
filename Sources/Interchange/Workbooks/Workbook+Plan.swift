import Household

extension Workbook {
    /// Reads the chosen sheet, or else the only one that holds a statement or a workout log.
    func plan(_ file: ImportFile, _ request: ImportRequest) throws -> ImportPlan {
        let readable = try chosenSheets(request).compactMap { sheet in
            try Detection.planTable(.sheet(Table(rows: sheet.rows)), request).map { (name: sheet.name, plan: $0) }
        }
        guard let first = readable.first else {
            throw Refusal(
                .invalid, "\(file.name) has no sheet with rows of a date and an amount, and none with a workout log.")
        }
        guard sheets.count > 1 else { return first.plan }
        let choices = sheets.map { Choice(name: $0.name) }
        guard readable.count == 1 else {
            var plan = ImportPlan(format: "workbook")
            plan.ask(.sheet, "Several sheets can be imported: \(readable.map(\.name).listing).", among: choices)
            return plan
        }
        var plan = first.plan
        plan.choose(.sheet, first.name, among: choices)
        for sheet in sheets where sheet.name != first.name && !sheet.rows.isEmpty {
            plan.skipped.append(.init(place: "sheet \(sheet.name.quoted)", text: "It was not read."))
        }
        return plan
    }

    private func chosenSheets(_ request: ImportRequest) throws -> [Sheet] {
        guard let chosen = request.options[.sheet] else { return sheets }
        if let named = sheets.first(where: { $0.name.lowercased() == chosen.lowercased() }) { return [named] }
        if let number = Int(chosen), number > 0, number <= sheets.count { return [sheets[number - 1]] }
        throw Refusal(
            .invalid, "No sheet is called \(chosen.quoted). There are \(sheets.map(\.name).listing).",
            remedy: .choose(.sheet))
    }
}
