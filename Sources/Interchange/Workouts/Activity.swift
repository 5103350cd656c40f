import Foundation
import Household
import KeepsakeStore

/// What is kept of a recorded run or ride: when, how far and how long. The route is not.
struct Activity {
    var name = ""
    /// As the file calls it, such as "running" or "Biking".
    var sport = ""
    var start: Date?
    var end: Date?
    var meters = 0.0
    /// Without its pauses.
    var seconds = 0.0

    /// The times from point to point.
    private var intervals: [TimeInterval] = []

    /// The longest time without a point, if that is minutes and far from the usual. The file does not say why.
    var oddGap: Int? {
        let sorted = intervals.sorted()
        guard let longest = sorted.last, longest > max(sorted[sorted.count / 2] * 10, 120) else { return nil }
        return Int(longest)
    }

    mutating func pass(_ time: Date) {
        start = min(start ?? time, time)
        end = max(end ?? time, time)
    }

    /// A GPX file's one activity. Neither the way nor the time between two segments counts, since that is a pause.
    static func inGPX(_ data: Data, zone: TimeZone) throws -> [Activity] {
        var activity = Activity()
        var previous: Place?
        var lastTime: Date?
        try read(data) { name, attributes in
            if name == "trkseg" { (previous, lastTime) = (nil, nil) }
            guard name == "trkpt" else { return }
            let place = try Place(attributes)
            activity.meters += previous?.meters(to: place) ?? 0
            previous = place
        } end: { parent, name, text in
            switch (parent, name) {
            case ("trk", "name") where activity.name.isEmpty: activity.name = text
            case ("trk", "type") where activity.sport.isEmpty: activity.sport = text
            case ("trkpt", "time"):
                let time = try instant(text, zone: zone)
                activity.pass(time)
                if let lastTime, time > lastTime { activity.intervals.append(time.timeIntervalSince(lastTime)) }
                lastTime = max(time, lastTime ?? time)
            default: break
            }
        }
        activity.seconds = activity.intervals.reduce(0, +)
        return [activity]
    }

    /// A TCX file's activities, each the sum of its laps, which the device has measured better than its points tell.
    static func inTCX(_ data: Data, zone: TimeZone) throws -> [Activity] {
        var activities: [Activity] = []
        var current: Activity?
        try read(data) { name, attributes in
            if name == "Activity" { current = Activity(sport: attributes["Sport"] ?? "") }
            if name == "Lap", let start = attributes["StartTime"] { current?.pass(try instant(start, zone: zone)) }
        } end: { parent, name, text in
            switch (parent, name) {
            case ("Lap", "DistanceMeters"): current?.meters += try number(text)
            case ("Lap", "TotalTimeSeconds"): current?.seconds += try number(text)
            case ("Activity", "Notes"): current?.name = text
            case ("Activity", "Id"): if let time = try? instant(text, zone: zone) { current?.pass(time) }
            case ("Trackpoint", "Time"): current?.pass(try instant(text, zone: zone))
            case (_, "Activity"): activities += [current.take()].compactMap(\.self)
            default: break
            }
        }
        return activities
    }

    private static func read(
        _ data: Data, start: (Substring, XMLReader.Attributes) throws -> Void,
        end: (_ parent: Substring, _ name: Substring, _ text: String) throws -> Void
    ) throws {
        var path: [Substring] = []
        var text = ""
        try XMLReader.read(data) { event in
            switch event {
            case .start(let name, let attributes):
                path.append(name)
                text = ""
                try start(name, attributes)
            case .text(let piece): text += piece
            case .end(let name):
                _ = path.popLast()
                try end(path.last ?? "", name, text.trimmingCharacters(in: .whitespacesAndNewlines))
            }
        }
    }

    private static func number(_ text: String) throws -> Double {
        guard let number = Double(text), (0...1e9).contains(number) else {
            throw CodingProblem("\(text.quoted) is not a lap's distance or time")
        }
        return number
    }

    /// One without an offset is on the user's own clock.
    private static func instant(_ text: String, zone: TimeZone) throws -> Date {
        let clock = text.drop { $0 != "T" }
        let hasOffset = clock.contains { "Z+-".contains($0) }
        let local = Date.ISO8601FormatStyle(timeZone: zone).year().month().day().time(includingFractionalSeconds: false)
        guard let time = try? (hasOffset ? Date.ISO8601FormatStyle() : local).parse(text) else {
            throw CodingProblem("\(text.quoted) is not a time")
        }
        return time
    }
}

/// A point on the earth, in radians.
private struct Place {
    private static let earthRadius = 6_371_008.8

    let latitude: Double
    let longitude: Double

    init(_ attributes: XMLReader.Attributes) throws {
        let degrees = { (name: String) in attributes[name].flatMap { Double($0.trimmed) } }
        guard let north = degrees("lat"), let east = degrees("lon"), abs(north) <= 90, abs(east) <= 360 else {
            throw CodingProblem("one of its points has no latitude and longitude")
        }
        latitude = north * .pi / 180
        longitude = east * .pi / 180
    }

    /// By the haversine formula.
    func meters(to other: Place) -> Double {
        let northward = pow(sin((other.latitude - latitude) / 2), 2)
        let eastward = cos(latitude) * cos(other.latitude) * pow(sin((other.longitude - longitude) / 2), 2)
        return 2 * Self.earthRadius * asin(min((northward + eastward).squareRoot(), 1))
    }
}
