import Checklists
import Foundation
import HTTP
import Household
import KeepsakeStore
import Workouts

/// The pages that a browser keeps for when the server is out of reach.
enum OfflinePages {
    struct Entry: Encodable {
        let path: String
        /// Where to fetch the copy to keep.
        let url: String
        /// Differs when the page's own content does, so that only changed pages are fetched again.
        let version: UUID
    }

    static let pageLimit = 100
    static let rowLimit = 500

    static func all(for visit: Visit) throws -> [Entry] {
        let query = ["refresh": "1", "offline": "1", "rows": String(rowLimit)]
        let visit = try Visit(visit.request.asking(query), site: visit.site, paired: visit.device.paired)
        let lists = try visit.checklists().lists()
        let workouts = try visit.workouts()
        let runs = try (workouts.routines().map(\.id) + Exercise.builtIn.map(\.id)).prefix(pageLimit)
        var pages = try [
            TodayPage.page(for: visit), ListsPage.page(of: lists), ExpenseListPage(visit).page(),
            TrainingPage.page(for: visit), WorkoutHistoryPage(visit).page(),
        ]
        pages += try (lists.isEmpty ? [nil] : lists.prefix(pageLimit).map(\.list)).map {
            try ListPage(visit, list: $0, among: lists).page()
        }
        pages += try runs.map { try PlayerPage(visit, id: $0).page() }
        let theme = try visit.theme().rawValue
        return pages.map {
            Entry(
                path: $0.source, url: $0.source.withQuery(query),
                version: UUID(digestOf: Data($0.content.bytes + ($0.extras?.bytes ?? []) + theme.utf8)))
        }
    }
}
