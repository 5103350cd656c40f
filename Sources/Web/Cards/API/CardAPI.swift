import Cards
import Foundation
import HTTP
import Household
import KeepsakeApps
import KeepsakeStore

extension Endpoint {
    static let cards = wholeCards + cardExports + cardElements

    private static let cardFields = Card.fields.parameters
    private static let template = Parameter(
        "template", .choice(CardTemplate.all.map { Choice($0.name, $0.label) }), help: "What to start from")

    private static let wholeCards: [Endpoint] = [
        read("/cards", "Cards, the newest first", query: paging) { visit in
            let cursor = try visit.request.query["after"].map(PageCursor.init(typed:))
            let page = try visit.cards().designs(after: cursor, limit: visit.pageLength())
            return ItemPage(items: page.records.map(CardListing.init), next: page.next?.description)
        },
        read("/cards/{id}", "One card") { visit in try CardListing(visit.cards().design(visit.id())) },
        read("/card-templates", "The templates") { _ in ItemPage(items: CardTemplate.all.map(TemplateListing.init)) },
        intent("POST", "/cards", "Create a card", fields: [template] + cardFields + [.newID], status: 201) {
            visit, intent in
            let texts = try intent.texts(for: cardFields.except("isLandscape", "isPrivate"))
            let design = try visit.cards().create(
                from: intent.text("template").map(CardTemplate.named),
                isLandscape: intent.optional("isLandscape") ?? false, isPrivate: intent.optional("isPrivate") ?? false,
                id: intent.newID()
            ) { card in try Card.fields.parse(texts, into: &card, for: visit.household().store) }
            return CardListing(design)
        }.tellingOfPrivacy,
        intent("PATCH", "/cards/{id}", "Change a card", fields: cardFields + [.isTyping]) { visit, intent in
            let design = try visit.cards().edit(visit.id(), isTyping: intent.isTyping()) { card in
                try Card.fields.parse(intent.texts(for: cardFields), into: &card, for: visit.household().store)
            }
            return CardListing(design)
        }.tellingOfPrivacy,
        intent("POST", "/cards/{id}/duplicate", "Copy a card", fields: [.newID], status: 201) { visit, intent in
            try CardListing(visit.cards().duplicate(visit.id(), as: intent.newID()))
        },
        intent("DELETE", "/cards/{id}", "Delete a card") { visit, _ in try CardListing(visit.cards().delete(visit.id()))
        },
    ]
}
