import Household

extension Terminal {
    struct Bar {
        let title: String
        let value: Double
        let figure: String
        var remark: String?
    }

    /// A bar chart under a heading. Without bars it prints nothing.
    func printBars(_ heading: String, _ bars: [Bar]) {
        guard let largest = bars.map(\.value).max() else { return }
        let titleWidth = min(bars.map(\.title.count).max() ?? 0, 30)
        let figureWidth = bars.map(\.figure.count).max() ?? 0
        print("\n" + text(heading, .bold))
        for bar in bars {
            let title = bar.title + String(repeating: " ", count: max(0, titleWidth - bar.title.count))
            let length = bar.value > 0 ? Int((bar.value / largest * 24).rounded(.up)) : 0
            let parts = [
                text(title), bar.figure.padded(to: figureWidth),
                length > 0 ? String(repeating: "█", count: length) : nil, bar.remark.map { text($0, .faint) },
            ]
            print("  " + (parts.sentence(separator: "  ") ?? ""))
        }
    }
}

extension String {
    /// With spaces in front, so that figures line up.
    func padded(to width: Int) -> String { String(repeating: " ", count: Swift.max(0, width - count)) + self }
}
