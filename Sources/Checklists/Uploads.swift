import Foundation

/// What a CalDAV client has sent of an item, beyond what the item's own fields hold.
package struct ItemUpload: Codable, Hashable, Sendable {
    /// The name of its file, which no other item of the list has. Nil for the one that its id gives.
    package var fileName: String?
    package var uid: String
    /// The calendar as it was sent. Where the item's fields differ from it, they count.
    package var text: String
    /// Its place in the client's own order.
    package var rank: Int?
    /// The UID of a parent that has not arrived yet, or that cannot have sub-items here.
    package var unplacedParent: String?
    /// The repeat that the client took away as it ticked the item, until the item that it made in its place is found.
    package var endedRepeat: Recurrence?

    package init(fileName: String?, uid: String, text: String) {
        self.fileName = fileName
        self.uid = uid
        self.text = text
    }
}

/// What a CalDAV client has said of a list.
package struct ListUpload: Codable, Hashable, Sendable {
    /// The name of its folder. Nil for the one that its id gives.
    package var folderName: String?
    /// Such as its colour, as XML by each property's namespace and name.
    package var properties: [String: String]

    package init(folderName: String? = nil) {
        self.folderName = folderName
        properties = [:]
    }
}
