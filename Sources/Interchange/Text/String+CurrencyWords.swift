extension String {
    /// Its runs of letters and currency symbols, any of which may name a currency.
    var currencyWords: [String] { split { !$0.isLetter && !$0.isCurrencySymbol }.map(String.init) }
}
