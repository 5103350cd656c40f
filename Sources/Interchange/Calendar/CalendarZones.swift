import CICal
import Foundation
import Household
import KeepsakeStore

/// The zones that a calendar file defines for itself.
///
/// libical works out every clock change of a zone at once, with no bound. So its rules are first followed here, where
/// the work is counted.
final class CalendarZones {
    static let lastYear: Int32 = 2099

    // Work is counted in years searched or changes found. A zone as Outlook writes it takes about 1,200.
    private static let workOfRule = 100
    /// libical looks this far for a rule's first day.
    private static let workOfVainSearch = 20_000

    private var workLeft = 60_000
    private var verdicts: [OpaquePointer: Bool] = [:]

    /// Nil if the calendar does not define the zone.
    func instant(of time: icaltimetype, inZoneNamed name: String, of calendar: CalendarComponent) throws -> Date? {
        guard let zone = icalcomponent_get_timezone(calendar.pointer, name) else { return nil }
        let isUsable = verdicts[zone] ?? prepare(zone)
        verdicts[zone] = isUsable
        guard isUsable else {
            throw CodingProblem(
                "its time zone \(name.quoted) has more clock changes than can be followed; "
                    + "name a standard zone in its TZID, such as Europe/Berlin")
        }
        return Date(timeIntervalSince1970: Double(icaltime_as_timet_with_zone(time, zone)))
    }

    private func prepare(_ zone: OpaquePointer) -> Bool {
        guard let definition = icaltimezone_get_component(zone) else { return false }
        for observance in CalendarComponent(pointer: definition).children {
            let properties = observance.properties
            guard let start = properties.last(where: { $0.name == "DTSTART" }) else { continue }
            for rule in properties where rule.name == "RRULE" {
                guard follow(rule, from: icalproperty_get_dtstart(start.pointer)) else { return false }
            }
        }
        // With the last year first, libical does not start over for each later one.
        _ = icaltime_as_timet_with_zone(icaltime_from_string("\(Self.lastYear)1231T000000"), zone)
        return true
    }

    /// Returns whether the work that is left was enough.
    private func follow(_ rule: CalendarComponent.Property, from start: icaltimetype) -> Bool {
        guard workLeft > 0, !keepsake_time_is_null(start), Self.hasShortSteps(rule.value) else { return false }
        workLeft -= Self.workOfRule
        var year = start.year
        var hasChanges = false
        if let changes = keepsake_iterator_new(rule.pointer, start) {
            defer { icalrecur_iterator_free(changes) }
            while workLeft > 0, year <= Self.lastYear {
                let change = icalrecur_iterator_next(changes)
                guard !keepsake_time_is_null(change) else { break }
                workLeft -= max(Int(change.year - year), 1)
                year = change.year
                hasChanges = true
            }
        }
        if !hasChanges { workLeft -= Self.workOfVainSearch }
        return workLeft > 0
    }

    /// With any other rule, finding even one change can take hours.
    private static func hasShortSteps(_ rule: String) -> Bool {
        let parts = keepsake_rule_from_string(rule)
        let isRare = parts.frequency == ICAL_YEARLY_RECURRENCE || parts.frequency == ICAL_MONTHLY_RECURRENCE
        return isRare && !parts.has_other_calendar && !parts.has_several_times
    }
}
