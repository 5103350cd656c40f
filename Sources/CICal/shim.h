// What differs between libical 3 and 4 is evened out here.
#include <libical/ical.h>
#include <stdbool.h>
#include <stdint.h>

// These answer with an int in 3 and a bool in 4.
static inline bool keepsake_zone_takes(icaltimezone *zone, icalcomponent *definition) {
    return icaltimezone_set_component(zone, definition);
}
static inline bool keepsake_time_is_null(struct icaltimetype time) { return icaltime_is_null_time(time); }

/// Null if the property has no rule that can be followed.
static inline icalrecur_iterator *keepsake_iterator_new(icalproperty *rule, struct icaltimetype start) {
#if ICAL_MAJOR_VERSION >= 4
    // The property owns what this points to.
    struct icalrecurrencetype *recurrence = icalproperty_get_rrule(rule);
    return recurrence ? icalrecur_iterator_new(recurrence, start) : NULL;
#else
    return icalrecur_iterator_new(icalproperty_get_rrule(rule), start);
#endif
}

/// Changes the defaults with which libical 4 would lose data. Call it before any other work.
static inline void keepsake_configure_ical(void) {
#if ICAL_MAJOR_VERSION >= 4
    // Outlook's zones start in 1601, and 4.0.0 stops after 100 changes. CalendarZones bounds this work.
    icallimit_set(ICAL_LIMIT_RRULE_SEARCH, SIZE_MAX);
#endif
}
