import Household
import KeepsakeStore
import Workouts

/// The columns of a workout log, known by its header.
struct WorkoutColumns {
    private static let exerciseWords = HintWords(
        "exercise,übung,exercice,ejercicio,esercizio,exercício,oefening,övning,ćwiczen,упражнен,種目")
    private static let dateWords = HintWords("date,datum,=start,fecha,=data,=day,дата,日付")
    private static let weightWords = HintWords("weight,gewicht,poids,=peso,=vikt,ciężar,=вес,重量,=kg,=lb,=lbs")
    private static let repWords = HintWords(
        "=rep,=reps,repetit,repetic,répét,wiederh,=wdh,ripetiz,herhaling,powtórz,повтор,回数")
    private static let distanceWords = HintWords("distan,entfernung,afstand,dystans,расстояние,距離")
    private static let secondWords = HintWords("second,sekund,segundo,секунд")
    private static let noteWords = HintWords("=note,=notes,comment,notiz,=notas,заметк")
    private static let unitWords = HintWords("=unit,einheit,unité,unidad")
    private static let setWords = HintWords("set order,set type,reihenfolge,=série,=serie")
    private static let wholeWorkout = HintWords("workout,=body")
    private static let kilograms = HintWords("=kg,=kgs,kilogram,=кг")
    private static let pounds = HintWords("=lb,=lbs,pound")
    private static let distances: [(HintWords, Double)] = [
        (HintWords("=km,kilomet"), 1000), (HintWords("=mi,mile"), WeightUnit.metersPerMile),
        (HintWords("=m,meter,metre"), 1),
        (HintWords("=ft,=feet"), 0.3048), (HintWords("=yd,=yds,yard"), 0.9144),
    ]

    let header: Table.Row
    let date: Int
    let exercise: Int
    /// A file may have a column for each unit.
    let weights: [Int]
    let weightUnit: Int?
    let reps: Int?
    let distance: Int?
    let distanceUnit: Int?
    let seconds: Int?
    let note: Int?
    let setOrder: Int?
    let id: Int?

    /// - Parameter chosen: Gives the exercises' column, by its header or its number from 1. Only a header with
    ///   reps asks for it.
    init?(_ header: Table.Row, exercise chosen: () -> String?) {
        let words = header.cells.map(HintWords.folded)
        func all(_ hint: HintWords, isUnit: Bool = false) -> [Int] {
            words.indices.filter {
                hint.isIn(folded: words[$0]) && Self.unitWords.isIn(folded: words[$0]) == isUnit
                    && !Self.wholeWorkout.isIn(folded: words[$0])
            }
        }
        let notes = all(Self.noteWords)
        let choice = all(Self.repWords).isEmpty ? nil : chosen()
        let named = choice.flatMap { choice in
            words.indices.first { header[$0].isSameName(as: choice) || $0 + 1 == Int(choice) }
        }

        guard let date = words.firstIndex(where: Self.dateWords.isIn(folded:)),
            let exercise = named
                ?? all(Self.exerciseWords).first(where: { !notes.contains($0) && $0 != date })
        else { return nil }
        self.header = header
        self.date = date
        self.exercise = exercise
        note = notes.first
        weights = all(Self.weightWords)
        weightUnit = all(Self.weightWords, isUnit: true).first ?? words.firstIndex(of: " unit ")
        reps = all(Self.repWords).first
        distance = all(Self.distanceWords).first
        distanceUnit = all(Self.distanceWords, isUnit: true).first
        // "Duration" alone is that of the whole workout, and repeats on every row.
        seconds = all(Self.secondWords).first ?? words.firstIndex(of: " time ")
        setOrder = all(Self.setWords).first
        id = words.firstIndex(of: " id ")
    }

    var numbers: [Int] { weights + [reps, distance].compactMap(\.self) }

    /// The row's weight as it is written, and its unit if the file names one.
    func weight(in row: Table.Row) -> (text: String, unit: WeightUnit?) {
        let weighed = weights.first { column in row[column].contains { $0.isNumber && $0 != "0" } }
        guard let column = weighed ?? weights.first(where: { !row[$0].isEmpty }) else { return ("", nil) }
        let unit = [row[column], row[weightUnit], header[column]].lazy.compactMap { text -> WeightUnit? in
            let word = text.filter { !$0.isNumber }
            guard word.count >= 2 else { return nil }
            if Self.kilograms.isIn(word) { return .kg }
            return Self.pounds.isIn(word) ? .lb : nil
        }.first
        return (row[column], unit)
    }

    /// The cell that the first release read, which may be a zero in kilograms beside the weight in pounds. The ledger
    /// knows a set by it.
    func firstWeight(in row: Table.Row) -> String { weights.map { row[$0] }.first { !$0.isEmpty } ?? "" }

    /// A cell of the user's text. Keepsake's own files guard it against spreadsheets.
    func text(_ column: Int?, in row: Table.Row) -> String {
        id == nil ? row[column] : TableWriter.unguarded(row[column])
    }

    /// How many metres one of the row's distance is, if the file says.
    func distanceFactor(in row: Table.Row) -> Double? {
        [row[distanceUnit], header[distance]].lazy.compactMap { text in Self.distances.first { $0.0.isIn(text) }?.1 }
            .first
    }

    /// The row with the cells joined again that a name's or a note's unquoted commas have split.
    func mended(_ row: Table.Row) throws -> Table.Row {
        let extra = row.cells.count - header.cells.count
        guard extra > 0,
            row.cells.suffix(extra).contains(where: { !$0.isEmpty })
                || numbers.contains(where: { row[$0].contains(where: \.isLetter) })
                || row[exercise + 1].contains(where: \.isLetter)
        else { return row }
        for column in [note, exercise].compactMap(\.self) {
            var mended = row
            mended.cells.replaceSubrange(
                column...column + extra,
                with: [row.cells[column...column + extra].filter { !$0.isEmpty }.joined(separator: ", ")])
            let isText = row.cells[column...column + extra].dropFirst().contains { $0.contains(where: \.isLetter) }
            let fits = (numbers + [seconds].compactMap(\.self)).allSatisfy { !mended[$0].contains(where: \.isLetter) }
            if isText, fits { return mended }
        }
        guard row.cells.suffix(extra).allSatisfy(\.isEmpty) else {
            throw CodingProblem("it has more cells than the table has columns")
        }
        return row
    }
}
