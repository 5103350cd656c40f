import HTTP
import Interchange

extension WebRoute {
    static let overview: [WebRoute] = [
        page("/today", TodayPage.page),
        page("/search", SearchPage.page),
        page("/history", HistoryPage.page),
        page("/settings") { visit in try SettingsPage(visit: visit).page() },
        get("/calendar.ics") { visit in
            let feed = try CalendarWriter.feed(from: visit.store(), context: visit.context)
            return Response(type: "text/calendar; charset=utf-8", body: Array(feed))
        },
    ]
}
