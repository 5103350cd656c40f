import HTTP
import Household
import KeepsakeStore

enum Theme: String, Labeled {
    case automatic, light, dark

    var label: Message {
        switch self {
        case .automatic: "Automatic"
        case .light: "Light"
        case .dark: "Dark"
        }
    }
}

extension Parameter {
    static let theme = Parameter(
        "theme", .choice(Theme.choices), label: "Theme", help: "The colours of this device's pages")
}

extension Visit {
    func theme() throws -> Theme {
        try store().acting(as: context.device).deviceState("theme").flatMap(Theme.init) ?? .automatic
    }

    func setTheme(_ theme: Theme) throws {
        try store().acting(as: context.device).setDeviceState("theme", to: theme.rawValue)
    }
}
