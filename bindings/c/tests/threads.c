// Edits and frees while other threads search. No answer may be of a half-made edit.
#include "expect.h"

#include <pthread.h>

enum { SEARCHERS = 3, ROUNDS = 40, EDITS = 200 };

// Each edit shuts one door and opens the other, so there is always a way, of one of two costs.
static const gw_edit swaps[2][2] = {
    {{{16, 9}, 0}, {{16, 0}, 1}},
    {{{16, 0}, 0}, {{16, 9}, 1}},
};

static gw_map map;
static gw_searcher shared;

static void *search_until_freed(void *searches) {
    const gw_request request = {.from = {0, 0}, .to = {31, 0}};
    gw_searcher own;
    gw_answer answer;
    gw_point cells[64];
    WORKS(gw_searcher_new(&own));
    for (int turn = 0;
         gw_search(turn % 2 ? own : shared, map, &request, &answer, cells, 64) == GW_OK; turn++) {
        EXPECT(answer.status == GW_STATUS_FOUND && (answer.cost == 31 || answer.cost == 49));
        EXPECT(answer.count == (size_t)answer.cost + 1 && cells[answer.count - 1].x == 31);
        ++*(long *)searches;
    }
    EXPECT(strcmp(gw_last_error(), "this map has been freed") == 0);
    WORKS(gw_searcher_free(own));
    return NULL;
}

int main(void) {
    long searches[SEARCHERS] = {0};
    WORKS(gw_searcher_new(&shared));
    for (int round = 0; round < ROUNDS || searches[0] < 1000; round++) {
        pthread_t threads[SEARCHERS];
        WORKS(gw_map_new(32, 32, NULL, 0, GW_DIAGONALS_NEVER, &map));
        WORKS(gw_map_fill(map, (gw_point){16, 1}, (gw_point){16, 31}, 0));
        for (int each = 0; each < SEARCHERS; each++) {
            EXPECT(pthread_create(&threads[each], NULL, search_until_freed, &searches[each]) == 0);
        }
        for (int edit = 0; edit < EDITS; edit++) {
            WORKS(gw_map_set_many(map, swaps[edit % 2], 2));
        }
        WORKS(gw_map_free(map));
        for (int each = 0; each < SEARCHERS; each++) {
            EXPECT(pthread_join(threads[each], NULL) == 0);
        }
    }
    WORKS(gw_searcher_free(shared));
    // The other threads' failures left this one's message alone.
    EXPECT(gw_live_handles() == 0 && strcmp(gw_last_error(), "") == 0);
    return EXIT_SUCCESS;
}
