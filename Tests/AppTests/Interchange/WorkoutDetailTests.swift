import Foundation
import Household
import Interchange
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Testing
import Workouts

struct WorkoutDetailTests {
    /// One workout of 65 minutes from 18:30, with a note, a warm-up and a drop set.
    static let forms = [
        """
        Date,Workout Name,Duration,Exercise Name,Set Order,Weight (kg),Reps,Notes,Workout Notes,RPE
        2026-03-14 18:30:00,Push,1h 5m,Bench Press (Barbell),W,40,10,Wide grip,Slept badly,
        2026-03-14 18:30:00,Push,1h 5m,Bench Press (Barbell),1,80,5,,,8.5
        2026-03-14 18:30:00,Push,1h 5m,Bench Press (Barbell),D,60,9,,,
        """,
        """
        Workout #;Date;Workout Name;Duration (sec);Exercise Name;Set Order;Weight (kg);Reps;RPE;Notes;Workout Notes
        1;14/03/2026 6:30 PM;Push;3900;Bench Press (Barbell);Note;;;;Wide grip;Slept badly
        1;14/03/2026 6:30 PM;Push;3900;Bench Press (Barbell);w;40;10;;;Slept badly
        1;14/03/2026 6:30 PM;Push;3900;Bench Press (Barbell);1;80;5;8,5;;Slept badly
        1;14/03/2026 6:30 PM;Push;3900;Bench Press (Barbell);Rest Timer;;;;;Slept badly
        1;14/03/2026 6:30 PM;Push;3900;Bench Press (Barbell);d;60;9;;;Slept badly
        """,
        """
        title,start_time,end_time,description,exercise_title,exercise_notes,set_index,set_type,weight_kg,reps,rpe
        Push,"14 Mar 2026, 18:30","14 Mar 2026, 19:35",Slept badly,Bench Press (Barbell),Wide grip,0,warmup,40,10,
        Push,"14 Mar 2026, 18:30","14 Mar 2026, 19:35",Slept badly,Bench Press (Barbell),,1,normal,80,5,8.5
        Push,"14 Mar 2026, 18:30","14 Mar 2026, 19:35",Slept badly,Bench Press (Barbell),,2,dropset,60,9,
        """,
    ]
    static let lines = [
        "Push · Bench Press (Barbell) · 10 × 40 kg · Warm-up · Wide grip",
        "Push · Bench Press (Barbell) · 5 × 80 kg · RPE 8.5", "Push · Bench Press (Barbell) · 9 × 60 kg · Drop set",
    ]

    let gym: Gym

    init() throws { gym = try Gym() }

    func workouts(in gym: Gym) throws -> [String] {
        try gym.model.days().flatMap(gym.model.workouts(on:)).map(\.workout).map {
            [$0.name, $0.start?.description, $0.seconds?.asClock, $0.note].sentence() ?? ""
        }
    }

    @Test(arguments: forms.indices) func everyLogKeepsItsWorkoutsAndSoDoesTheExport(form: Int) throws {
        let report = try gym.household.importing(Self.forms[form])
        #expect(report.notes.isEmpty && report.problems.isEmpty)
        try gym.log("=Loose", on: "2026-03-13", "5")
        let other = try Gym()
        try other.household.importing(gym.household.exporting("workouts-csv"))
        for gym in [gym, other] {
            #expect(try gym.lines() == Self.lines + ["=Loose · 5 reps"])
            #expect(try workouts(in: gym) == ["Push · 18:30 · 1:05:00 · Slept badly", ""])
        }
        #expect(try other.household.exporting("workouts-csv") == gym.household.exporting("workouts-csv"))
        #expect(try survivesMutation(of: Data(Self.forms[form].utf8), rounds: 60))
    }

    @Test func aDetailThatCannotBeReadCostsNoSetAndIsNamed() throws {
        let report = try gym.household.importing(
            Self.forms[2].replacing("dropset", with: "myo").replacing("8.5", with: "12"))
        #expect(report.added == 3)
        #expect(report.notes.map(\.description).map { $0.contains("“myo”") || $0.contains("“12”") } == [true, true])
    }

    @Test func aSecondImportGivesBackNothingThatTheUserHasRemoved() throws {
        try gym.household.importing(Self.forms[2])
        let first = try gym.model.listings(after: nil, limit: 1).items[0].entry
        _ = try gym.model.edit(first.id, typed: ["setType": "normal", "note": ""])
        let before = try gym.lines()
        #expect(try gym.household.importing(Self.forms[2]).addsAnything == false)
        #expect(try gym.lines() == before)
    }

    @Test func anotherAppsNameGoesToTheSameExerciseAndItsCategoryFillsAGap() throws {
        try gym.household.importing(Self.forms[0])
        let report = try gym.household.importing(
            """
            Date,Exercise,Category,Weight (kgs),Reps
            2026-03-16,Flat Barbell Bench Press,Chest,82.5,5
            2026-03-16,Dragon Flag,Abs,0,5
            """)
        #expect(report.notes.map(\.description) == ["“Flat Barbell Bench Press” goes to your “Bench Press (Barbell)”."])
        #expect(try gym.model.progress(of: gym.model.exercise(named: "Flat Barbell Bench Press").id).count == 2)
        #expect(try gym.model.report().calendarWeek.muscles.map(\.label.description) == ["Chest", "Core"])
    }

    @Test func workoutsThatRecurAreOfferedAsRoutinesUntilThereIsOne() throws {
        let days = [
            ("02", "Evening", "Squat"), ("04", "Evening", "Curl"), ("09", "Evening", "Squat"), ("10", "Arms", "Dip"),
        ]
        let rows = days.flatMap { day, name, exercise in
            [8, 10].map { "2026-03-\(day),\(name),\(exercise),\(day),\($0)" }
        }
        let report = try gym.household.importing(
            "Date,Workout Name,Exercise,Weight (kg),Reps\n" + rows.joined(separator: "\n"))
        #expect(report.notes.last?.description.contains("“Evening”") == true)
        let suggestions = try gym.model.routineSuggestions()
        #expect(suggestions.map(\.exercises) == [["Squat"]])
        let routine = try gym.model.createRoutine(from: suggestions[0].workoutID)
        #expect(routine.steps.map { $0.summary(in: .kg, .current).description } == ["2 × 8-10 reps · 9 kg · rest 1:30"])
        #expect(try gym.model.routineSuggestions().isEmpty)
    }

    @Test func aLaterExportAddsOnlyItsNewSetsThoughItHasAnotherUnitNameAndOrder() throws {
        let header = "title,start_time,exercise_title,set_type,reps,weight_"
        let morning = ",2026-03-14 07:00,Row,warmup,5,"
        try gym.household.importing("\(header)kg\nEarly\(morning)60")
        try gym.household.importing("\(header)kg\nLate,2026-03-14 19:00,Row,normal,5,60\nEarly\(morning)60")
        try gym.household.importing("\(header)lbs\nRenamed\(morning)132.28\nRenamed\(morning)88.18")
        let workouts = try gym.model.workouts(on: #require(Day("2026-03-14")))
        #expect(workouts.map { $0.sets.map(\.setType) } == [[.warmup, .warmup], [.normal]])
        #expect(try gym.model.block(for: "Row").last.map(\.setType) == [.normal])
    }

    @Test func twoNamesOfOneFileStayTwoExercises() throws {
        try gym.model.addExercise("Deadlift")
        let names = ["Barbell Deadlift", "Deadlift (Barbell)", "Barbell Row", "Bent Over Row (Barbell)"]
        try gym.household.importing("Date,Exercise,Reps\n" + names.map { "2026-03-14,\($0),5\n" }.joined())
        #expect(try gym.lines() == names.map { "\($0) · 5 reps" })
    }

    @Test func distancesThatNobodyCouldCoverInKilometresAreMetres() throws {
        let log = "Date,Exercise,Reps,Distance,Seconds\n2026-03-14,Run,0,5000,1800\n2026-03-14,Run,0,200,0"
        #expect(try gym.store.importing(log, ["weight-unit": "kg"]).notes.last?.description.contains("metres") == true)
        #expect(try gym.lines() == ["Run · 5 km · 30:00", "Run · 200 m"])
    }
}
