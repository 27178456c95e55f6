// Each limit, just under and just over, and negative numbers that were cast.
#include "expect.h"

static const gw_board no_layout = {0};
static const size_t minus_one = (size_t)-1;

static void sides(void) {
    gw_map map;
    WORKS(gw_map_new(GW_MAX_SIDE, 1, NULL, 0, 0, &map));
    WORKS(gw_map_free(map));
    WORKS(gw_map_generate(GW_MAP_KIND_NOISE, 5, GW_MAX_SIDE, 0, 0, &map));
    WORKS(gw_map_free(map));
    const uint32_t bad[] = {0, GW_MAX_SIDE + 1, (uint32_t)-1};
    for (int each = 0; each < 3; each++) {
        REFUSED(ARGUMENT, "16384", gw_map_new(bad[each], GW_MAX_SIDE, NULL, 0, 0, &map));
        REFUSED(ARGUMENT, "16384", gw_map_generate(0, GW_MAX_SIDE, bad[each], 0, 0, &map));
    }
}

static gw_error add(gw_map map, uint32_t size, double cost) {
    const gw_terrain_cost costs = {2, cost};
    const gw_mover mover = {.size = size, .costs = &costs, .cost_count = 1};
    return gw_map_add_mover(map, &mover, &(uint32_t){0});
}

static void movers(gw_map map) {
    REFUSED(ARGUMENT, "64", add(map, 65, 1));
    REFUSED(ARGUMENT, "64", add(map, (uint32_t)-1, 1));
    REFUSED(ARGUMENT, "0.01", add(map, 1, 0.009));
    REFUSED(ARGUMENT, "0.01", add(map, 1, 1000.5));
    for (int added = 1; added < 64; added++) {
        WORKS(add(map, added + 1, added % 2 ? 0.01 : 1000));
    }
    REFUSED(ARGUMENT, "64", add(map, 1, 1));
}

static void requests(gw_map map, gw_searcher searcher) {
    gw_request request = {
        .to = {7, 3}, .bend_cost = 10000, .within = UINT32_MAX, .max_bends = UINT32_MAX};
    gw_answer answer;
    WORKS(gw_searcher_begin(searcher, map, &request));
    WORKS(gw_searcher_resume(searcher, map, UINT64_MAX, &answer, NULL, 0));
    EXPECT(answer.status == GW_STATUS_FOUND && answer.count == 1);
    request.bend_cost = 10000.5;
    REFUSED(ARGUMENT, "10000", gw_search(searcher, map, &request, &answer, NULL, 0));
    WORKS(gw_search_all(searcher, map, NULL, 0, NULL));
}

static void counts(gw_map map, gw_searcher searcher) {
    const gw_point at = {0, 0};
    const gw_request request = {.avoid = &at, .avoid_count = minus_one};
    gw_answer answer;
    gw_map other;
    gw_flow_field field;
    bool yes = false;
    REFUSED(ARGUMENT, "cannot have", gw_search(searcher, map, &request, &answer, NULL, 0));
    REFUSED(ARGUMENT, "cannot have", gw_search_all(searcher, map, &request, minus_one, &answer));
    REFUSED(ARGUMENT, "cannot have", gw_map_set_many(map, &(gw_edit){at, 0}, minus_one));
    REFUSED(ARGUMENT, "cannot have", gw_map_reachable_many(map, 0, at, &at, minus_one, &yes));
    REFUSED(ARGUMENT, "cannot have", gw_map_load_index(map, &(uint8_t){0}, minus_one, &other));
    REFUSED(ARGUMENT, "cannot have", gw_map_read(&(gw_file){0}, minus_one, NULL, 0, &other));
    REFUSED(ARGUMENT, "cannot have", gw_flow_field_new(map, &at, minus_one, NULL, &field));
    WORKS(
        gw_map_prepare(map, &(gw_index_budget){.steps = UINT64_MAX, .bytes = UINT64_MAX}, &other));
    WORKS(gw_map_free(other));
}

static void boards(void) {
    gw_board board;
    gw_solver solver;
    gw_game game;
    gw_verdict verdict = 0;
    REFUSED(ARGUMENT, "100",
            gw_board_deal(&(gw_deal){.width = 101, .height = 2}, no_layout, &board));
    REFUSED(ARGUMENT, "100",
            gw_game_deal(&(gw_deal){.width = 2, .height = (uint32_t)-2}, no_layout, &game));
    REFUSED(
        ARGUMENT, "faces",
        gw_board_deal(&(gw_deal){.width = 2, .height = 2, .faces = UINT32_MAX}, no_layout, &board));
    WORKS(gw_board_deal(&(gw_deal){.width = 100, .height = 1}, no_layout, &board));
    WORKS(gw_board_free(board));

    const gw_deal deal = {
        .width = 4, .height = 4, .rules = {.gravity = GW_GRAVITY_DOWN, .max_bends = UINT32_MAX}};
    const size_t memories[] = {1, minus_one};
    WORKS(gw_board_deal(&deal, no_layout, &board));
    for (int each = 0; each < 2; each++) {
        WORKS(gw_solver_new(board, &deal.rules, memories[each], &solver));
        WORKS(gw_solver_run(solver, UINT64_MAX, &verdict));
        EXPECT(verdict == GW_VERDICT_SOLVED);
        WORKS(gw_solver_free(solver));
    }
    WORKS(gw_game_new(board, &deal.rules, &game));
    WORKS(gw_game_tick(game, 1e19));
    WORKS(gw_game_tick(game, 1e19));
    REFUSED(ARGUMENT, "seconds", gw_game_tick(game, 1e20));
    WORKS(gw_game_think(game, UINT64_MAX, &(bool){false}));
    WORKS(gw_game_free(game));
    WORKS(gw_board_free(board));
}

int main(void) {
    gw_map map;
    gw_searcher searcher;
    WORKS(gw_map_new(8, 4, NULL, 0, 0, &map));
    WORKS(gw_searcher_new(&searcher));
    sides();
    requests(map, searcher);
    counts(map, searcher);
    movers(map);
    boards();
    EXPECT(gw_live_handles() == 2);
    return EXIT_SUCCESS;
}
