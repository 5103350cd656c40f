import Household
import KeepsakeApps
import KeepsakeStore
import Workouts

extension Command {
    static let workoutSetup = [exercise, routines, routine, addStep]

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
        try call.show(exercise, or: "\(call.has(delete) ? "Deleted" : "Saved") \(exercise.name.quoted)")
    }

    private static let routines = Command("workout routines", "Show the routines", examples: ["workout routines"]) {
        call in
        let model = try call.workouts()
        guard !call.has(.json) else { return try call.show(model.routines(), or: "") }
        let exercises = try model.exercises()
        for routine in try model.routines() {
            call.terminal.print("\(call.terminal.text(routine.name, .bold))  \(routine.rounds.counting("round"))")
            for step in routine.steps {
                call.terminal.print(
                    """
                      \(call.terminal.text(exercises.name(of: step.exerciseID)))  \
                    \(call.terminal.text(step.summary(in: try model.weightUnit(), call.context.locale).description, .faint))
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
        examples: ["workout add-step Legs Squat --reps 8 --weight 60 --rest 1:30"]
    ) { call in
        var texts = call.texts(of: stepFields)
        texts["exercise"] = call[Argument.exercise]
        try change(call) { model, routine in try model.addStep(typed: texts, to: routine.id) }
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
