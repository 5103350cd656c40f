/// A list's definition without its type, for code that deals with all of an app's lists alike.
package struct AnyList: Sendable {
    let definition: any AnyListDefinition

    package init<Record>(_ list: ListDefinition<Record>) { definition = list }

    package init<Value>(_ setting: Setting<Value>) { definition = setting.list }

    package var name: String { definition.name }
}

extension Store {
    /// Makes these lists' rules hold from now on, also for an undo that comes first. It does not touch the file.
    package func applyRules(of lists: [AnyList]) {
        for list in lists { database.registry.register(list.definition) }
    }

    package func violations(in list: AnyList) throws -> [RuleViolation] { try list.definition.violations(in: self) }
}
