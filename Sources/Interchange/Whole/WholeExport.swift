import Foundation
import Household
import KeepsakeApps
import KeepsakeStore
import Workouts

/// Everything in the store, or all that a member sees, as one JSON document, written and read an entry at a time.
///
/// `docs/files.md` describes it.
enum WholeExport {
    private static let marker = #"{"$keepsake":"#
    private static let version = 1
    /// Which records such files have brought, so that a second import brings back none that was deleted.
    static let ledger = ListDefinition("import-ledger-json", defaults: Ledger.Line())

    /// They travel with the records, but are none to the user.
    private static let uncounted = [Ledger.lines.name, LedgerPage.list.name]

    static func recognizes(_ start: Data) -> Bool {
        start.prefix(200).filter { $0 > 0x20 && $0 < 0x80 }.starts(with: marker.utf8)
    }

    /// For a file that is not recognized, since a tool that rewrites JSON may have moved the marker.
    static func refuseIfRearranged(_ file: ImportFile, text: DecodedText) throws {
        if text.bytes.contains(marker.dropFirst().dropLast().utf8) { throw changedStart(of: file) }
    }

    private static func changedStart(of file: ImportFile) -> Refusal {
        let start = "\(marker)\(version)"
        return Refusal(
            .invalid, "\(file.name) is Keepsake's own export, but must start with \(start). Mend it, or export again.")
    }

    static func file(from store: Store, context: DeviceContext, options: ExportOptions) throws -> ExportedFile {
        let store = HouseholdModel(store: store, context: context).store
        let author = try store.roster().isAskerOwner ? "" : #""person":"\#(store.personID)","#
        let part = ExportedFile.Part(path: "keepsake.json") { (write: (Data) throws -> Void) in
            var pending = Data("\(marker)\(version),\(author)\"entries\":[".utf8)
            var separator = "\n"
            try store.dump(lists: { $0 != ledger.name }) { entry in
                pending += exchange(&separator, with: ",\n").utf8
                switch entry {
                case .blob(let data):
                    pending += Data(#"{"blob":""#.utf8) + data.base64EncodedData() + Data(#""}"#.utf8)
                case .record(let list, let key, let json):
                    pending +=
                        try StoredValue.object(["list": .string(list), "key": key]).json().dropLast()
                        + #","record":"#.utf8 + json + "}".utf8
                }
                if pending.count > 1 << 20 { try write(exchange(&pending, with: Data())) }
            }
            try write(pending + "\n]}\n".utf8)
        }
        return ExportedFile(
            name: part.path, parts: [part],
            recordCount: try store.dumpedCount { $0 != ledger.name && !uncounted.contains($0) }, isFolder: false)
    }

    /// The file is read while it is applied, since it may be larger than memory.
    static func plan(_ file: ImportFile, _ request: ImportRequest) -> ImportPlan {
        var plan = ImportPlan(format: "Keepsake's own export")
        let asker = HouseholdModel(store: request.store, context: request.context).store
        plan.stream = { [store = request.store, options = request.options] target, progress in
            var adoption = try Adoption(into: asker)
            let transaction = target?.transaction
            var tally = ImportPlan.StreamTally()
            let wasInUse = try store.recordCount { _ in true } > 0
            var splitter = EntrySplitter { start in
                let header = try StoredValue(json: start + "]}".utf8)
                adoption.memberID = header["person"]?.stringValue.flatMap(UUID.init(uuidString:))
                guard case .integer(let found) = header["$keepsake"] else { throw changedStart(of: file) }
                guard found == version else {
                    throw Refusal(
                        .invalid, "\(file.name) was written by a newer Keepsake. Update this one to import it.")
                }
            }
            try file.read(telling: progress) { chunk in
                try splitter.take(chunk) { bytes in
                    let original = try entry(in: bytes)
                    guard let entry = try adoption.fit(original) else { return }
                    if adoption.isFromAnotherFounder, let transaction {
                        try WorkoutsModel(asker).adoptRating(in: original, through: transaction)
                    }
                    guard case .record(let list, let key, _) = entry else { return try transaction?.load(entry) ?? () }
                    let line = UUID(digestOf: Data(try StoredValue.array([.string(list), key]).json()))
                    let isNoted = try store.contains(line, in: ledger)
                    let isCounted = uncounted.contains(list) ? 0 : 1
                    let isThere = try store.contains(key: key, in: list)
                    if wasInUse, isThere || !isNoted, let note = try note(onSetting: entry, in: store),
                        !tally.notes.contains(note)
                    {
                        tally.notes.append(note)
                    }
                    guard !isThere, !isNoted || options.includesRepeats else {
                        if !isThere { target?.arrival.leaveOut(entry) }
                        return tally.known += isCounted
                    }
                    tally.added += isCounted
                    if let note = try note(onPerson: entry) { tally.notes.append(note) }
                    do {
                        try transaction?.load(entry)
                    } catch let error as StoreError where error.kind == .notFound {
                        throw CodingProblem("a picture in it is missing or damaged")
                    }
                    if !isNoted { try transaction?.insert(Ledger.Line(id: line, record: .unset), into: ledger) }
                }
            }
            try splitter.finish()
            if tally.added > 0 { tally.notes += adoption.notes }
            return tally
        }
        return plan
    }

    private static func note(onPerson entry: DumpEntry) throws -> Message? {
        guard case .record(Person.list.name, _, let json) = entry else { return nil }
        return try StoredValue(json: json)["name"]?.stringValue.map { "It adds \($0.quoted) to the household." }
    }

    /// An app's settings are one record, of which a store has either its own or the file's.
    private static func note(onSetting entry: DumpEntry, in store: Store) throws -> Message? {
        guard case .record(let list, _, let json) = entry, list.hasPrefix(Setting<Bool>.listPrefix) else { return nil }
        var own: StoredValue?
        try store.dump(lists: { $0 == list }) { stored in
            if case .record(_, _, let json) = stored { own = try StoredValue(json: json) }
        }
        guard let own else {
            return "Where this store had no settings, such as a currency or budgets, it takes the file's."
        }
        return try own == StoredValue(json: json)
            ? nil : "This store keeps its own settings, such as budgets and rules. The file has others."
    }

    private static func entry(in bytes: [UInt8]) throws -> DumpEntry {
        let value = try StoredValue(json: bytes)
        if let data = value["blob"]?.stringValue.flatMap({ Data(base64Encoded: $0) }) { return .blob(data) }
        guard let list = value["list"]?.stringValue, let key = value["key"], let record = value["record"] else {
            throw CodingProblem("an entry is neither a record nor a blob")
        }
        return .record(list: list, key: key, json: try record.json())
    }
}
