import KeepsakeStore
import Testing

struct SearchTextTests {
    /// Marks that search keeps, out of their canonical order, and two that become marks only when they are decomposed.
    @Test(arguments: ["\u{20D0}\u{20EC}", "\u{F73}", "\u{FF9E}"])
    func onlyTheStartOfARunOfMarksIsLookedAt(marks: String) {
        let text = { (count: Int) in SearchText(fields: ["zebra" + String(repeating: marks, count: count) + " tail"]) }
        #expect(text(2000).folded.utf8.elementsEqual(text(30).folded.utf8))
        #expect(SearchText(query: "zebra tail").isFound(in: text(2000)))
    }
}
