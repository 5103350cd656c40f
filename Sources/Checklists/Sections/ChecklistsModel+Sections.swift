import Foundation
import Household
import KeepsakeStore

extension ChecklistsModel {
    /// A list's sections, in order.
    public func sections(in list: Checklist.ID) throws -> [ChecklistSection] {
        try store.query(ChecklistStorage.sections, where: ChecklistStorage.sectionsByList, is: list, inside: list).all()
    }

    /// The section with this id.
    public func section(_ id: ChecklistSection.ID) throws -> ChecklistSection {
        try store.record(id, in: ChecklistStorage.sections).found("section")
    }

    /// Adds a section after a list's others. A blank name, or one that the list has, is refused.
    @discardableResult
    public func addSection(_ name: String, to list: Checklist.ID, id: UUID = UUID()) throws -> ChecklistSection {
        try store.transaction { transaction in
            let section = try validated(ChecklistSection(id: id, listID: self.list(list).id, name: name))
            guard try sections(in: list).count < ChecklistSection.countLimit else {
                throw Refusal(
                    .tooLarge, "A list has at most \(ChecklistSection.countLimit) sections. Delete one first.")
            }
            transaction.title = "Added the section \(section.name.quoted)"
            try transaction.insert(section, into: ChecklistStorage.sections)
            return section
        }
    }

    /// Gives a section another name.
    ///
    /// - Parameter isTyping: Whether this is one of a run of keystrokes, which are undone together.
    @discardableResult
    public func renameSection(
        _ id: ChecklistSection.ID, to name: String, isTyping: Bool = false
    ) throws -> ChecklistSection {
        try store.transaction { transaction in
            let renamed = try validated(ChecklistSection(id: id, listID: section(id).listID, name: name))
            transaction.title = "Renamed a section to \(renamed.name.quoted)"
            transaction.isTyping = isTyping
            return try transaction.update(id, in: ChecklistStorage.sections) { $0 = renamed }
        }
    }

    /// Gives a section another place in its list, with its items.
    @discardableResult
    public func moveSection(_ id: ChecklistSection.ID, to place: Placement<UUID>) throws -> ChecklistSection {
        try store.transaction { transaction in
            let section = try section(id)
            guard try place.neighbour.map(self.section)?.listID ?? section.listID == section.listID else {
                throw Refusal(.invalid, "That section is in another list. Choose one of the same list.")
            }
            transaction.title = "Moved the section \(section.name.quoted)"
            try transaction.move(id, in: ChecklistStorage.sections, to: place)
            return section
        }
    }

    /// Deletes a section. Its items stay in the list.
    @discardableResult
    public func deleteSection(_ id: ChecklistSection.ID) throws -> ChecklistSection {
        try store.transaction("Deleted the section \(try section(id).name.quoted)") { transaction in
            try transaction.remove(id, from: ChecklistStorage.sections)
        }
    }

    /// The section with this name, in any letter case.
    package func findSection(_ name: String, in list: Checklist.ID) throws -> ChecklistSection? {
        try sections(in: list).first { $0.name.nameKey == name.trimmed.nameKey }
    }

    /// The id of the section with this name, which is made if it is new. Nil for a blank name, or "none".
    package func sectionID(named name: String, in list: Checklist.ID) throws -> ChecklistSection.ID? {
        if let found = try findSection(name, in: list) { return found.id }
        return name.isBlank || name.isSameName(as: "none") ? nil : try addSection(name, to: list).id
    }

    /// Nil also if the item's section is gone.
    package func section(of item: ChecklistItem) throws -> ChecklistSection? {
        try item.sectionID.flatMap { try store.record($0, in: ChecklistStorage.sections) }
    }

    /// The section in which the list last had an item of this name.
    package func rememberedSection(of name: String, in list: Checklist.ID) throws -> ChecklistSection.ID? {
        let id = SectionMemory.id(of: SectionMemory.digest(ofName: name), in: list)
        return try store.record(id, in: ChecklistStorage.sectionMemories)?.sectionID
    }

    /// Settles the section of an item that is new or has been edited, and has its name remember one that was chosen.
    func settleSection(of item: inout ChecklistItem, replacing old: ChecklistItem?) throws {
        if item.sectionID != old?.sectionID {
            guard try item.sectionID.map(section)?.listID ?? item.listID == item.listID else {
                throw Refusal(.invalid, "That section is in another list. Choose one of the item's own list.")
            }
            if item.parentID == old?.parentID { item.parentID = nil }
            if item.parentID == nil { try remember(sectionOf: item) }
        } else if item.listID != old?.listID {
            let namesake = try section(of: item).flatMap { try findSection($0.name, in: item.listID) }
            item.sectionID = try rememberedSection(of: item.name, in: item.listID) ?? namesake?.id
        } else if let old, item.parentID == nil, let parent = Self.parent(of: old, in: store) {
            item.sectionID = parent.sectionID
        }
        if item.parentID != nil { item.sectionID = nil }
    }

    /// Returns the new sections' ids by the old ones'.
    func copySections(of list: Checklist.ID, to copy: Checklist.ID) throws -> [UUID: UUID] {
        var newIDs: [UUID: UUID] = [:]
        try store.transaction { transaction in
            for original in try sections(in: list) {
                let section = try addSection(original.name, to: copy)
                newIDs[original.id] = section.id
                for memory in try store.query(ChecklistStorage.sectionMemories).where(\.sectionID, is: original.id)
                    .all()
                {
                    try transaction.insert(
                        SectionMemory(of: memory.nameDigest, in: section), into: ChecklistStorage.sectionMemories)
                }
            }
        }
        return newIDs
    }

    private func remember(sectionOf item: ChecklistItem) throws {
        let digest = SectionMemory.digest(ofName: item.name)
        let id = SectionMemory.id(of: digest, in: item.listID)
        try store.transaction { transaction in
            if let section = try section(of: item) {
                try transaction.upsert(SectionMemory(of: digest, in: section), into: ChecklistStorage.sectionMemories)
            } else if try store.contains(id, in: ChecklistStorage.sectionMemories) {
                try transaction.remove(id, from: ChecklistStorage.sectionMemories)
            }
        }
    }

    private func validated(_ draft: ChecklistSection) throws -> ChecklistSection {
        var section = draft
        try ChecklistSection.fields.save(draft, to: &section, replacing: nil)
        guard let twin = try findSection(section.name, in: section.listID), twin.id != section.id else {
            return section
        }
        throw Refusal(.conflict, "The list has a section called \(twin.name.quoted) already. Choose another name.")
    }
}
