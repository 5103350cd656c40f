import Foundation
import TestSupport
import Testing

@testable import Workouts

/// `test_workouts.py` runs the same cases on the page's timer.
struct TimerTests {
    struct Cases: Decodable {
        struct Phase: Decodable {
            let kind: String
            let seconds: Int?
        }

        struct Moment: Decodable {
            let at: Double
            let action: String
            let index: Int
            let elapsed: Double
            let finished: [[Int]]
        }

        let phases: [Phase]
        let cases: [String: [Moment]]
    }

    @Test func theTimerFollowsTheSharedCases() throws {
        let shared = try JSONDecoder().decode(
            Cases.self, from: Data(contentsOf: projectFile("Tests/Fixtures/timer.json")))
        let phases = try shared.phases.map { phase in
            WorkoutPlan.Phase(
                kind: try #require(.init(rawValue: phase.kind)), step: 0, round: 1, seconds: phase.seconds)
        }
        for (name, moments) in shared.cases {
            var timer = WorkoutTimer(phases: phases, at: Date(timeIntervalSince1970: 0))
            for moment in moments {
                let now = Date(timeIntervalSince1970: moment.at)
                var finished = timer.catchUp(at: now)
                switch moment.action {
                case "finish": finished += [timer.finish(at: now)].compactMap(\.self)
                case "skip": timer.skip(at: now)
                case "back": timer.back(at: now)
                case "extend": timer.extend()
                case "pause": timer.togglePause(at: now)
                default: break
                }
                #expect(timer.index == moment.index && timer.elapsed(at: now) == moment.elapsed, "\(name)")
                #expect(
                    finished.map { [$0.index, $0.seconds, Int($0.time.timeIntervalSince1970)] } == moment.finished,
                    "\(name)")
            }
        }
    }
}
