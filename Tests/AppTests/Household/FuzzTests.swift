import Cards
import Checklists
import Household
import KeepsakeStore
import TestSupport
import Testing
import Workouts

/// The parsers of typed text and of archives, on damaged input. A trap ends the test run.
struct FuzzTests {
    @Test func typedTextGivesAResultOrARefusal() throws {
        let store = try Store.inMemory()
        let context = try DeviceContext.fixed()
        let actions: [(sample: String, (String) throws -> Any)] = [
            (
                "Pay every 999 years on mon at 11:59pm in 1000 years 29 feb 2200 #a !",
                { try ChecklistsModel(store: store, context: context).add($0, understanding: true) }
            ),
            (
                "(-1,234,567.80 €) 1.5E+10",
                { try Money(typed: String($0.prefix(17)), currency: Currency(rawValue: "EUR"), locale: context.locale) }
            ),
            ("every 12 weeks on mon, fri when done", { try Recurrence(typed: $0) }),
            ("101:59:59.5", { try $0.asSeconds() as Any }),
            ("9999-12-31", { try Day(typed: $0, in: context) }), ("#aabbccdd", CardColor.init(typed:)),
        ]
        var random = SeededRandom(seed: 1)
        for (sample, action) in actions {
            for _ in 0..<400 * effort {
                guard
                    case .failure(let error) = Result(catching: {
                        try action(String(decoding: random.mutate(Array(sample.utf8)), as: UTF8.self))
                    })
                else { continue }
                #expect(error is Refusal)
            }
        }
    }

    @Test func aDamagedContainerArchiveNeverTraps() throws {
        let store = try Store.inMemory()
        for text in [TaskFileTests.todo, StatementTests.forms[0], WorkoutFileTests.forms[1]] {
            try store.importing(text)
        }
        #expect(try survivesMutation(of: store.exporting("app-container"), rounds: 150))
    }
}
