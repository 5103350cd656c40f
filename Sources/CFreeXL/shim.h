// FreeXL trusts the file, and a damaged one can make it crash, loop or ask for all memory. So a child process reads it.
#include <errno.h>
#include <freexl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/// Each record ends with a zero byte. It is `S` and a sheet's name, or else a cell: its kind, row, column and value.
static inline bool keepsake_xls_write_sheet(const void *book, unsigned short sheet, FILE *out) {
    const char *name = NULL;
    unsigned int rows = 0;
    unsigned short columns = 0;
    if (freexl_get_worksheet_name(book, sheet, &name) || freexl_select_active_worksheet(book, sheet) ||
        freexl_worksheet_dimensions(book, &rows, &columns))
        return false;
    fprintf(out, "S%s%c", name ? name : "", 0);
    for (unsigned int row = 0; row < rows; row++) {
        for (unsigned short column = 0; column < columns; column++) {
            FreeXL_CellValue cell;
            if (freexl_get_cell_value(book, row, column, &cell)) return false;
            if (cell.type == FREEXL_CELL_INT) {
                fprintf(out, "N%u %u %d%c", row, column, cell.value.int_value, 0);
            } else if (cell.type == FREEXL_CELL_DOUBLE) {
                fprintf(out, "N%u %u %.17g%c", row, column, cell.value.double_value, 0);
            } else if (cell.type != FREEXL_CELL_NULL && cell.value.text_value) {
                fprintf(out, "T%u %u %s%c", row, column, cell.value.text_value, 0);
            }
        }
    }
    return true;
}

static inline bool keepsake_xls_write(const char *path, const char *target) {
    const void *book = NULL;
    unsigned int sheets = 0;
    unsigned int protection = 0;
    FILE *out = fopen(target, "wb");
    if (!out || freexl_open(path, &book) || freexl_get_info(book, FREEXL_BIFF_SHEET_COUNT, &sheets)) return false;
    if (freexl_get_info(book, FREEXL_BIFF_PASSWORD, &protection) || protection == FREEXL_BIFF_OBFUSCATED) return false;
    for (unsigned int sheet = 0; sheet < sheets; sheet++) {
        if (!keepsake_xls_write_sheet(book, (unsigned short)sheet, out)) return false;
    }
    return fclose(out) == 0;
}

static inline void keepsake_limit(int resource, rlim_t most) {
    struct rlimit limit = {most, most};
    setrlimit(resource, &limit);
}

/// Writes the cells of the workbook at `path` to `target`, within so many seconds and bytes.
static inline bool keepsake_xls_convert(const char *path, const char *target, unsigned int seconds, long bytes) {
    pid_t child = fork();
    if (child == 0) {
        // The parent's handlers and mask must not catch what is meant to end the child.
        sigset_t none;
        sigemptyset(&none);
        sigprocmask(SIG_SETMASK, &none, NULL);
        for (int number = 1; number < NSIG; number++) signal(number, SIG_DFL);
        close(STDERR_FILENO);
        keepsake_limit(RLIMIT_CORE, 0);
        keepsake_limit(RLIMIT_FSIZE, bytes);
        keepsake_limit(RLIMIT_DATA, bytes * 8);
        alarm(seconds);
        _exit(keepsake_xls_write(path, target) ? 0 : 1);
    }
    int status = 1;
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) {}
    return status == 0;
}
