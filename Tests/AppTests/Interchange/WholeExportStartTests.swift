import Household
import KeepsakeStore
import TestSupport
import Testing

/// An export that an editor or another program has rewritten is refused for the right reason.
struct WholeExportStartTests {
    @Test(arguments: [
        (#"{"entries":[],"$keepsake":1}"#, #"must start with {"$keepsake":1."#),
        (#"{"$keepsake":"1","entries":[]}"#, #"must start with {"$keepsake":1."#),
        (#"{"$keepsake":null,"entries":[]}"#, #"must start with {"$keepsake":1."#),
        (#"{"$keepsake":2,"entries":[]}"#, "written by a newer Keepsake"),
        (#"{"entries":[]}"#, "JSON of another program"),
    ])
    func theRefusalNamesTheCause(text: String, cause: String) throws {
        let store = try Store.inMemory()
        let refused = try #require(refusal { try store.importing(text) })
        #expect(refused.message.description.contains(cause))
    }
}
