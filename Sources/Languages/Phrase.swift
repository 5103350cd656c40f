import Household
import KeepsakeStore

/// A message's key, taken apart to find its entry. `Tools/Words/phrases.py` names entries in the same way.
///
/// The key `Cleared {item|items} in “{}”` has the entry `Cleared {n} item in {2}`.
struct Phrase {
    /// Where an argument goes.
    struct Slot {
        /// The English singular and plural of a count.
        var nouns: [Substring] = []
        var isQuoted = false
    }

    let sense: String
    /// What stands before and after the words, and is kept as it is.
    let margins: (leading: String, trailing: String)
    private(set) var slots: [Slot] = []
    /// The text around the slots.
    private var pieces: [Substring] = []

    init(key: String) {
        let parts = key.split(separator: Message.senseMark, maxSplits: 1, omittingEmptySubsequences: false)
        sense = parts.count == 2 ? String(parts[1]) : ""
        let leading = parts[0].prefix { $0 == " " }
        var rest = parts[0].dropFirst(leading.count)
        let trailing = rest.reversed().prefix { $0 == " " }
        rest.removeLast(trailing.count)
        margins = (String(leading), String(trailing))
        while let found = rest.takeSlot() {
            var before = found.before
            var slot = Slot(nouns: found.inside.split(separator: "|"))
            slot.isQuoted = before.last == "“" && rest.first == "”"
            if slot.isQuoted {
                before.removeLast()
                rest.removeFirst()
            }
            pieces.append(before)
            slots.append(slot)
        }
        pieces.append(rest)
    }

    /// The slots that hold a count.
    var counts: [Int] { slots.indices.filter { !slots[$0].nouns.isEmpty } }

    /// - Parameter count: The slot whose number decides the entry's form, and whose noun is part of its words.
    func english(counting count: Int?) -> String {
        var text = String(pieces[0])
        for (index, slot) in slots.enumerated() {
            text += index == count ? "{n} \(slot.nouns[0])" : "{\(index + 1)}"
            text += pieces[index + 1]
        }
        return text
    }
}
