/// The name of an XML element.
struct Name: Hashable, Sendable {
    let namespace: String
    let local: String

    static func dav(_ local: String) -> Name { Name(namespace: "DAV:", local: local) }
    static func calDAV(_ local: String) -> Name { Name(namespace: "urn:ietf:params:xml:ns:caldav", local: local) }

    /// With its namespace in braces.
    var spelled: String { "{\(namespace)}\(local)" }
}

/// Those that are used in more than one place.
extension Name {
    static let href = dav("href")
    static let prop = dav("prop")
    static let displayName = dav("displayname")
    static let resourceType = dav("resourcetype")
    static let syncToken = dav("sync-token")
    static let syncCollection = dav("sync-collection")
    static let calendar = calDAV("calendar")
    static let calendarData = calDAV("calendar-data")
    static let calendarQuery = calDAV("calendar-query")
    static let calendarMultiget = calDAV("calendar-multiget")
    static let components = calDAV("supported-calendar-component-set")
}
