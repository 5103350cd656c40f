import Foundation
import Household
import KeepsakeStore

/// The one path that every format takes: detect by content, plan, preview, apply.
package struct Importer {
    private let store: Store
    private let context: Context
    private let options: ImportOptions

    package init(store: Store, context: Context, options: ImportOptions = ImportOptions()) {
        self.store = store.acting(as: context.device)
        self.context = context
        self.options = options
    }

    /// Reads the file. One of which nothing can be read is refused.
    package func plan(_ file: ImportFile) throws -> ImportPlan {
        var plan = try Detection.plan(file, in: context)
        plan.fileName = file.name
        if let problem = plan.problems.first, plan.groups.allSatisfy(\.records.isEmpty) {
            throw Refusal(
                .invalid,
                "Nothing in \(file.name) could be read. The first problem is at \(problem.place): \(problem.text)")
        }
        return plan
    }

    /// What ``apply(_:)`` would do. It writes nothing.
    package func preview(_ plan: ImportPlan) throws -> ImportReport { try run(plan, in: nil) }

    /// Adds the plan's new records in one transaction, which one undo takes back.
    package func apply(_ plan: ImportPlan) throws -> ImportReport {
        let name = plan.fileName.split(separator: "/").last.map(String.init) ?? plan.fileName
        return try store.transaction("Imported \(name.quoted)") { try run(plan, in: $0) }
    }

    private func run(_ plan: ImportPlan, in transaction: StoreTransaction?) throws -> ImportReport {
        var ledger = Ledger(store: store, source: options.source ?? plan.layout)
        var seenIDs: Set<UUID> = []
        var report = ImportReport(
            file: plan.fileName, format: plan.format, isDryRun: transaction == nil, problems: plan.problems,
            notes: plan.notes)
        for group in plan.groups {
            let groupLine = try ledger.nextLine(for: ["container", group.title])
            let entries = try match(group, of: plan, in: &ledger, seenIDs: &seenIDs)
            report.repeats += entries.filter(\.isRepeat).map(\.record.line)
            let new = entries.filter { !$0.isRepeat || options.includesRepeats }
            if let transaction {
                // Noted so that these are still known after the other app has given them new ids.
                for entry in entries where !entry.isInLedger {
                    if let id = entry.storedID { try ledger.note(entry.line, made: id, in: transaction) }
                }
            }
            guard try !new.isEmpty || (entries.isEmpty && !ledger.has(groupLine)) else { continue }
            let first = new.prefix(ImportReport.previewLength).map(\.record.line)
            var result = ImportReport.Group(title: group.title, added: new.count, first: first)
            if let transaction {
                let container = try group.container(store, context, ledger.record(of: groupLine))
                try ledger.note(groupLine, made: container, in: transaction)
                for entry in new {
                    let id = entry.freeID ?? UUID()
                    try entry.record.add(store, context, id, container)
                    if !entry.isRepeat { try ledger.note(entry.line, made: id, in: transaction) }
                }
                result.id = container
            }
            report.groups.append(result)
            report.added += new.count
        }
        report.summarize(noun: plan.noun, skipsRepeats: !options.includesRepeats)
        return report
    }

    /// A file's record beside what the store knows of it.
    private struct Entry {
        let record: ImportPlan.Record
        /// The file's id for it, if the store has that record, or else if it is free to use.
        var storedID: UUID?
        var freeID: UUID?
        var line = UUID()
        var isInLedger = false

        var isRepeat: Bool { isInLedger || storedID != nil }
    }

    private func match(
        _ group: ImportPlan.Group, of plan: ImportPlan, in ledger: inout Ledger, seenIDs: inout Set<UUID>
    ) throws -> [Entry] {
        var entries = try group.records.map { record in
            guard let id = record.ownID, seenIDs.insert(id).inserted else { return Entry(record: record) }
            return try plan.isStored(store, id)
                ? Entry(record: record, storedID: id) : Entry(record: record, freeID: id)
        }
        // Of equal entries, those known by their ids are the earlier occurrences, wherever they stand.
        let known = entries.indices.filter { entries[$0].storedID != nil }
        for offset in known + entries.indices.filter({ entries[$0].storedID == nil }) {
            entries[offset].line = try ledger.nextLine(
                for: ["record", group.title] + entries[offset].record.fingerprint)
            entries[offset].isInLedger = try ledger.has(entries[offset].line)
        }
        return entries
    }
}

extension ImportPlan.Record {
    fileprivate var line: ImportReport.Line { ImportReport.Line(place: place, text: title, detail: detail) }
}
