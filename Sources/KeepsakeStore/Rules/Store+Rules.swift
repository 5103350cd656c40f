extension Store {
    /// Tells the store of an app's lists. Call it at launch with all that have rules, or had some.
    ///
    /// A list's rules hold from its first use in a process. After this they hold at once, also for an undo that comes
    /// first. References are stored, so that they hold in every process: those that a definition here lacks are removed.
    public func declare<each Record>(_ lists: repeat ListDefinition<each Record>) throws {
        var definitions: [any AnyListDefinition] = []
        for list in repeat each lists {
            _ = try list.coder
            definitions.append(list)
        }
        for definition in definitions { database.registry.register(definition, isDeclared: true) }
        let changed = try database.read { connection in
            try definitions.filter { try !connection.hasJustTheRules(of: $0) }
        }
        guard !changed.isEmpty, database.isReadyToWrite else { return }
        try withWriter { writer in
            for definition in changed {
                let list = try writer.open(definition)
                for index in list.indexes where index.isRule && !index.isDefined(by: definition) {
                    try writer.dropIndex(index.id)
                }
            }
        }
        // Another process may not know the defaults that old records take for a reference.
        do {
            for definition in changed {
                for reference in definition.references { try catchUpInSlices(reference.indexName, of: definition) }
            }
        } catch let error as StoreError where error.stopsOnlyWriting {
            return
        }
    }

    /// The records of these lists that break a rule, as data from before the rule may. Reading it is observable.
    ///
    /// Of several records with one unique value, all but the first are named.
    ///
    /// - Complexity: O(*n*). It changes nothing.
    public func violations<each Record>(in lists: repeat ListDefinition<each Record>) throws -> [RuleViolation] {
        var found: [RuleViolation] = []
        for list in repeat each lists { found += try violations(of: list) }
        return found
    }

    /// Inside a transaction, throws what its commit would for a broken rule.
    package func checkRulesNow() throws { try withWriter { try RuleCheck(store: self, writer: $0).enforce() } }

    func violations<Record>(of list: ListDefinition<Record>) throws -> [RuleViolation] {
        for reference in list.references { try feed.noteAccess(to: .list(reference.parent)) }
        let coder = try list.coder(in: database.registry)
        var audit = RuleAudit(of: list, in: self)
        var keys: [RecordKey] = []
        // Not as a query would, since asking about a definition must not make its rules hold.
        try feed.noteAccess(to: .list(list.name))
        try database.read { connection in
            guard let id = try connection.listID(named: list.name) else { return }
            try connection.scanRows(in: id) { row in
                keys.append(row.key)
                try audit.add(row, record: try? list.read(row, with: coder).mapError(report).get(), through: connection)
                return true
            }
        }
        return try audit.violations + list.jointViolations(among: keys, in: self)
    }
}

extension StoredIndex {
    fileprivate var isRule: Bool { Self.isRule(name) }

    fileprivate static func isRule(_ name: String) -> Bool {
        name.hasPrefix(Reference.indexPrefix) || name.hasPrefix(UniqueRule.indexPrefix)
    }
}

extension Connection {
    fileprivate func hasJustTheRules(of definition: any AnyListDefinition) throws -> Bool {
        let stored = try listID(named: definition.name).map(indexes(of:))?.filter(\.isRule) ?? []
        let declaredCount = definition.indexVersions.keys.count(where: StoredIndex.isRule)
        return stored.count == declaredCount && stored.allSatisfy { $0.isDefined(by: definition) }
    }
}
