// Every mistake that a C caller can make and the library can see gives an error, and does no harm.
#include "expect.h"

#include <math.h>

static const gw_point west = {0, 0};
static const gw_point east = {7, 0};
static const gw_deal deal = {.width = 4, .height = 2};

// One good object of each kind.
static gw_map map;
static gw_searcher searcher;
static gw_flow_field field;
static gw_board board;
static gw_solver solver;
static gw_game game;
static gw_best_times times;

static void make_all(void) {
    WORKS(gw_map_new(8, 4, NULL, 0, GW_DIAGONALS_DEFAULT, &map));
    WORKS(gw_searcher_new(&searcher));
    WORKS(gw_flow_field_new(map, 0, &east, 1, &field));
    WORKS(gw_board_deal(&deal, (gw_board){0}, &board));
    WORKS(gw_solver_new(board, NULL, 0, &solver));
    WORKS(gw_game_deal(&deal, &game));
    WORKS(gw_best_times_load(NULL, &times));
}

static void free_all(void) {
    WORKS(gw_map_free(map));
    WORKS(gw_searcher_free(searcher));
    WORKS(gw_flow_field_free(field));
    WORKS(gw_board_free(board));
    WORKS(gw_solver_free(solver));
    WORKS(gw_game_free(game));
    WORKS(gw_best_times_free(times));
}

// Passes `id` as a handle of every kind, but the one that it is a good handle of.
static void refuse_handle(uint64_t id, const char *words) {
    const gw_request request = {.from = west, .to = east};
    gw_result result;
    gw_event event;
    gw_verdict verdict = 0;
    int32_t cell = 0;
    bool yes = false;
    if (id != map.id) {
        REFUSED(HANDLE, words, gw_map_set((gw_map){id}, west, 1));
        REFUSED(HANDLE, words, gw_map_reachable((gw_map){id}, 0, west, east, &yes));
        REFUSED(HANDLE, words, gw_search(searcher, (gw_map){id}, &request, &result, NULL, 0));
        EXPECT(gw_map_free((gw_map){id}) == (id == 0 ? GW_OK : GW_ERROR_HANDLE));
    }
    if (id != searcher.id) {
        REFUSED(HANDLE, words, gw_search((gw_searcher){id}, map, &request, &result, NULL, 0));
    }
    if (id != field.id) {
        REFUSED(HANDLE, words, gw_flow_field_advance((gw_flow_field){id}, 1, &yes));
    }
    if (id != board.id) {
        REFUSED(HANDLE, words, gw_board_cell((gw_board){id}, west, &cell));
    }
    if (id != solver.id) {
        REFUSED(HANDLE, words, gw_solver_run((gw_solver){id}, 1, &verdict));
    }
    if (id != game.id) {
        REFUSED(HANDLE, words, gw_game_select((gw_game){id}, west, &event));
        REFUSED(HANDLE, words, gw_best_times_record(times, (gw_game){id}, &yes));
    }
    if (id != times.id) {
        REFUSED(HANDLE, words, gw_best_times_record((gw_best_times){id}, game, &yes));
    }
}

static void bad_handles(void) {
    const uint64_t ids[] = {map.id, searcher.id, field.id, board.id, solver.id, game.id, times.id};
    gw_board view;
    int32_t cell = 0;
    refuse_handle(0, "is zero");
    refuse_handle(1, "is not the handle");
    refuse_handle(UINT64_MAX, "is not the handle");
    for (int kind = 0; kind < 7; kind++) {
        refuse_handle(ids[kind], ", not of a ");
    }

    WORKS(gw_game_board(game, &view));
    WORKS(gw_board_free(view));
    WORKS(gw_board_cell(view, west, &cell));
    free_all();
    REFUSED(HANDLE, "this map has been freed", gw_map_free(map));
    REFUSED(HANDLE, "this game has been freed", gw_game_free(game));
    // The new objects take the places of the old ones.
    make_all();
    REFUSED(HANDLE, "this game has been freed", gw_board_cell(view, west, &cell));
    for (int kind = 0; kind < 7; kind++) {
        refuse_handle(ids[kind], "");
    }
}

static void a_field_outlives_its_map(void) {
    gw_map clone;
    gw_flow_field orphan;
    gw_flow flow;
    WORKS(gw_map_clone(map, &clone));
    WORKS(gw_flow_field_new(clone, 0, &east, 1, &orphan));
    WORKS(gw_map_free(clone));
    REFUSED(HANDLE, "this map has been freed", gw_flow_field_read(orphan, &west, 1, &flow, 1));
    WORKS(gw_flow_field_free(orphan));
}

static void null_pointers(void) {
    const size_t live = gw_live_handles();
    const gw_request request = {.from = west, .to = east};
    gw_result result;
    gw_map other;
    gw_game_facts facts;
    uint32_t id = 0;
    REFUSED(ARGUMENT, "`map` is null", gw_map_new(8, 4, NULL, 0, 0, NULL));
    REFUSED(ARGUMENT, "`terrain` is null", gw_map_new(8, 4, NULL, 32, 0, &other));
    REFUSED(ARGUMENT, "`path` is null", gw_map_open(NULL, NULL, 0, &other, NULL));
    REFUSED(ARGUMENT, "`files` is empty", gw_map_read(NULL, 0, NULL, 0, &other, NULL));
    REFUSED(ARGUMENT, "`name` is null", gw_map_read(&(gw_file){0}, 1, NULL, 0, &other, NULL));
    REFUSED(ARGUMENT, "`edits` is null", gw_map_set_many(map, NULL, 1));
    REFUSED(ARGUMENT, "`mover` is null", gw_map_add_mover(map, NULL, &id));
    REFUSED(ARGUMENT, "`id` is null", gw_map_add_mover(map, &(gw_mover){0}, NULL));
    REFUSED(ARGUMENT, "no mover 1", gw_map_region_count(map, 1, &id));
    REFUSED(ARGUMENT, "`request` is null", gw_search(searcher, map, NULL, &result, NULL, 0));
    REFUSED(ARGUMENT, "`result` is null", gw_search(searcher, map, &request, NULL, NULL, 0));
    REFUSED(ARGUMENT, "`points` is null", gw_search(searcher, map, &request, &result, NULL, 9));
    REFUSED(ARGUMENT, "`deal` is null", gw_game_deal(NULL, &(gw_game){0}));
    REFUSED(ARGUMENT, "`saved` is null", gw_game_load(NULL, &(gw_game){0}));
    REFUSED(ARGUMENT, "`event` is null", gw_game_act(game, GW_ACTION_HINT, NULL));
    WORKS(gw_game_describe(game, &facts));
    EXPECT(facts.hints == 0 && gw_live_handles() == live);
}

static void short_buffers(void) {
    const gw_request request = {.from = west, .to = east};
    gw_result result;
    gw_point cells[8] = {{-5, -5}};
    char text[8] = "unset";
    size_t count = 0;
    REFUSED(SHORT_BUFFER, "needs 8", gw_search(searcher, map, &request, &result, cells, 7));
    EXPECT(result.status == GW_STATUS_FOUND && result.count == 8 && cells[0].x == -5);
    REFUSED(SHORT_BUFFER, "needs 8", gw_searcher_points(searcher, cells, 0, &count));
    WORKS(gw_searcher_points(searcher, cells, count, NULL));
    EXPECT(cells[0].x == 0 && cells[7].x == 7);

    WORKS(gw_game_id(game, NULL, 0, &count));
    EXPECT(count == sizeof "4x2-0");
    REFUSED(SHORT_BUFFER, "needs 6", gw_game_id(game, text, count - 1, NULL));
    EXPECT(strcmp(text, "unset") == 0);
    WORKS(gw_game_id(game, text, count, NULL));
    EXPECT(strcmp(text, "4x2-0") == 0);

    REFUSED(SHORT_BUFFER, "needs 2", gw_flow_field_read(field, cells, 2, &(gw_flow){{0, 0}, 0}, 1));
    REFUSED(ARGUMENT, "cannot have", gw_searcher_points(searcher, cells, (size_t)-1, NULL));
    REFUSED(ARGUMENT, "32 cells, but 8", gw_map_new(8, 4, (uint8_t *)text, 8, 0, &(gw_map){0}));
}

static void positions_off_the_map(void) {
    const gw_point outside[] = {{8, 0}, {0, 4}, {-1, 0}, {INT32_MIN, INT32_MAX}};
    for (int index = 0; index < 4; index++) {
        const gw_point off = outside[index];
        const gw_edit edits[] = {{west, 0}, {off, 0}};
        const gw_request requests[] = {
            {.from = off},
            {.to = off},
            {.to = off, .query = GW_QUERY_LINK},
            {.goals = &off, .goal_count = 1},
            {.avoid = &off, .avoid_count = 1},
        };
        gw_result result;
        gw_flow flow;
        uint8_t terrain = 0;
        bool yes = false;
        for (int each = 0; each < 5; each++) {
            REFUSED(OFF_MAP, "8x4", gw_search(searcher, map, &requests[each], &result, NULL, 0));
        }
        REFUSED(OFF_MAP, "8x4", gw_map_get(map, off, &terrain));
        REFUSED(OFF_MAP, "8x4", gw_map_fill(map, west, off, 0));
        REFUSED(OFF_MAP, "8x4", gw_map_set_many(map, edits, 2));
        REFUSED(OFF_MAP, "8x4", gw_map_reachable(map, 0, west, off, &yes));
        REFUSED(OFF_MAP, "8x4", gw_map_line_of_sight(map, 0, off, west, &yes));
        REFUSED(OFF_MAP, "8x4", gw_flow_field_read(field, &off, 1, &flow, 1));
        WORKS(gw_map_get(map, west, &terrain));
        EXPECT(terrain == 1);
    }
}

static void refuse_request(const char *words, gw_request request) {
    gw_result result;
    REFUSED(ARGUMENT, words, gw_search(searcher, map, &request, &result, NULL, 0));
}

static void values_out_of_range(void) {
    gw_map other;
    gw_game second;
    gw_event event;
    gw_result result;
    refuse_request("`query` is from 0 to 2, not 3", (gw_request){.query = 3});
    refuse_request("`form` is from 0 to 2", (gw_request){.form = UINT32_MAX});
    refuse_request("`form` is from 0 to 2", (gw_request){.form = 3, .query = GW_QUERY_LINK});
    refuse_request("flags 0x100", (gw_request){.flags = 256});
    refuse_request("flags 0x2", (gw_request){.flags = GW_OUTSIDE});
    refuse_request("budget does not apply", (gw_request){.budget = 5});
    refuse_request("a link takes no", (gw_request){.query = GW_QUERY_LINK, .within = 1});
    refuse_request("no goals", (gw_request){.goals = &east});
    refuse_request("`goals` is null", (gw_request){.goal_count = 1});
    refuse_request("no mover 7", (gw_request){.mover = 7});
    refuse_request("NaN", (gw_request){.bend_cost = NAN});
    refuse_request("a budget is", (gw_request){.query = GW_QUERY_RANGE, .budget = -1});
    REFUSED(ARGUMENT, "no search", gw_search_resume(searcher, map, 1, &result, NULL, 0));
    REFUSED(ARGUMENT, "no range", gw_range_path(searcher, map, east, &result, NULL, 0));
    REFUSED(ARGUMENT, "`diagonals`", gw_map_new(8, 4, NULL, 0, 5, &other));
    REFUSED(ARGUMENT, "16384", gw_map_new(UINT32_MAX, 4, NULL, 0, 0, &other));
    REFUSED(ARGUMENT, "`kind`", gw_map_generate(4, 8, 8, 0, 0, &other, NULL));
    REFUSED(ARGUMENT, "`gravity`", gw_game_new(board, &(gw_rules){.gravity = 7}, &second));
    REFUSED(ARGUMENT, "`difficulty`", gw_game_deal(&(gw_deal){.difficulty = 3}, &second));
    REFUSED(ARGUMENT, "`action`", gw_game_act(game, 9, &event));
    REFUSED(ARGUMENT, "seconds", gw_game_tick(game, -1));
    REFUSED(ARGUMENT, "no face", gw_board_name(board, GW_WALL, NULL, 0, NULL));
    REFUSED(ARGUMENT, "not UTF-8", gw_game_load("\xff", &second));
    REFUSED(FILE, "damaged", gw_game_load("hello", &second));
    REFUSED(FILE, "absent.txt: cannot read", gw_map_open("absent.txt", NULL, 0, &other, NULL));
    REFUSED(FILE, "not a plain file", gw_map_open(".", NULL, 0, &other, NULL));
}

int main(void) {
    EXPECT(gw_abi_version() == GW_ABI_VERSION && strcmp(gw_last_error(), "") == 0);
    make_all();
    bad_handles();
    a_field_outlives_its_map();
    null_pointers();
    short_buffers();
    positions_off_the_map();
    values_out_of_range();
    EXPECT(gw_live_handles() == 7);
    free_all();
    EXPECT(gw_live_handles() == 0);
    return EXIT_SUCCESS;
}
