import Foundation
import Household
import Interchange
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Testing
import Workouts

struct ActivityFileTests {
    /// Twice 0.01° along a meridian, which is 1,112 m, in five minutes each. A pause with a jump lies between them.
    static let gpx = """
        <?xml version="1.0" encoding="UTF-8"?>
        <gpx version="1.1" xmlns="http://www.topografix.com/GPX/1/1"><metadata><time>2026-03-17T09:00:00Z</time></metadata>
        <wpt lat="1" lon="1"><name>Home</name><time>2020-01-01T00:00:00Z</time></wpt>
        <trk><name>Along the river</name><type>running</type>
        <trkseg><trkpt lat="50.00" lon="8"><time>2026-03-14T23:30:00Z</time></trkpt>
        <trkpt lat="50.01" lon="8"><ele>90</ele><time>2026-03-15T00:35:00.000+01:00</time></trkpt></trkseg>
        <trkseg><trkpt lat="50.05" lon="8"><time>2026-03-14T23:40:00Z</time></trkpt>
        <trkpt lat="50.06" lon="8"><time>2026-03-14T23:45:00Z</time></trkpt></trkseg></trk></gpx>
        """
    static let tcx = """
        <TrainingCenterDatabase xmlns="http://www.garmin.com/xmlschemas/TrainingCenterDatabase/v2"><Activities>
        <Activity Sport="Running"><Id>2026-03-14T23:30:00Z</Id>
        <Lap StartTime="2026-03-14T23:30:00Z"><TotalTimeSeconds>300</TotalTimeSeconds><DistanceMeters>1112</DistanceMeters>
        <Track><Trackpoint><Time>2026-03-14T23:35:00Z</Time><DistanceMeters>1112</DistanceMeters></Trackpoint></Track></Lap>
        <Lap StartTime="2026-03-14T23:40:00Z"><TotalTimeSeconds>300.2</TotalTimeSeconds><DistanceMeters>1112</DistanceMeters>
        <Track><Trackpoint><Time>2026-03-14T23:45:00Z</Time><DistanceMeters>2224</DistanceMeters></Trackpoint></Track></Lap>
        <Notes>Along the river</Notes><Creator><Name>Watch</Name></Creator></Activity></Activities></TrainingCenterDatabase>
        """

    let gym: Gym

    init() throws { gym = try Gym() }

    @Test(arguments: [true, false]) func aRunIsOneEntryOnTheUsersDayWithoutItsPauseOrItsRoute(isGPX: Bool) throws {
        let (file, twin) = isGPX ? (Self.gpx, Self.tcx) : (Self.tcx, Self.gpx)
        let berlin = try DeviceContext.fixed(zone: "Europe/Berlin")
        #expect(try [file, twin].map { try gym.store.importing($0, context: berlin).added } == [1, 0])
        #expect(try gym.lines() == ["Along the river · Running · 2.22 km · 10:00"])
        let workout = try gym.model.workouts(on: #require(Day("2026-03-15")))[0].workout
        #expect(workout.start?.description == "00:30" && workout.seconds == 900)
        #expect(try !gym.household.exporting("json").contains("50.0"))
        #expect(try survivesMutation(of: Data(file.utf8), rounds: 100))
    }

    @Test func aTimeWithoutAnOffsetIsOnTheUsersClock() throws {
        let local = Self.gpx.replacing("Z<", with: "<").replacing(
            "2026-03-15T00:35:00.000+01:00", with: "2026-03-14T23:35:00.5")
        try gym.store.importing(local, context: .fixed(zone: "Asia/Tokyo"))
        #expect(try gym.model.workouts(on: #require(Day("2026-03-14"))).map(\.workout.start?.description) == ["23:30"])
    }

    @Test func aFileWithoutASportSaysWhatItWasTakenForAndCanBeTold() throws {
        let plain = Self.gpx.replacing("<type>running</type>", with: "")
        #expect(try Gym().store.importing(plain).notes.flatMap(\.options) == ["exercise"])
        try gym.store.importing(plain, ["exercise": "Skating"])
        #expect(try gym.lines() == ["Along the river · Skating · 2.22 km · 10:00"])
    }

    @Test func aPlannedRouteIsRefused() {
        let route = Self.gpx.replacing(/<time>[^<]*<\/time>/, with: "")
        #expect(refusal { try gym.store.importing(route) }?.message.description.contains("planned route") == true)
    }

    @Test func oneRunCountsOnceThoughItsFilesStartSecondsApart() throws {
        try gym.store.importing(Self.gpx)
        #expect(try gym.store.importing(Self.tcx.replacing("23:30:00", with: "23:29:57")).added == 0)
        #expect(try gym.store.importing(Self.tcx.replacing("T23:", with: "T21:")).added == 1)
    }

    @Test func aLongGapInsideASegmentIsNamed() throws {
        let points = ["00:00", "00:05", "00:10", "10:10"].map {
            #"<trkpt lat="1" lon="1"><time>2026-03-14T07:\#($0)Z</time></trkpt>"#
        }
        let report = try gym.store.importing(
            "<gpx><trk><name>Morning Ride</name><trkseg>\(points.joined())</trkseg></trk></gpx>")
        #expect(report.notes.contains { $0.description.contains("gap of 10:00") })
        #expect(try gym.lines() == ["Morning Ride · Cycling · 10:10"])
    }
}
