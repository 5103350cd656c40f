import KeepsakeStore

/// How a view turns messages into text. This is the only place where that happens.
package struct Wording: Sendable {
    /// That of the command or the request that is being served.
    @TaskLocal package static var current = Wording.plain

    /// A library's errors name no flag and no control.
    package static let plain = Wording(option: { "“\($0.label)”" }, advice: { _ in nil })

    /// Nil for English.
    package var translator: (any Translator)?

    private let option: @Sendable (Remedy.Option) -> Message
    private let advice: @Sendable (Remedy) -> Message?

    /// - Parameters:
    ///   - option: What the view calls an option.
    ///   - advice: The sentence that follows a message with this remedy, if the view needs one.
    package init(
        option: @escaping @Sendable (Remedy.Option) -> Message, advice: @escaping @Sendable (Remedy) -> Message?
    ) {
        self.option = option
        self.advice = advice
    }

    package func text(of message: Message) -> String {
        let translation = translator?.text(of: message) { argument in text(of: argument, forms: []) }
        let sentence = translation ?? fill(message.key, with: message.arguments[...])
        guard let advice = message.remedy.flatMap(advice) else { return sentence }
        return "\(sentence) \(text(of: advice))"
    }

    /// With this view's options and advice, but in no language yet. One with a number or a sense stays English.
    package func sentence(of message: Message) -> Sentence {
        let arguments = message.arguments.compactMap { argument -> Sentence.Argument? in
            switch argument {
            case .text(let text): .text(text)
            case .message(let inner): .sentence(sentence(of: inner))
            case .option(let named): .sentence(sentence(of: option(named)))
            case .number: nil
            }
        }
        guard arguments.count == message.arguments.count, !message.key.contains(Message.senseMark) else {
            return Sentence(verbatim: english.text(of: message))
        }
        let words = Sentence(key: message.key, arguments: arguments)
        guard let advice = message.remedy.flatMap(advice) else { return words }
        return "\(words) \(sentence(of: advice))"
    }

    /// Runs `body` in English, for what is stored or exported and so must not depend on who asked.
    package static func inEnglish<Value>(_ body: () throws -> Value) rethrows -> Value {
        try $current.withValue(current.english, operation: body)
    }

    private var english: Wording { Wording(option: option, advice: advice) }

    private func fill(_ key: String, with arguments: ArraySlice<Message.Argument>) -> String {
        var result = ""
        var rest = key[...]
        for argument in arguments {
            guard let slot = rest.takeSlot() else { break }
            result += slot.before
            result += text(of: argument, forms: slot.inside.split(separator: "|"))
        }
        return result + rest.prefix { $0 != Message.senseMark }
    }

    private func text(of argument: Message.Argument, forms: [Substring]) -> String {
        switch argument {
        case .text(let text): return text
        case .message(let message): return text(of: message)
        case .option(let named): return text(of: option(named))
        case .number(let number):
            guard let noun = number == 1 ? forms.first : forms.last else { return Self.digits(of: number) }
            return "\(Self.digits(of: number)) \(noun)"
        }
    }

    private static func digits(of number: Int) -> String {
        guard number >= 1000 else { return String(number) }
        return "\(digits(of: number / 1000)),\(String(1000 + number % 1000).dropFirst())"
    }
}
