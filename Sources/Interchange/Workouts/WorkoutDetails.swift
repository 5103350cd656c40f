import Foundation
import Household
import Workouts

/// Reads what a log says beside its figures: set types, effort, supersets, and the workouts that its rows make.
///
/// A detail that cannot be read costs no set. It is left out, and ``doubts`` says so.
struct WorkoutDetails {
    private static let setTypes: [(HintWords, SetType)] = [
        (HintWords("normal,n,working,working set,work"), .normal),
        (HintWords("w,warmup,warm up,warm up set,warmup set,aufwärmen"), .warmup),
        (HintWords("d,drop,dropset,drop set"), .drop), (HintWords("f,failure,to failure,failure set"), .failure),
    ]
    /// FitNotes' categories that are not the names of muscles here.
    private static let categories = ["abs": "core"]

    private let columns: WorkoutColumns
    private let details: DetailColumns
    private let order: DateText.Order
    /// Both by ``key(of:)``.
    private var rowsOfWorkouts: [[String]: [Table.Row]] = [:]
    private var workouts: [[String]: ImportedWorkout] = [:]
    /// By the workout's key and the exercise.
    private var notes: [[String]: [Table.Row]] = [:]
    /// The cells that could not be read, by their columns.
    private var unread: [Int: [String]] = [:]

    /// - Parameter notes: Rows that hold a note on an exercise, and no set.
    init(of rows: [Table.Row], notes: [Table.Row], columns: WorkoutColumns, order: DateText.Order) {
        self.columns = columns
        details = DetailColumns(beside: columns)
        self.order = order
        rowsOfWorkouts = Dictionary(grouping: rows, by: key(of:))
        self.notes = Dictionary(grouping: notes) { key(of: $0) + [$0[columns.exercise]] }
    }

    /// The rows of notes whose exercise has no set.
    var unusedNotes: [Table.Row] { notes.values.joined().sorted { $0.line < $1.line } }

    var doubts: [Message] {
        unread.sorted { $0.key < $1.key }.map { column, cells in
            let values = cells.distinct(by: \.self).listing
            return "The column \(columns.header[column].quoted) has \(values), which cannot be read and is left out."
        }
    }

    mutating func add(to set: inout ImportedEntry, from row: Table.Row) throws {
        let effort = read(details.effort, in: row) { try $0.asEffort() ?? 0 }
        let superset = read(details.superset, in: row) {
            Double($0.replacing(",", with: ".")).flatMap(Int.init(exactly:))
        }
        set.mark(as: setType(of: row), effort: effort == 0 ? nil : effort, superset: superset)
        let category = row[details.muscle].lowercased()
        let muscle = Self.categories[category] ?? category
        if Muscle.choices.contains(where: { $0.value == muscle }) {
            set.muscle = Muscle(rawValue: muscle)
        }
        let key = key(of: row)
        if !notes.isEmpty, let rows = notes.removeValue(forKey: key + [row[columns.exercise]]) {
            try set.addNote(rows.map { $0[columns.note] }.joined(separator: "\n"))
        }
        let isLoose = columns.id != nil && row[details.id].isEmpty && row[details.name].isEmpty
        guard !isLoose else { return }
        if workouts[key] == nil { workouts[key] = try workout(of: rowsOfWorkouts[key] ?? [row], on: set.entry.day) }
        set.workout = workouts[key]
    }

    /// What the rows of one workout share. In a log without names, a time may be each set's own, so a day is one.
    private func key(of row: Table.Row) -> [String] {
        guard details.name != nil else { return [DateText(row[columns.date])?.day(in: order)?.description ?? ""] }
        return [row[columns.date], row[details.name], row[details.start], row[details.id]]
    }

    /// Strong has a letter in place of the set's number.
    private mutating func setType(of row: Table.Row) -> SetType {
        let isNumbered = row[columns.setOrder].allSatisfy { $0.isNumber || $0 == "." || $0 == "," }
        let column = details.setType ?? (isNumbered ? nil : columns.setOrder)
        let type = read(column, in: row) { text in Self.setTypes.first { $0.0.isAll(of: text) }?.1 }
        return type ?? .normal
    }

    private mutating func workout(of rows: [Table.Row], on day: Day) throws -> ImportedWorkout {
        let first = rows[0]
        let name = columns.text(details.name, in: first)
        let start = TimeOfDay(within: first[details.start ?? columns.date])
        let note = rows.lazy.map { [columns, details] in columns.text(details.note, in: $0) }.first { !$0.isEmpty }
        // A workout may be renamed between two exports, so its name counts only where it has no time.
        let mark = start.flatMap { $0.minutes == 0 ? nil : $0.description } ?? name.nameKey
        let key = details.name == nil ? "" : "\(mark) \(first[details.id])"
        return try ImportedWorkout(
            name, on: day, at: start, seconds: length(of: rows, on: day, from: start), note: note ?? "", key: key,
            ownID: columns.id == nil ? nil : UUID(uuidString: first[details.id]))
    }

    private mutating func length(of rows: [Table.Row], on day: Day, from start: TimeOfDay?) -> Int? {
        // One that differs from row to row is not the workout's.
        if let column = details.length, rows.map({ $0[column] }).filter({ !$0.isEmpty }).distinct(by: \.self).count == 1
        {
            let isInSeconds = columns.header[column].lowercased().contains("(se")
            return read(column, in: rows[0]) { try Self.seconds(in: $0, isBareAllowed: isInSeconds) }
        }
        return read(details.end, in: rows[0]) { [order] text in
            guard let start, let lastDay = DateText(text)?.day(in: order), let end = TimeOfDay(within: text) else {
                return nil
            }
            return try String(((lastDay.number - day.number) * 1440 + end.minutes - start.minutes) * 60).asSeconds()
        }
    }

    /// Reads "1h 43m", "58s" or "1:43:00". A bare number, or "1:43", does not say what it counts.
    private static func seconds(in text: String, isBareAllowed: Bool) throws -> Int? {
        guard text.contains(where: \.isLetter) else {
            return isBareAllowed || text.count { $0 == ":" } == 2 ? try text.asSeconds() : nil
        }
        let units: [Character: Double] = ["h": 3600, "m": 60, "s": 1]
        let inEnglish = text.lowercased().replacing("std", with: "h")
        var rest = Substring(inEnglish.filter { $0.isLetter || $0.isNumber || $0 == "." })
        var seconds = 0.0
        while !rest.isEmpty {
            let digits = rest.prefix { !$0.isLetter }
            let word = rest.dropFirst(digits.count).prefix { !$0.isNumber }
            guard let number = Double(digits), let unit = word.first.flatMap({ units[$0] }) else { return nil }
            seconds += number * unit
            rest = rest.dropFirst(digits.count + word.count)
        }
        return try String(seconds).asSeconds()
    }

    /// Nil for an empty cell, and for one that cannot be read, which is noted.
    private mutating func read<Value>(_ column: Int?, in row: Table.Row, as parse: (String) throws -> Value?) -> Value?
    {
        guard let column, !row[column].isEmpty, row[column] != "-" else { return nil }
        if let value = try? parse(row[column]) { return value }
        unread[column, default: []].append(row[column])
        return nil
    }
}

extension TimeOfDay {
    /// The time that stands in a text such as "30 Jun 2025, 7:56 PM". A zone after it is passed over, as for the day.
    fileprivate init?(within text: String) {
        let parts = text.lowercased().split(separator: ":")
        guard parts.count > 1 else { return nil }
        let hour = String(parts[0].reversed().prefix(while: \.isASCIIDigit).reversed())
        let letters = parts.dropFirst().joined().filter(\.isLetter)
        let half = ["am", "pm"].first(where: letters.hasPrefix) ?? ""
        self.init(rawValue: "\(hour):\(parts[1].prefix(2))\(half)")
    }
}
