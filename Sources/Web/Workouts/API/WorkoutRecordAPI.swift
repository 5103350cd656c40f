import Foundation
import HTTP
import Household
import Workouts

/// Whole workouts, and their set tables.
extension Endpoint {
    private static let fields = Workout.fields.parameters
    private static let blocks = Parameter(
        "blocks", .objects, help: "The exercises with their rows, as a table has them")
    private static let startFields = [
        Parameter("routineID", .id, help: "The routine to start"),
        Parameter("repeats", .id, help: "The earlier workout to do again"), fields["name"], blocks,
        Parameter("startedAt", .decimal, help: "When it began, in seconds since 1970, if not now"), .newID,
    ]
    private static let changed = Parameter(
        "sets", .ids, help: "The rows to log, change or delete. Without it, all that the blocks have")
    private static let seen = Parameter("sets", .ids, help: "Its sets. If it has others, it is kept")
    private static let length = Parameter("seconds", .whole, help: "Its length, if not the time since it began")

    static let workoutRecords: [Endpoint] = [
        read("/workouts/records", "Workouts with their sets, the newest first", query: paging) { visit in
            let (items, next) = try visit.workouts().workoutListings(
                after: visit.request.query["after"], limit: visit.pageLength())
            return ItemPage(items: items, next: next)
        },
        read("/workouts/now", "The table of the workout that is under way") { visit in
            try TableListing(visit.workouts().tableUnderWay())
        },
        intent("POST", "/workouts/records", "Start a workout", fields: startFields, status: 201) { visit, intent in
            let model = try visit.workouts()
            let start = try intent.optional("startedAt").map(Date.init(timeIntervalSince1970:))
            return try TableListing(model.startWorkout(intent.table(in: model), at: start))
        },
        read("/workouts/records/{id}", "A workout with its new bests") { visit in
            let model = try visit.workouts()
            return try SummaryListing(model.summary(of: visit.id()), in: model)
        },
        intent("PATCH", "/workouts/records/{id}", "Change a workout", fields: fields + [.isTyping]) { visit, intent in
            let model = try visit.workouts()
            let workout = try model.editWorkout(
                visit.id(), typed: intent.texts(for: fields), isTyping: intent.isTyping())
            return try model.listing(of: model.workout(workout.id))
        },
        intent("DELETE", "/workouts/records/{id}", "Delete a workout with its sets") { visit, _ in
            let model = try visit.workouts()
            return try model.listing(of: model.deleteWorkout(visit.id()))
        },
        intent("PATCH", "/workouts/records/{id}/table", "Save a workout's table", fields: [blocks, changed]) {
            visit, intent in
            let blocks = try intent.blocks()
            let changed = try intent.optional(changed.key) ?? blocks.flatMap(\.rows).map(\.id)
            return try TableListing(visit.workouts().saveTable(blocks, of: visit.id(), changing: changed))
        },
        intent("POST", "/workouts/records/{id}/finish", "Finish a workout", fields: [length]) { visit, intent in
            let model = try visit.workouts()
            return try SummaryListing(model.finishWorkout(visit.id(), seconds: intent.optional(length.key)), in: model)
        },
        intent("POST", "/workouts/records/{id}/discard", "Drop a workout that is under way", fields: [seen]) {
            visit, intent in
            let model = try visit.workouts()
            return try model.listing(of: model.discardWorkout(visit.id(), knowing: intent.optional(seen.key) ?? []))
        },
        intent("POST", "/workouts/records/{id}/update-routine", "Make a workout's routine follow it") { visit, _ in
            try visit.workouts().updateRoutine(after: visit.id())
        },
    ]
}

extension Intent {
    /// Blocks of the client's own count before those of a routine, which may have gone while they waited.
    fileprivate func table(in model: WorkoutsModel) throws -> SetTable {
        let routine: UUID? = try optional("routineID")
        var planned = SetTable()
        if has("blocks") {
            planned.blocks = try blocks()
        } else if let workout: UUID = try optional("repeats") {
            planned = try model.table(repeating: workout)
        } else if let routine {
            planned = try model.table(ofRoutine: routine)
        }
        var table = try SetTable(optional("name") ?? planned.name, id: newID())
        table.routineID = routine ?? planned.routineID
        table.blocks = planned.blocks
        return table
    }

    /// A key that is misspelt is refused, as it is at the top. A row needs its id, by which it is logged once.
    fileprivate func blocks() throws -> [SetTable.Block] {
        for block in try parts("blocks", allowing: Self.keys(of: SetTable.Block())) {
            _ = try block.required("id") as UUID
            for row in try block.parts("rows", allowing: Self.keys(of: SetTable.Row())) {
                _ = try row.required("id") as UUID
            }
        }
        return try required("blocks")
    }

    private static func keys(of value: some Any) -> [Parameter] {
        Mirror(reflecting: value).children.compactMap(\.label).map { Parameter($0) }
    }
}
