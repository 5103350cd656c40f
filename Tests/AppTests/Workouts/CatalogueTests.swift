import Foundation
import Household
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Testing
import Workouts

struct CatalogueTests {
    @Test func everyEntryIsFoundByItsOwnNameAndHasKnownTraits() throws {
        #expect(Catalogue.all.count >= 150)
        for entry in Catalogue.all {
            #expect(Catalogue.entry(named: entry.name) == entry)
            try Equipment.choices.require(entry.traits.equipment?.rawValue ?? "", as: "equipment")
            for muscle in entry.traits.muscles { try Muscle.choices.require(muscle.rawValue, as: "muscle") }
        }
    }

    @Test(arguments: [
        ("Flat Barbell Bench Press", "Bench Press (Barbell)"), ("DB Lateral Raises", "Lateral Raise (Dumbbell)"),
        ("Deadlift (Barbell)", "Deadlift"), ("pull-ups", "Pull Up"), ("Barbell Row", "Bent Over Row (Barbell)"),
        ("Leg Extension Machine", "Leg Extension"), ("Running (Treadmill)", "Treadmill"), ("Bench Press", nil),
        ("Bench Press (Smith Machine)", nil), ("Pull Up (Weighted)", nil), ("Paused Squat (Barbell)", nil),
    ])
    func anotherAppsNameIsTheSameExerciseOnlyWithTheSameWords(name: String, entry: String?) {
        #expect(Catalogue.entry(named: name)?.name == entry)
    }

    @Test func aNameTellsWhatItCanAndARenamedExerciseKeepsThat() throws {
        let summaries = ["Bench Press", "Zercher Squat (Barbell)", "Pull Up (Weighted)"].map {
            Exercise($0).traits.summary.description
        }
        #expect(summaries == ["Chest, Triceps, Shoulders", "Barbell", "Back, Biceps"])
        let model = try Gym().model
        let renamed = try model.editExercise(model.addExercise("Chest Dip (Assisted)").id) { $0.name = "Dips" }
        #expect(renamed.traits.summary.description == "Chest · Assisted")
    }

    @Test func aSearchLeavesOutWhatTheUserHasUnderAnyName() {
        let found = Catalogue.unused(among: [Exercise("Dumbbell Curl")], matching: "biceps dumbbell curl").map(\.name)
        #expect(found.contains("Hammer Curl (Dumbbell)") && !found.contains("Bicep Curl (Dumbbell)"))
    }
}
