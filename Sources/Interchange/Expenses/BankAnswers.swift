/// What the user has said of a statement: now, or else of an earlier file with its layout.
struct BankAnswers {
    let request: ImportRequest
    let earlier: ImportOptions

    subscript(option: ImportOption) -> String? { request.options[option] ?? earlier[option] }
}
