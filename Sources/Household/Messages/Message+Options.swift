extension Message {
    /// The names of the options that it speaks of, or has as its remedy.
    package var options: [String] {
        let named = arguments.flatMap { argument -> [String] in
            switch argument {
            case .option(let option): [option.name]
            case .message(let inner): inner.options
            case .text, .number: []
            }
        }
        return named + [remedy?.option?.name].compactMap(\.self)
    }
}
