/* What must hold after any call. */
#include <domino.h>
#include <stdio.h>
#include <stdlib.h>

static void require(bool holds, const char *what) {
    if (holds) return;
    fprintf(stderr, "failed: %s (last error: %s)\n", what, domino_last_error());
    abort();
}

static bool ok(domino_status status) {
    require(status != DOMINO_ERROR_INTERNAL, "no internal error");
    require(status == DOMINO_OK || *domino_last_error(), "a failure has a message");
    return status == DOMINO_OK;
}
