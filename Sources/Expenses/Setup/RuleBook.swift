import Household

/// Rules, ready to be held against many names.
struct RuleBook {
    private let byText: [(text: String, rule: ExpenseSetup.Rule)]
    private let byPayee: [String: ExpenseSetup.Rule]

    init(_ rules: [ExpenseSetup.Rule]) {
        let ofTexts = rules.filter { $0.isOfPayee != true }
        byText = ofTexts.map { rule in (rule.text.lowercased(), rule) }
        let ofPayees = rules.filter { $0.isOfPayee == true }
        // Under its new name too, which the expenses that it has sorted have.
        let keyed = ofPayees.flatMap { rule in
            [rule.text, rule.payeeName].compactMap(\.self).map { (Payee.key(of: $0), rule) }
        }
        byPayee = Dictionary(keyed) { _, later in later }
    }

    /// The payee's own rule, or else the first whose text the name or the payee contains.
    func rule(for name: String, payee: String) -> ExpenseSetup.Rule? {
        if !byPayee.isEmpty, let rule = byPayee[Payee.key(of: payee)] { return rule }
        guard !byText.isEmpty else { return nil }
        let texts = name.lowercased() + "\n" + payee.lowercased()
        return byText.first { texts.contains($0.text) }?.rule
    }
}
