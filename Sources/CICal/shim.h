// What differs between libical 3 and 4 is evened out here.
#include <libical/ical.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

// These answer with an int in 3 and a bool in 4.
static inline bool keepsake_time_is_utc(struct icaltimetype time) { return icaltime_is_utc(time); }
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

/// The parts of a repeat rule that Keepsake looks at.
struct keepsake_rule {
    /// ICAL_NO_RECURRENCE if the text is no rule.
    icalrecurrencetype_frequency frequency;
    int interval;
    /// A bit for each weekday, from Monday.
    int weekdays;
    /// Zero unless the rule names exactly one.
    int month_day, month;
    /// Whether it has an end, or a part that the fields above do not hold.
    bool has_more;
    bool has_several_times, has_other_calendar;
};

#if ICAL_MAJOR_VERSION >= 4
#define KEEPSAKE_PART(rule, old, new) (rule)->by[new].data
#define KEEPSAKE_COUNT(rule, old, new) (rule)->by[new].size
#else
static inline int keepsake_count(const short *values, int most) {
    int count = 0;
    while (count < most && values[count] != ICAL_RECURRENCE_ARRAY_MAX) count++;
    return count;
}
#define KEEPSAKE_PART(rule, old, new) (rule)->old
#define KEEPSAKE_COUNT(rule, old, new) keepsake_count((rule)->old, sizeof((rule)->old) / sizeof(short))
#endif

static inline struct keepsake_rule keepsake_rule_parts(struct icalrecurrencetype *rule) {
    struct keepsake_rule parts = {rule->freq, rule->interval, 0, 0, 0, false, false, rule->rscale != NULL};
    int month_days = KEEPSAKE_COUNT(rule, by_month_day, ICAL_BY_MONTH_DAY);
    int months = KEEPSAKE_COUNT(rule, by_month, ICAL_BY_MONTH);
    int hours = KEEPSAKE_COUNT(rule, by_hour, ICAL_BY_HOUR);
    int minutes = KEEPSAKE_COUNT(rule, by_minute, ICAL_BY_MINUTE);
    int seconds = KEEPSAKE_COUNT(rule, by_second, ICAL_BY_SECOND);
    int others = KEEPSAKE_COUNT(rule, by_year_day, ICAL_BY_YEAR_DAY) + KEEPSAKE_COUNT(rule, by_week_no, ICAL_BY_WEEK_NO) +
                 KEEPSAKE_COUNT(rule, by_set_pos, ICAL_BY_SET_POS);
    if (month_days == 1) parts.month_day = KEEPSAKE_PART(rule, by_month_day, ICAL_BY_MONTH_DAY)[0];
    if (months == 1) parts.month = KEEPSAKE_PART(rule, by_month, ICAL_BY_MONTH)[0];
    parts.has_several_times = hours > 1 || minutes > 1 || seconds > 1;
    parts.has_more = rule->count != 0 || !icaltime_is_null_time(rule->until) || parts.has_other_calendar ||
                     month_days > 1 || months > 1 || hours + minutes + seconds + others > 0;
    for (int offset = 0; offset < KEEPSAKE_COUNT(rule, by_day, ICAL_BY_DAY); offset++) {
        short day = KEEPSAKE_PART(rule, by_day, ICAL_BY_DAY)[offset];
        if (icalrecurrencetype_day_position(day) != 0) parts.has_more = true;
        parts.weekdays |= 1 << (icalrecurrencetype_day_day_of_week(day) + 5) % 7;
    }
    return parts;
}

static inline struct keepsake_rule keepsake_rule_from_string(const char *text) {
    struct keepsake_rule parts = {ICAL_NO_RECURRENCE, 0, 0, 0, 0, false, false, false};
#if ICAL_MAJOR_VERSION >= 4
    struct icalrecurrencetype *rule = icalrecurrencetype_new_from_string(text);
    if (!rule) return parts;
    parts = keepsake_rule_parts(rule);
    icalrecurrencetype_unref(rule);
#else
    struct icalrecurrencetype rule = icalrecurrencetype_from_string(text);
    parts = keepsake_rule_parts(&rule);
    free(rule.rscale);
#endif
    return parts;
}

/// Changes the defaults with which libical 4 would lose data. Call it before any other work.
static inline void keepsake_configure_ical(void) {
#if ICAL_MAJOR_VERSION >= 4
    // Outlook's zones start in 1601, and 4.0.0 stops after 100 changes. CalendarZones bounds this work.
    icallimit_set(ICAL_LIMIT_RRULE_SEARCH, SIZE_MAX);
    // Bad lines are reported with their to-do, and must not end the file.
    icallimit_set(ICAL_LIMIT_PARSE_FAILURES, SIZE_MAX);
    // 4 reads properties that it does not know, so an export must take them back.
    ical_set_unknown_token_handling_setting(ICAL_ASSUME_IANA_TOKEN);
#endif
}
