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
        try deviceStore().deviceState("theme").flatMap(Theme.init) ?? .automatic
    }

    func setTheme(_ theme: Theme) throws {
        try deviceStore().setDeviceState("theme", to: theme.rawValue)
    }

    /// The theme stays with the device, whoever uses it.
    private func deviceStore() throws -> Store { try site.stores.store().acting(as: context.device) }
}
