import Foundation
import TestSupport
import Testing

@testable import KeepsakeStore

/// One of the storages, with a way to open it again as another build or another launch would.
@MainActor
final class Place {
    enum Kind: CaseIterable {
        case sqlite, memory, propertyList, json, userDefaults, folder

        static let plain: [Kind] = [.propertyList, .json, .userDefaults, .folder]
    }

    let scratch: Scratch
    let kind: Kind
    let suite = "keepsake-test-\(UUID())"
    private let memory: Store

    init(_ kind: Kind) throws {
        self.kind = kind
        scratch = try Scratch()
        memory = try Store.inMemory()
    }

    deinit { UserDefaults(suiteName: suite)?.removePersistentDomain(forName: suite) }

    var url: URL { scratch["items"] }

    func defaults() throws -> UserDefaults { try #require(UserDefaults(suiteName: suite)) }

    func storage() throws -> PlainStorage {
        switch kind {
        case .propertyList: .propertyList(at: url)
        case .userDefaults: .userDefaults("items", in: try defaults())
        case .folder: .folder(at: url)
        default: .json(at: url)
        }
    }

    func open<Record: Storable>(_ defaults: Record) throws -> StoredList<Record> {
        switch kind {
        case .sqlite: try scratch.open().list("items", defaults: defaults)
        case .memory: try memory.list("items", defaults: defaults)
        default: try StoredList(storage(), defaults: defaults)
        }
    }
}
