import Household
import KeepsakeApps
import KeepsakeStore
import Workouts

extension Command {
    static let workoutSetup = [exercise, merge, catalogue, routines, routine, addStep, editStep]

    private static let name = Argument(name: "ROUTINE", help: "The routine's name. It is made if it is new")
    private static let rename = Option(name: "--rename", value: "N", help: "Its new name")
    private static let exerciseFields = Exercise.fields.parameters.except("name")
    private static let stepFields = Routine.Step.fields.parameters
    private static let routineFields = Routine.fields.parameters.except("name")

    private static let delete = Option(name: "--delete", help: "Delete it instead")

    private static let exercise = Command(
        "workout exercise", "Add, rename or delete an exercise", arguments: [.exercise],
        options: [rename] + exerciseFields.options() + [delete],
        examples: [#"workout exercise Plank --cue "A straight line from head to heels""#]
    ) { call in
        let model = try call.workouts()
        let name = call[Argument.exercise]
        let exercise = try call.asOneStep {
            let exercise =
                try call.has(delete) || call.has(rename) ? model.exercise(named: name) : model.addExercise(name)
            guard call.has(delete) else {
                return try model.editExercise(exercise.id) { exercise in
                    if let newName = call[rename] { exercise.name = newName }
                    try Exercise.fields.parse(
                        call.texts(of: exerciseFields), into: &exercise, for: call.household().store)
                }
            }
            try model.deleteExercise(exercise.id)
            return exercise
        }
        try call.show(
            ExerciseListing(exercise), or: "\(call.has(delete) ? "Deleted" : "Saved") \(exercise.name.quoted)")
    }

    private static let keeper = Argument(name: "INTO", help: "The exercise that stays")

    private static let merge = Command(
        "workout merge", "Give one exercise's history and steps to another", arguments: [.exercise, keeper],
        examples: [#"workout merge Burpee "Step Up""#]
    ) { call in
        let model = try call.workouts()
        let source = try model.exercise(named: call[Argument.exercise])
        let kept = try model.mergeExercise(source.id, into: model.exercise(named: call[keeper]).id)
        try call.show(ExerciseListing(kept), or: "Merged \(source.name.quoted) into \(kept.name.quoted)")
    }

    private static let words = Option(name: "--search", value: "T", help: "Words of a name, a muscle or equipment")

    private static let catalogue = Command(
        "workout catalogue", "Show common exercises, with their muscles and equipment", options: [words],
        examples: [#"workout catalogue --search "chest dumbbell""#]
    ) { call in
        let entries = Catalogue.search(call[words] ?? "")
        try call.show(entries.map(CatalogueListing.init)) {
            for entry in entries {
                call.terminal.print("\(entry.name)  \(call.terminal.text(entry.traits.summary.description, .faint))")
            }
        }
    }

    private static let routines = Command("workout routines", "Show the routines", examples: ["workout routines"]) {
        call in
        let model = try call.workouts()
        guard !call.has(.json) else { return try call.show(model.routines(), or: "") }
        let exercises = try model.exercises()
        let unit = try model.weightUnit()
        for routine in try model.routines() {
            call.terminal.print("\(call.terminal.text(routine.name, .bold))  \(routine.rounds.counting("round"))")
            for step in routine.steps {
                call.terminal.print(
                    """
                      \(call.terminal.text(exercises.name(of: step.exerciseID)))  \
                    \(call.terminal.text(step.summary(in: unit, call.context.locale).description, .faint))
                    """
                )
            }
        }
    }

    private static let routine = Command(
        "workout routine", "Add, change or delete a routine", arguments: [name],
        options: routineFields.options() + [rename, delete],
        examples: ["workout routine Legs --rounds 3"]
    ) { call in
        try change(call) { model, routine in
            guard call.has(delete) else {
                var texts = call.texts(of: routineFields)
                texts["name"] = call[rename]
                return try model.editRoutine(routine.id, typed: texts)
            }
            try model.deleteRoutine(routine.id)
            return routine
        }
    }

    private static let addStep = Command(
        "workout add-step", "Add a timed step to a routine, or with --reps a counted one",
        arguments: [name, .exercise],
        options: stepFields.options(except: [.exercise]),
        examples: ["workout add-step Legs Squat --sets 3 --reps 8-10 --weight 60 --increment 2.5 --rest 1:30"]
    ) { call in
        var texts = call.texts(of: stepFields)
        texts["exercise"] = call[Argument.exercise]
        try change(call) { model, routine in try model.addStep(typed: texts, to: routine.id) }
    }

    private static let place = Argument(name: "N", help: "The step's place in the routine, from 1")

    private static let editStep = Command(
        "workout edit-step", "Change or remove a step of a routine", arguments: [name, place],
        options: stepFields.options() + [delete], examples: [#"workout edit-step "Daily four" 1 --reps 12"#]
    ) { call in
        let model = try call.workouts()
        let old = try model.routine(named: call[name])
        let step = try old.steps.enumerated().first { String($0.offset + 1) == call[place] }.found("step").element
        let routine =
            try call.has(delete)
            ? model.removeStep(step.id, of: old.id)
            : model.editStep(step.id, of: old.id, typed: call.texts(of: stepFields))
        try call.show(routine, or: "Saved \(routine.name.quoted)")
    }

    private static func change(_ call: Call, action: (WorkoutsModel, Routine) throws -> Routine) throws {
        let model = try call.workouts()
        let routine = try call.asOneStep {
            let known = try model.routines().first { $0.name.isSameName(as: call[name]) }
            if call.has(delete) { return try action(model, known.found("routine")) }
            return try action(model, known ?? model.createRoutine(call[name]))
        }
        try call.show(routine, or: "\(call.has(delete) ? "Deleted" : "Saved") \(routine.name.quoted)")
    }
}
