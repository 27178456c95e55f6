#include <gridway.h>
#include <stdio.h>

int main(void) {
    gw_map map = {0};
    gw_searcher searcher = {0};
    gw_request request = {.from = {0, 0}, .to = {8, 0}, .form = GW_FORM_CORNERS};
    gw_answer answer = {0};
    gw_point corners[16];

    bool failed = gw_map_new(9, 5, NULL, 0, GW_DIAGONALS_CLEAR, &map) ||
                  gw_map_fill(map, (gw_point){4, 0}, (gw_point){4, 3}, GW_TERRAIN_WALL) ||
                  gw_searcher_new(&searcher) ||
                  gw_search(searcher, map, &request, &answer, corners, 16);
    if (failed) {
        fprintf(stderr, "%s\n", gw_last_error());
    } else if (answer.status == GW_STATUS_FOUND) {
        printf("cost %.2f, from %d,%d to %d,%d\n", answer.cost, corners[0].x, corners[0].y,
               corners[answer.count - 1].x, corners[answer.count - 1].y);
    }

    gw_searcher_free(searcher);
    gw_map_free(map);
    return failed;
}
