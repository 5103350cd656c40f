import HTTP
import Household
import KeepsakeStore

enum Theme: String, CaseIterable {
    case automatic, light, dark
}

extension Visit {
    func theme() throws -> Theme {
        try store().acting(as: context.device).deviceState("theme").flatMap(Theme.init) ?? .automatic
    }

    func setTheme(_ theme: Theme) throws {
        try store().acting(as: context.device).setDeviceState("theme", to: theme.rawValue)
    }
}
