import Foundation
import HTTP
import Household
import Languages

extension Request {
    /// The tag of its locale. Every browser states some languages, and programs as a rule do not.
    ///
    /// Where the pages do not speak the first, they take a later one, in the first one's country. They never take one
    /// that has another decimal mark, since it would read a typed amount differently.
    var language: String? {
        let tags = acceptedLanguages
        guard let first = tags.first else { return nil }
        if Language(tag: first) != nil { return first }
        guard let spoken = tags.lazy.compactMap(Language.init(tag:)).first, spoken != .english else { return first }
        let own = Locale(identifier: Locale.Language(identifier: first).maximalIdentifier)
        let standIn = [spoken.code, own.region?.identifier].sentence(separator: "-")
        let mark = standIn.flatMap { tag in Locale(identifier: tag).decimalSeparator }
        return mark == own.decimalSeparator ? standIn : first
    }

    /// For what is said before the person is known.
    var wording: Wording {
        guard let language else { return .api }
        return Wording.page.translated(for: Locale(identifier: language))
    }

    /// Browsers list them with the best first.
    private var acceptedLanguages: [String] {
        offers(in: "accept-language").compactMap { offer in
            let tag = offer.name.prefix(while: \.belongsInLanguageTag)
            return offer.weight > 0 && (2...12).contains(tag.count) ? String(tag) : nil
        }
    }
}

extension Character {
    fileprivate var belongsInLanguageTag: Bool { isASCII && (isLetter || isNumber || self == "-") }
}

extension Visit {
    var wording: Wording { request.language == nil ? .api : Wording.page.translated(for: context.locale) }
}
