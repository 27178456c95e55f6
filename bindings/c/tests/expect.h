// The checks of the C and C++ tests. The first that fails ends the program.
#ifndef EXPECT_H
#define EXPECT_H

#include <gridway.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline void expect_at(bool holds, const char *what, int line) {
    if (!holds) {
        fprintf(stderr, "line %d: expected %s\nlast error: %s\n", line, what, gw_last_error());
        exit(EXIT_FAILURE);
    }
}

#define EXPECT(...) expect_at(__VA_ARGS__, #__VA_ARGS__, __LINE__)
#define WORKS(...) EXPECT((__VA_ARGS__) == GW_OK)
// The call must give this error, with these words in its message.
#define REFUSED(error, words, ...)                                                                 \
    EXPECT((__VA_ARGS__) == GW_ERROR_##error && strstr(gw_last_error(), words) != NULL)

#endif
