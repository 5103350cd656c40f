import Foundation
import Household
import KeepsakeStore
import Workouts

/// Workout logs with a row for each set, as Strong, Hevy, FitNotes and Keepsake write them.
struct WorkoutTable {
    private static let noSets = HintWords("=rest timer,=note,=ruhezeit")

    let columns: WorkoutColumns
    let order: DateText.Order
    let decimalMark: Character
    /// For weights and distances whose unit the file does not name.
    let unit: WeightUnit?

    static func plan(_ source: TableSource, _ request: ImportRequest) throws -> ImportPlan? {
        let findColumns = { (rows: [Table.Row]) -> WorkoutColumns? in
            rows.prefix(30).lazy.compactMap { row in
                WorkoutColumns(row) {
                    let earlier = try? request.remembered(in: request.memory(of: Self.layout(of: row)))
                    return request.options[.nameColumn] ?? earlier?[.nameColumn]
                }
            }.first
        }
        guard
            let table = try source.table(request, score: { findColumns($0)?.header.cells.count ?? 0 }),
            let columns = findColumns(table.rows)
        else { return nil }
        var plan = ImportPlan(format: "workout log")
        let layout = Self.layout(of: columns.header)
        let memory = try request.memory(of: layout)
        let earlier = try request.remembered(in: memory)
        plan.remember(request, in: memory, earlier: earlier)
        let rows = try sets(in: table, columns, &plan)

        let unit = (request.options[.weightUnit] ?? earlier[.weightUnit]).flatMap(WeightUnit.init)
        let isSome = { (text: String) in text.contains { ("1"..."9").contains($0) } }
        let lacksUnit = rows.contains { row in
            columns.weights.contains { isSome(row[$0]) } && columns.weight(in: row).unit == nil
                || isSome(row[columns.distance]) && columns.distanceFactor(in: row) == nil
        }
        if lacksUnit, let unit {
            plan.choose(.weightUnit, unit.rawValue)
            let units: Message = unit == .kg ? "kilograms and kilometres" : "pounds and miles"
            plan.notes.append(Message("The file names no units, so \(units) are used.", remedy: .correct(.weightUnit)))
        } else if lacksUnit {
            plan.ask(
                .weightUnit,
                "The file does not say whether it counts in kilograms and kilometres, or in pounds and miles.")
        }
        let order = plan.dateOrder(of: rows.compactMap { DateText($0[columns.date]) }, request, earlier: earlier)
        source.describe(table, in: &plan)
        guard plan.question == nil else { return plan }

        let hasDecimalComma = rows.contains { row in
            columns.numbers.contains { row[$0].contains(",") && AmountText(row[$0])?.decimalMark == "," }
        }
        let reader = WorkoutTable(columns: columns, order: order, decimalMark: hasDecimalComma ? "," : ".", unit: unit)
        let log = try WorkoutLog(request)
        let records = try rows.compactMap { row in
            try plan.reading(row.place, named: row[columns.exercise]) {
                let set = try reader.entry(in: row)
                let figures = [
                    set.entry.reps.map(Double.init), try reader.number(columns.weight(in: row).text),
                    set.entry.seconds.map(Double.init),
                ]
                return log.record(
                    set, at: row.place, fingerprint: [set.entry.day.description] + figures.map { String($0 ?? 0) },
                    ownID: UUID(uuidString: row[columns.id]))
            }
        }
        plan.groups = log.groups(of: records, layout: layout)
        return plan
    }

    static func file(from store: Store, context: DeviceContext, options: ExportOptions) throws -> ExportedFile {
        let model = WorkoutsModel(store: store, context: context)
        let exercises = try model.exercises()
        var table = TableWriter(header: [
            "Date", "Exercise", "Reps", "Weight (kg)", "Distance (m)", "Seconds", "Note", "ID",
        ])
        let entries = try model.days().reversed().flatMap(model.entries(on:))
        for entry in entries {
            let figures = [
                entry.reps?.description, entry.kilograms?.description, entry.meters?.description,
                entry.seconds?.description,
            ]
            table.add(
                [.plain(entry.day.description), .text(exercises.name(of: entry.exerciseID))]
                    + figures.map { .plain($0 ?? "") } + [.text(entry.note), .plain(entry.id.uuidString)])
        }
        return ExportedFile(name: "workouts.csv", data: table.data, recordCount: entries.count)
    }

    private static func layout(of header: Table.Row) -> String {
        "workouts " + header.cells.map(HintWords.folded).sorted().joined().filter { $0 != " " }
    }

    private static func sets(in table: Table, _ columns: WorkoutColumns, _ plan: inout ImportPlan) throws -> [Table.Row]
    {
        try table.rows.filter { $0.line != columns.header.line }.compactMap { row in
            let isAside =
                row.line < columns.header.line || row.cells == columns.header.cells
                || noSets.isAll(of: row[columns.setOrder])
                || row[columns.exercise].isEmpty && DateText(row[columns.date]) == nil
                || row[columns.date].isEmpty && HintWords.total.isIn(row.text)
            guard isAside else { return try plan.reading(row.place) { try columns.mended(row) } }
            plan.skipped.append(.init(place: row.place, text: "It is no set.", detail: row.text.quoted))
            return nil
        }
    }

    private func entry(in row: Table.Row) throws -> ImportedEntry {
        guard let day = DateText(row[columns.date])?.day(in: order) else {
            throw CodingProblem("\(row[columns.date].quoted) is not a date")
        }
        let weight = columns.weight(in: row)
        let text = { (column: Int?) in columns.id == nil ? row[column] : TableWriter.unguarded(row[column]) }
        return try ImportedEntry(
            text(columns.exercise), on: day,
            reps: number(row[columns.reps]).flatMap {
                try (Int(exactly: $0).map(String.init) ?? row[columns.reps]).asReps()
            },
            kilograms: number(weight.text).map { $0 * (weight.unit ?? unit ?? .kg).kilograms },
            seconds: seconds(row[columns.seconds]),
            meters: number(row[columns.distance]).map {
                $0 * (columns.distanceFactor(in: row) ?? (unit == .lb ? WeightUnit.metersPerMile : 1000))
            },
            note: text(columns.note))
    }

    private func seconds(_ text: String) throws -> Int? {
        try text.contains(":") ? text.asSeconds() : number(text).flatMap { try String($0).asSeconds() }
    }

    private func number(_ text: String) throws -> Double? {
        guard !text.isEmpty, text != "-" else { return nil }
        let bare =
            ["kgs", "kg", "lbs", "lb"].first(where: text.lowercased().hasSuffix).map { text.dropLast($0.count) }
            ?? text[...]
        let mark = AmountText(String(bare))?.decimalMark ?? decimalMark
        let plain = bare.filter { !$0.isWhitespace && $0 != (mark == "." ? "," : ".") }.replacing(",", with: ".")
        guard let number = Double(plain), number.isFinite, !bare.contains(",") || AmountText(String(bare)) != nil else {
            throw CodingProblem("\(text.quoted) is not a number")
        }
        return number
    }
}
