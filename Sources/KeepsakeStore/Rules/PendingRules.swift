/// What a transaction has gathered for the rules, which are looked at just before it commits.
struct PendingRules {
    /// A record that was deleted, and those that referred to it at that moment.
    struct Removal {
        let reference: StoredReference
        let parent: RecordKey
        let children: [RecordKey]
    }

    /// False as long as no rule can have been touched.
    var areConcerned = false
    var runsCascades = true
    var removals: [Removal] = []
    /// Records that an app had before it had a store. What they break was broken already.
    var adopted: Set<RecordAddress> = []
    /// The lists whose witnesses have been heard.
    var reviewedLists: Set<Int64> = []
    /// How many changes an undo has made. Any after those are the app's own.
    var revertedCount: Int?
    /// How many changes the step had when it was last found to break no rule.
    var soundChangeCount: Int?
    /// By list, the definitions that were written through. Their rules hold beside those that the process knows.
    private(set) var definitions: [Int64: [any AnyListDefinition]] = [:]

    var mark: Int { removals.count }

    mutating func noteWrite(of key: RecordKey, in list: Writer.OpenList) {
        areConcerned = true
        adopted.remove(RecordAddress(list: list.id, key: key))
        guard let definition = list.definition, definition.ruleCount > 0 else { return }
        let isKnown = definitions[list.id]?.contains { $0.rulesIdentity === definition.rulesIdentity } == true
        if !isKnown { definitions[list.id, default: []].append(definition) }
    }

    mutating func rewind(to mark: Int) {
        removals.removeSubrange(min(mark, removals.count)...)
        reviewedLists = []
        soundChangeCount = nil
    }
}
