import HTTP
import Interchange

extension WebRoute {
    static let overviewPages: [WebRoute] = [
        get("/today") { try TodayPage.page(for: $0).response(for: $0) },
        get("/search") { try SearchPage.page(for: $0).response(for: $0) },
        get("/history") { try HistoryPage.page(for: $0).response(for: $0) },
        get("/settings") { try SettingsPage(visit: $0).page().response(for: $0) },
        get("/calendar.ics") {
            Response(
                type: "text/calendar; charset=utf-8",
                body: Array(try CalendarWriter.feed(from: $0.store(), context: $0.context)))
        },
    ]
}
