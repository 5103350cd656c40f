import Foundation
import Household

/// Finds who was paid in a bank's text, such as "Tesco Stores" in "POS TESCO STORES 2041".
package enum Payee {
    /// What banks put before a name, the longer phrases first.
    private static let openings = """
        debit card purchase,card payment to,card payment,card purchase,contactless payment,direct debit payment to,\
        direct debit to,direct debit,standing order to,standing order,bill payment to,faster payment to,\
        purchase authorized on,recurring payment,pos purchase,pos debit,ach debit,ach credit,visa debit,\
        sepa lastschrift,paiement par carte,paiement cb,prlv sepa,pago con tarjeta,pagamento pos,\
        aplpay,checkcard,kartenzahlung,lastschrift,dauerauftrag,pos,dd,so,bgc,fpi,fpo,vis,deb,cb
        """
        .split(separator: ",").map { $0.split(separator: " ") }
    private static let firstWords = Set(openings.map { $0[0] })
    /// They take a shop's payments, and put its name after a star.
    private static let processors = Set("sq paypal pp sumup zettle iz ztl tst sp crv google".split(separator: " "))
    /// What follows a name: the class of an American bank's entry, or a German till's thanks.
    private static let endings = Set("PPD CCD WEB SAGT sagt Sagt".split(separator: " "))
    private static let smallWords = Set("a and at de der du for from la of the to und".split(separator: " "))

    /// The text itself if nothing else is left of it.
    package static func name(in text: String) -> String {
        guard text.utf8.count <= 500 else { return text }
        var words = withoutPlace(withoutReference(text)).utf8.split(separator: 0x20).map(Substring.init)[...]
        dropOpening(of: &words)
        words = words.drop(while: isNumber).prefix { !isNumber($0) && !endings.contains($0) }
        while let last = words.last, !last.unicodeScalars.contains(where: \.isLetterOrDigit) { words.removeLast() }
        // Such as "S/MKTS" or "A/C".
        if words.count > 1, words.last?.utf8.dropFirst().first == UInt8(ascii: "/") { words.removeLast() }
        guard let first = words.first else { return text }
        // No bank spells its shortest form out, and it comes in dozens of them.
        if first.utf8.starts(with: "AMZN".utf8) { return "Amazon" }
        let hasOnlyCapitals = !words.contains { $0.unicodeScalars.contains(where: \.isLowercaseLetter) }
        guard hasOnlyCapitals else { return words.joined(separator: " ") }
        return words.enumerated().map { place, word in capitalized(word, isFirst: place == 0) }.joined(separator: " ")
    }

    /// The same for all spellings of one name.
    package static func key(of name: String) -> String {
        // Both kinds start with one of these bytes, and most names have neither.
        let mayHaveApostrophe = name.utf8.contains(0x27) || name.utf8.contains(0xE2)
        let plain = mayHaveApostrophe ? name.filter { $0 != "'" && $0 != "’" } : name
        let folded = HintWords.folded(plain).utf8.dropFirst().dropLast()
        return folded.isEmpty ? String(name.prefix(60)) : String(Substring(folded))
    }

    /// A star has a processor before it, or an order's number or a service after it.
    private static func withoutReference(_ text: String) -> String {
        guard let star = text.utf8.firstIndex(of: UInt8(ascii: "*")) else { return text }
        let before = String(text[..<star]).trimmed
        let after = String(text[star...].dropFirst()).replacing("*", with: " ").trimmed
        if processors.contains(Substring(before.lowercased())) { return after }
        let isReference = after.prefix { $0 != " " }.contains(where: \.isNumber)
        return isReference && !before.isEmpty ? before : "\(before) \(after)"
    }

    /// German banks put the town after two slashes, or after one where they write points for spaces.
    private static func withoutPlace(_ text: String) -> String {
        guard let slash = text.utf8.firstIndex(of: UInt8(ascii: "/")), slash > text.startIndex else { return text }
        let name = text[..<slash]
        if text[slash...].hasPrefix("//") { return String(name) }
        return name.contains(".") && !name.contains(" ") ? name.split(separator: ".").joined(separator: " ") : text
    }

    /// "SO" starts a standing order, and "So" a name.
    private static func dropOpening(of words: inout ArraySlice<Substring>) {
        guard let first = words.first, firstWords.contains(Substring(first.lowercased())) else { return }
        guard first.utf8.count > 3 || !first.contains(where: \.isLowercase) else { return }
        let lowered = words.prefix(5).map { Substring($0.lowercased()) }
        guard let opening = openings.first(where: { lowered.starts(with: $0) }), opening.count < words.count else {
            return
        }
        words.removeFirst(opening.count)
    }

    /// A branch, a reference or a day, as the "7" of "7-Eleven" is not.
    private static func isNumber(_ word: Substring) -> Bool {
        let digitCount = word.unicodeScalars.count(where: \.isASCIIDigit)
        return word.utf8.first == UInt8(ascii: "#") || digitCount >= (word.utf8.count >= 10 ? 2 : 3)
    }

    private static func capitalized(_ word: Substring, isFirst: Bool) -> String {
        let word = word.hasSuffix(".COM") && word.count > 4 ? word.dropLast(4) : word
        let lowered = word.lowercased()
        if !isFirst, smallWords.contains(Substring(lowered)) { return lowered }
        let isAbbreviation = word.utf8.count <= 4 && lowered != "ltd" && !lowered.contains(where: "aeiouy".contains)
        return isAbbreviation ? String(word) : lowered.asSentence
    }
}

extension Unicode.Scalar {
    fileprivate var isLowercaseLetter: Bool { isASCII ? (0x61...0x7A).contains(value) : properties.isLowercase }

    fileprivate var isLetterOrDigit: Bool { isASCIIDigit || properties.isAlphabetic }
}
