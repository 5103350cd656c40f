// Drives each app as a SwiftUI view would, with nothing but the public API. Usage: Screens STORE

import Foundation
import Household
import KeepsakeApps

let url = URL(fileURLWithPath: CommandLine.arguments[1])
let household = try HouseholdModel(at: url)
let phone = try HouseholdModel(at: url, context: DeviceContext(device: "phone"))

try await showChecklists(of: household, beside: phone)
try await showExpenses(of: household)
try await showWorkouts(of: household)
try await showCards(of: household)
try await showSearch(of: household)
