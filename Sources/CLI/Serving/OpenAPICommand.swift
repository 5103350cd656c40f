import Web

extension Command {
    static let openAPI = Command(
        "openapi", "Print the API's description", examples: ["openapi > openapi.json"]
    ) { call in
        call.terminal.print(try OpenAPI.text())
    }
}
