#include <archive.h>
#include <archive_entry.h>
#include <stdbool.h>

// Swift cannot see the macro AE_IFREG.
static inline bool keepsake_entry_is_file(struct archive_entry *entry) {
    return archive_entry_filetype(entry) == AE_IFREG;
}

static inline void keepsake_entry_make_file(struct archive_entry *entry) { archive_entry_set_filetype(entry, AE_IFREG); }
