import Foundation
import Household
import KeepsakeStore
import Workouts

/// GPX and TCX files, as watches and running apps write them. An activity gives one entry, in a workout of its own.
enum ActivityFile {
    private static let sports: [(words: HintWords, exercise: String)] = [
        (HintWords("run,jog,lauf"), "Running"), (HintWords("cycl,bik,ride,=rad"), "Cycling"),
        (HintWords("walk"), "Walking"), (HintWords("hik,wander"), "Hiking"), (HintWords("swim"), "Swimming"),
        (HintWords("=row,rowing"), "Rowing"),
    ]

    static func plan(_ text: DecodedText, _ request: ImportRequest) throws -> ImportPlan? {
        let start = text.start
        let isGPX = start.contains("<gpx")
        guard start.hasPrefix("<"), isGPX || start.contains("trainingcenterdatabase") else { return nil }
        let read = isGPX ? Activity.inGPX : Activity.inTCX
        let activities = try read(Data(text.bytes), request.context.timeZone).filter { $0.start != nil }
        guard !activities.isEmpty else {
            throw Refusal(
                .invalid,
                """
                \(request.fileName) has no times, so it is a planned route and no record. Export the activity itself, \
                or log its distance by hand.
                """)
        }
        var plan = ImportPlan(format: isGPX ? "GPX track" : "TCX activity")
        let log = try WorkoutLog(request, hasExactNames: request.options[.exercise] != nil)
        let records = try zip(1..., activities).compactMap { number, activity in
            let exercise = exercise(of: activity, request, &plan)
            return try plan.reading("activity \(number)") {
                // The instant alone, so that the GPX and the TCX of one run are the same.
                let instant = String(activity.start?.timeIntervalSince1970.rounded(.down) ?? 0)
                let set = try entry(of: activity, as: exercise, key: instant, zone: request.context.timeZone)
                return log.record(set, at: "activity \(number)", fingerprint: [instant], ownID: nil)
            }
        }
        plan.notes.append("The distance and the time are kept. The route is not.")
        plan.groups = log.groups(of: records, layout: "activity")
        return plan
    }

    private static func exercise(of activity: Activity, _ request: ImportRequest, _ plan: inout ImportPlan) -> String {
        let known = sports.first { $0.words.isIn(activity.sport) }?.exercise
        let isNamed = activity.sport.contains(where: \.isLetter) && !activity.sport.isSameName(as: "other")
        let stated = known ?? (isNamed ? activity.sport.replacing("_", with: " ").asSentence : nil)
        let exercise = request.options[.exercise] ?? stated ?? sports[0].exercise
        let choices = ([exercise] + sports.map(\.exercise)).distinct(by: \.self)
        plan.choose(.exercise, exercise, among: choices.map(Choice.init(name:)))
        if stated == nil, request.options[.exercise] == nil {
            plan.notes.append(Message("The file names no sport, so it counts as a run.", remedy: .correct(.exercise)))
        }
        return exercise
    }

    private static func entry(
        of activity: Activity, as exercise: String, key: String, zone: TimeZone
    ) throws -> ImportedEntry {
        guard let start = activity.start, let day = Day(start, in: zone) else {
            throw CodingProblem("its start is no day")
        }
        let length = max(activity.end?.timeIntervalSince(start) ?? 0, activity.seconds)
        var set = try ImportedEntry(
            exercise, on: day, seconds: String(activity.seconds).asSeconds(), meters: activity.meters.rounded())
        set.workout = try ImportedWorkout(
            activity.name.isBlank ? exercise : activity.name, on: day, at: TimeOfDay(of: start, in: zone),
            seconds: String(length).asSeconds(), note: "", key: key)
        return set
    }
}
