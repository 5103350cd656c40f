import TestSupport
import Testing

struct SimulationTests {
    /// At the effort of `scripts/torture`, these are 2,016.
    private static let historyCount = effort == 1 ? 16 : 84 * effort

    @Test(arguments: 0..<historyCount)
    func storesConvergeKeepTheirRulesAndLoseNoText(seed: Int) throws {
        var simulation = try Simulation(seed: seed)
        try simulation.run()
    }

    @Test func theControlThatReusesReplicaIDsFails() throws {
        let fails = try (0..<200).contains { seed in
            var simulation = try Simulation(seed: seed, reusesIDs: true)
            do {
                try simulation.run()
                return false
            } catch is Simulation.Fault {
                return true
            }
        }
        #expect(fails)
    }
}
