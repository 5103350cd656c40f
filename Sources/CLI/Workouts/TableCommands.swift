import Household
import KeepsakeApps
import Workouts

/// The workout that is under way. Each command prints its table, whose sets are numbered from 1.
extension Command {
    static let workoutTable = [start, show, tick, untick, add, addSet, removeSet, swap, arrange, finish]

    private static let routine = Option(name: "--routine", value: "R", help: "The routine's name")
    private static let repeated = Option(name: "--repeat", value: "ID", help: "The earlier workout to do again")
    private static let name = Option(name: "--name", value: "N", help: "The workout's name")
    private static let set = Option(name: "--set", value: "N", help: "The set's number. Else the next one")
    private static let number = Argument(name: "N", help: "The set's number")
    private static let other = Argument(name: "OTHER", help: "The exercise to do instead")
    private static let setFields = WorkoutEntry.fields.parameters.except("exercise", "date")

    private static let start = Command(
        "workout start", "Start a routine, an earlier workout or an empty one", options: [routine, repeated, name],
        examples: ["workout start", #"workout start --routine "Daily four""#]
    ) { call in
        let model = try call.workouts()
        var table =
            switch (call[routine], call[repeated]) {
            case (nil, nil): SetTable()
            case (let name?, nil): try model.table(ofRoutine: model.routine(named: name).id)
            case (nil, let id?): try model.table(repeating: model.workoutID(startingWith: id))
            default: throw call.usageError("Give either --routine or --repeat.")
            }
        table.name = call[name] ?? table.name
        try call.show(model.startWorkout(table))
    }

    private static let show = Command("workout now", "Show the workout that is under way", examples: ["workout now"]) {
        call in
        try call.show(call.workouts().tableUnderWay())
    }

    private static let tick = Command(
        "workout tick", "Log a set as it was planned, or with other figures", options: [set] + setFields.options(),
        examples: ["workout tick", "workout tick --set 2 --reps 7"]
    ) { call in
        try change(call) { model, table in
            let place = try call[set].map(table.place(ofSet:)) ?? table.placeOfNext()
            try model.fill(place, of: &table, typed: call.texts(of: setFields))
            table.blocks[place.block].rows[place.row].isDone = true
        }
    }

    private static let untick = Command(
        "workout untick", "Take a set back", arguments: [number], examples: ["workout untick 2"]
    ) { call in
        try change(call) { _, table in
            let place = try table.place(ofSet: call[number])
            table.blocks[place.block].rows[place.row].isDone = false
        }
    }

    private static let add = Command(
        "workout add", "Add an exercise with last time's sets", arguments: [.exercise],
        examples: [#"workout add "Bench Press (Barbell)""#]
    ) { call in
        try change(call) { model, table in table.blocks.append(try model.block(for: call[Argument.exercise])) }
    }

    private static let addSet = Command(
        "workout add-set", "Plan one more set of an exercise", arguments: [.exercise], options: setFields.options(),
        examples: ["workout add-set Squat --set-type warmup --weight 40"]
    ) { call in
        try change(call) { model, table in
            let texts = call.texts(of: setFields)
            let block = try model.block(named: call[Argument.exercise], in: table)
            let row = table.blocks[block].addSet(texts["setType"] == SetType.warmup.rawValue ? .warmup : .normal)
            try model.fill(SetTable.Place(block: block, row: row), of: &table, typed: texts)
        }
    }

    private static let removeSet = Command(
        "workout rm-set", "Remove a set, done or not", arguments: [number], examples: ["workout rm-set 3"]
    ) { call in
        try change(call) { _, table in
            let place = try table.place(ofSet: call[number])
            table.blocks[place.block].rows.remove(at: place.row)
            table.blocks.removeAll(where: \.rows.isEmpty)
        }
    }

    private static let swap = Command(
        "workout swap", "Do another exercise for the sets that are left", arguments: [.exercise, other],
        examples: [#"workout swap Squat "Leg Press""#]
    ) { call in
        try change(call) { model, table in
            let block = try model.block(named: call[Argument.exercise], in: table)
            table.swap(table.blocks[block].id, for: try model.block(for: call[other]))
        }
    }

    private static let place = Option(name: "--place", value: "N", help: "Its place among the exercises, from 1")
    private static let rest = Option(name: "--rest", value: "R", help: "The rest after each set")
    private static let superset = Option(
        name: "--superset", value: "S", help: "Whether it alternates with the next", choices: ["true", "false"])
    private static let remove = Option(name: "--remove", help: "Remove it with its sets instead")

    private static let arrange = Command(
        "workout arrange", "Move, link or remove an exercise of the workout", arguments: [.exercise],
        options: [place, rest, superset, remove], examples: ["workout arrange Squat --place 1 --rest 2:00"]
    ) { call in
        try change(call) { model, table in
            let offset = try model.block(named: call[Argument.exercise], in: table)
            let target = try call.number(place, in: 1...table.blocks.count) ?? offset + 1
            var block = table.blocks.remove(at: offset)
            block.rest = try call[rest]?.asSeconds() ?? block.rest
            block.isLinked = call[superset].flatMap(Bool.init) ?? block.isLinked
            if !call.has(remove) { table.blocks.insert(block, at: target - 1) }
        }
    }

    private static let finish = Command(
        "workout finish", "End the workout, and show its time, volume and new bests", examples: ["workout finish"]
    ) { call in
        let model = try call.workouts()
        try call.show(model.finishWorkout(model.tableUnderWay().id))
    }

    private static func change(_ call: Call, _ edit: (WorkoutsModel, inout SetTable) throws -> Void) throws {
        let model = try call.workouts()
        try call.show(call.asOneStep { try model.editTable(of: model.tableUnderWay().id) { try edit(model, &$0) } })
    }
}

extension Call {
    fileprivate func show(_ table: SetTable) throws {
        let unit = try workouts().weightUnit()
        let next = table.next
        try show(TableListing(table)) {
            if !table.name.isEmpty { terminal.print(terminal.text(table.name, .bold)) }
            if table.blocks.isEmpty { terminal.note("Add an exercise with `keepsake workout add EXERCISE`.") }
            var number = 0
            for block in table.blocks {
                let link = block.isLinked ? "  superset with the next" : ""
                terminal.print(terminal.text(block.exercise, .bold) + terminal.text(link, .faint))
                for row in block.rows {
                    number += 1
                    let openMark = row.id == next ? "→" : " "
                    let mark = row.isDone ? "✓" : openMark
                    let figures = row.figures(in: unit, context.locale) ?? "–"
                    let remarks = terminal.text(remarks(on: row, of: block, in: unit), .faint)
                    terminal.print("\(String(number).padded(to: 3)) \(mark) \(terminal.text(figures))  \(remarks)")
                }
            }
        }
    }

    private func remarks(on row: SetTable.Row, of block: SetTable.Block, in unit: WeightUnit) -> String {
        let type = row.setType == .normal ? nil : row.setType.label.description
        let target = row.target?.text(in: unit, context.locale).map { "target \($0)" }
        let last = block.lastResult(of: row.id)?.figures(in: unit, context.locale).map { "last \($0)" }
        return [type, target, last, row.note].sentence(separator: "; ") ?? ""
    }
}
