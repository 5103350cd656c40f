import Foundation
import Household
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Testing
import Workouts

struct ProgressTests {
    let gym: Gym
    var model: WorkoutsModel { gym.model }

    init() throws { gym = try Gym() }

    @Test func progressHasADayEachWithoutWarmups() throws {
        try gym.log("Bench", on: "2026-03-16", "w20x100", "5x90", "10x81")
        try gym.log("Bench", on: "2026-03-09", "1x95", "5x85")
        try gym.log("Bench", on: "2026-03-17", "w5x120")
        let id = try model.exercise(named: "Bench").id
        let days = try model.progress(of: id)
        #expect(days.map(\.day.description) == ["2026-03-09", "2026-03-16"])
        #expect(days.map(\.kilograms) == [95, 90] && days.map(\.volume) == [520, 1260])
        #expect(days.map { ($0.estimatedMax ?? 0).rounded() } == [99, 108])
        #expect(
            try model.bestsByReps(of: id).map { [$0.reps ?? 0, Int($0.kilograms ?? 0)] } == [
                [1, 95], [5, 90], [10, 81],
            ])
        #expect(try model.personalBests().map(\.entry.kilograms) == [95])
    }

    @Test func withoutAWeightOnlyTheMostRepsAreABest() throws {
        for reps in 1...70 { try gym.log("Push Up", on: "2026-03-16", String(reps)) }
        #expect(try model.bestsByReps(of: model.exercise(named: "Push Up").id).map(\.reps) == [70])
    }

    @Test func theLatestDaysAreWholeWhereverAPageEnds() throws {
        for day in 1...17 { try gym.log("Row", on: "2026-03-\(String(100 + day).dropFirst())", "5x1", "5x2", "5x3") }
        let id = try model.exercise(named: "Row").id
        let all = try model.progress(of: id)
        for count in [0, 1, 13, 14, 17, 18] { #expect(try model.progress(of: id, latest: count) == all.suffix(count)) }
    }

    @Test func moreRepsWithLessWeightAreABestIfTheyPromiseMore() throws {
        try gym.log("Bench", on: "2026-03-02", "5x100")
        try gym.log("Bench", on: "2026-03-09", "10x90")
        try gym.log("Bench", on: "2026-03-16", "5x100")
        let bests = try model.days().map { try model.summary(of: model.workouts(on: $0)[0].id).newBests }
        #expect(bests.map { $0.map { $0.estimatedMax?.rounded() } } == [[], [120], []])
    }

    @Test func tenWeeksOfThreeDaysAreAStreakOfTenWeeks() throws {
        let monday = try #require(Day("2026-01-05"))
        for offset in 0..<70 where [0, 2, 4].contains(offset % 7) {
            try gym.log("Squat", on: monday.adding(days: offset).description, "5x100")
        }
        try model.setWeeklyGoal(3)
        let report = try model.report()
        #expect(report.weekStreak == 10 && report.longestWeekStreak == 10 && report.longestStreak == 1)
        #expect(try gym.later("2026-03-23T12:00:00Z").model.report().weekStreak == 0)
        try model.setWeeklyGoal(4)
        #expect(try model.report().longestWeekStreak == 0)
        #expect(refusal { try model.setWeeklyGoal(8) }?.kind == .invalid)
    }

    @Test func theWeekFollowsTheFirstDayAndCountsSetsByMuscleAndDistances() throws {
        try gym.log("Bench Press (Barbell)", on: "2026-03-15", "w5x20", "5x60", "5x60")
        try gym.log("Mystery", on: "2026-03-16", "5")
        for (distance, time) in [("5km", "25:00"), ("10,5", "1:08:00"), ("500 m", "")] {
            _ = try model.log(typed: ["exercise": "Running", "distance": distance, "seconds": time])
        }
        #expect(try model.report().calendarWeek.muscles.map(\.label.description) == ["Other"])
        try model.setFirstWeekday(6)
        let week = try model.report().calendarWeek
        #expect(week.days.first?.day == Day("2026-03-15") && week.dayCount == 3 && week.volume == 600)
        #expect(week.muscles.map { "\($0.label) \($0.sets)" } == ["Chest 2", "Other 1"])
        #expect(week.distances.map { $0.text(in: .kg, Locale(identifier: "en")) } == ["16 km · 6:00 /km"])
    }

    @Test(arguments: [("3.1", 4989.0), ("5K", 5000), ("1,500 m", 1500), ("1.5m", 2), ("2 miles", 3219), ("440yd", 402)])
    func aDistanceIsInTheUsersUnitUnlessItNamesOne(text: String, meters: Double) throws {
        try model.setWeightUnit(.lb)
        #expect(try model.log(typed: ["exercise": "Run", "distance": text]).meters?.rounded() == meters)
    }

    @Test(arguments: ["5000", "-1km", "5 kg", "km", "1e9km", "nan", "200000km"])
    func aDistanceThatMayBeMisreadIsRefused(text: String) {
        #expect(refusal { try model.log(typed: ["exercise": "Run", "distance": text]) }?.kind == .invalid)
    }

    @Test func aDayHasOneBodyWeight() throws {
        for (text, day) in [("80", "today"), ("175 lb", "yesterday"), ("79,5", "today")] {
            _ = try model.logBodyWeight(typed: text, on: day)
        }
        #expect(try model.bodyWeights().all().map { ($0.kilograms * 10).rounded() } == [794, 795])
        #expect(refusal { try model.logBodyWeight(typed: "", on: nil) }?.kind == .invalid)
    }

    @Test func figuresThatNoActionAllowsTrapNothing() throws {
        try gym.log("Row", on: "2026-03-18", "7x33", "7x33")
        let json = try gym.household.exporting("json")
            .replacing(/"(reps|seconds)":(7|null)/) { "\"\($0.1)\":\(Int.max)" }
            .replacing(/"(kilograms|meters)":(33.0|null)/) { "\"\($0.1)\":1e308" }
        let other = try Gym()
        try other.household.importing(json)
        let id = try other.model.exercise(named: "Row").id
        let workout = try other.model.workouts(on: other.model.days().first ?? .epoch)[0]
        #expect(workout.sets.map(\.reps) == [.max, .max])
        #expect(try other.model.progress(of: id).map(\.kilograms) == [1e308])
        _ = try StoredValue(encoding: other.model.progress(of: id).map(ProgressListing.init)).json()
        #expect(try other.model.summary(of: workout.id).volume.isFinite)
        #expect(try other.model.report().calendarWeek.distances.count == 1)
        #expect(refusal { try other.model.startWorkout(other.model.table(repeating: workout.id)) } != nil)
    }
}
