import Expenses
import Foundation
import Household
import Interchange
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Testing

extension Store {
    @discardableResult
    func importing(
        _ data: Data, options: ImportOptions = ImportOptions(), context: DeviceContext? = nil
    ) throws -> ImportReport {
        let importer = try Importer(into: HouseholdModel(store: self, context: context ?? .fixed()), options: options)
        return try importer.apply(importer.plan(ImportFile(name: "file", data: data)))
    }

    @discardableResult
    func importing(
        _ text: String, _ options: [String: String] = [:], context: DeviceContext? = nil
    ) throws -> ImportReport {
        try importing(Data(text.utf8), options: ImportOptions { options[$0] }, context: context)
    }

    /// Each expense's name and amount, sorted.
    func namesAndAmounts() throws -> [String] {
        let expenses = try ExpensesModel(store: self, context: .fixed()).expenses(matching: ExpenseFilter())
        return expenses.map { "\($0.name) \($0.amount.decimalText)" }.sorted()
    }

    func exporting(_ format: String, context: DeviceContext? = nil) throws -> Data {
        var data = Data()
        try ExportFormat.named(format).file(
            from: HouseholdModel(store: self, context: context ?? .fixed()), options: ExportOptions()
        ).download { data += $0 }
        return data
    }
}

/// With a later day in place of each `@`.
func dated(_ text: String) -> String {
    let parts = text.split(separator: "@", omittingEmptySubsequences: false)
    return parts[0] + parts.dropFirst().enumerated().map { "2026-03-\($0.offset + 13)\($0.element)" }.joined()
}

func plist(_ value: Any, _ format: PropertyListSerialization.PropertyListFormat = .binary) throws -> Data {
    try PropertyListSerialization.data(fromPropertyList: value, format: format, options: 0)
}

/// Imports damaged copies of a file. Each must give a result or a refusal: a trap ends the test run.
func survivesMutation(of data: Data, rounds: Int = 300, options: ImportOptions = ImportOptions()) throws -> Bool {
    var random = SeededRandom(seed: data.count)
    let store = try Store.inMemory()
    return (0..<rounds * effort).allSatisfy { _ in
        let damaged = Data(random.mutate(Array(data)))
        do {
            try store.importing(damaged, options: options)
        } catch  where !(error is Refusal) {
            Issue.record(error, "in base64: \(damaged.base64EncodedString())")
            return false
        } catch {}
        return true
    }
}
