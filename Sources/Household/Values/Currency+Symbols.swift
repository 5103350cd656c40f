extension Currency {
    /// The currencies that a symbol or a common short form may stand for, the likeliest first.
    private static let symbols: [String: [Currency]] = [
        "€": "EUR", "euro": "EUR", "euros": "EUR", "euroa": "EUR", "£": "GBP EGP",
        "$": "USD CAD AUD NZD SGD HKD MXN ARS CLP COP TWD UYU",
        "¥": "JPY CNY", "￥": "JPY CNY", "₹": "INR", "rs": "INR PKR LKR NPR", "₩": "KRW", "₽": "RUB", "руб": "RUB",
        "rur": "RUB", "₴": "UAH", "грн": "UAH", "₺": "TRY", "tl": "TRY", "₪": "ILS", "nis": "ILS", "₫": "VND",
        "฿": "THB",
        "₱": "PHP", "₦": "NGN", "zł": "PLN", "kč": "CZK", "ft": "HUF", "kr": "SEK NOK DKK ISK", "fr": "CHF",
        "lei": "RON",
        "r$": "BRL", "us$": "USD", "ca$": "CAD", "c$": "CAD", "a$": "AUD", "nz$": "NZD", "s$": "SGD", "hk$": "HKD",
        "nt$": "TWD", "ntd": "TWD", "rm": "MYR", "rp": "IDR", "円": "JPY", "元": "CNY", "rmb": "CNY", "人民币": "CNY",
        "원": "KRW",
    ].mapValues { $0.words.map(Currency.init(rawValue:)) }

    /// What a symbol or a code may stand for, in any letter case. Empty if it is neither.
    package static func meanings(of word: String) -> [Currency] {
        if let named = symbols[word.lowercased()] { return named }
        // A code may have its symbol after it, as in "CAD$".
        let code = word.hasSuffix("$") ? String(word.dropLast()) : word
        guard code.utf8.count == 3, let currency = Currency(code: code) else { return [] }
        return [currency]
    }
}
