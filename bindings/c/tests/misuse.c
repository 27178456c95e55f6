// Every mistake that a C caller can make and the library can see gives an error, and does no harm.
#include "expect.h"

#include <math.h>

static const gw_point west = {0, 0};
static const gw_point east = {7, 0};
static const gw_deal deal = {.width = 4, .height = 2};
static const gw_board no_layout = {0};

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
    WORKS(gw_flow_field_new(map, &east, 1, NULL, &field));
    WORKS(gw_board_deal(&deal, no_layout, &board));
    WORKS(gw_solver_new(board, NULL, 0, &solver));
    WORKS(gw_game_deal(&deal, no_layout, &game));
    WORKS(gw_best_times_new(&times));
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
    gw_answer answer;
    gw_game_event event;
    gw_verdict verdict = 0;
    int32_t cell = 0;
    bool yes = false;
    if (id != map.id) {
        REFUSED(HANDLE, words, gw_map_set((gw_map){id}, west, 1));
        REFUSED(HANDLE, words, gw_map_reachable((gw_map){id}, 0, west, east, &yes));
        REFUSED(HANDLE, words, gw_search(searcher, (gw_map){id}, &request, &answer, NULL, 0));
        EXPECT(gw_map_free((gw_map){id}) == (id == 0 ? GW_OK : GW_ERROR_HANDLE));
    }
    if (id != searcher.id) {
        REFUSED(HANDLE, words, gw_search((gw_searcher){id}, map, &request, &answer, NULL, 0));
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
    WORKS(gw_flow_field_new(clone, &east, 1, NULL, &orphan));
    WORKS(gw_map_free(clone));
    REFUSED(HANDLE, "this map has been freed", gw_flow_field_read(orphan, &west, 1, &flow));
    WORKS(gw_flow_field_free(orphan));
}

static void null_pointers(void) {
    const size_t live = gw_live_handles();
    const gw_request request = {.from = west, .to = east};
    gw_answer answer;
    gw_map other;
    gw_game_facts facts;
    uint32_t id = 0;
    REFUSED(ARGUMENT, "`map` is null", gw_map_new(8, 4, NULL, 0, 0, NULL));
    REFUSED(ARGUMENT, "`terrain` is null", gw_map_new(8, 4, NULL, 32, 0, &other));
    REFUSED(ARGUMENT, "`path` is null", gw_map_open(NULL, NULL, 0, &other));
    REFUSED(ARGUMENT, "`files` is empty", gw_map_read(NULL, 0, NULL, 0, &other));
    REFUSED(ARGUMENT, "`name` is null", gw_map_read(&(gw_file){0}, 1, NULL, 0, &other));
    REFUSED(ARGUMENT, "`edits` is null", gw_map_set_many(map, NULL, 1));
    REFUSED(ARGUMENT, "`mover` is null", gw_map_add_mover(map, NULL, &id));
    REFUSED(ARGUMENT, "`id` is null", gw_map_add_mover(map, &(gw_mover){0}, NULL));
    REFUSED(ARGUMENT, "no mover 1", gw_map_region_count(map, 1, &id));
    REFUSED(ARGUMENT, "`request` is null", gw_search(searcher, map, NULL, &answer, NULL, 0));
    REFUSED(ARGUMENT, "`answer` is null", gw_search(searcher, map, &request, NULL, NULL, 0));
    REFUSED(ARGUMENT, "`points` is null", gw_search(searcher, map, &request, &answer, NULL, 9));
    REFUSED(ARGUMENT, "`deal` is null", gw_game_deal(NULL, no_layout, &(gw_game){0}));
    REFUSED(ARGUMENT, "`saved` is null", gw_game_load(NULL, &(gw_game){0}));
    REFUSED(ARGUMENT, "`event` is null", gw_game_act(game, GW_ACTION_HINT, NULL));
    WORKS(gw_game_describe(game, &facts));
    EXPECT(facts.hints == 0 && gw_live_handles() == live);
}

static void short_buffers(void) {
    const gw_request request = {.from = west, .to = east};
    gw_answer answer;
    gw_point cells[8] = {{-5, -5}};
    char text[8] = "unset";
    size_t count = 0;
    REFUSED(SHORT_BUFFER, "needs 8", gw_search(searcher, map, &request, &answer, cells, 7));
    EXPECT(answer.status == GW_STATUS_FOUND && answer.count == 8 && cells[0].x == -5);
    REFUSED(SHORT_BUFFER, "needs 8", gw_answer_points(&answer, GW_FORM_CELLS, cells, 0, &count));
    WORKS(gw_answer_points(&answer, GW_FORM_CELLS, cells, count, NULL));
    EXPECT(cells[0].x == 0 && cells[7].x == 7);

    WORKS(gw_game_id(game, NULL, 0, &count));
    EXPECT(count == sizeof "4x2-0");
    REFUSED(SHORT_BUFFER, "needs 6", gw_game_id(game, text, count - 1, NULL));
    EXPECT(strcmp(text, "unset") == 0);
    WORKS(gw_game_id(game, text, count, NULL));
    EXPECT(strcmp(text, "4x2-0") == 0);

    REFUSED(ARGUMENT, "cannot have",
            gw_answer_points(&answer, GW_FORM_CELLS, cells, (size_t)-1, NULL));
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
            {.to_any = &off, .to_any_count = 1},
            {.avoid = &off, .avoid_count = 1},
        };
        const gw_request batch[] = {{.to = east}, {.to = off}};
        gw_answer answer;
        gw_flow flow;
        int64_t region = 0;
        uint8_t terrain = 0;
        bool yes = false;
        for (int each = 0; each < 5; each++) {
            REFUSED(OFF_MAP, "8x4", gw_search(searcher, map, &requests[each], &answer, NULL, 0));
        }
        REFUSED(OFF_MAP, "8x4", gw_map_get(map, off, &terrain));
        REFUSED(OFF_MAP, "8x4", gw_map_fill(map, west, off, 0));
        REFUSED(OFF_MAP, "8x4", gw_map_set_many(map, edits, 2));
        REFUSED(OFF_MAP, "8x4", gw_flow_field_new(map, &off, 1, NULL, &(gw_flow_field){0}));
        REFUSED(OFF_MAP, "request 1: ", gw_search_all(searcher, map, batch, 2, (gw_answer[2]){0}));
        // To a look-up, it is a wall.
        EXPECT(gw_map_reachable(map, 0, west, off, &yes) == GW_OK && !yes);
        EXPECT(gw_map_reachable_many(map, 0, west, &off, 1, &yes) == GW_OK && !yes);
        EXPECT(gw_map_can_stand(map, 0, off, &yes) == GW_OK && !yes);
        EXPECT(gw_map_line_of_sight(map, 0, off, west, &yes) == GW_OK && !yes);
        EXPECT(gw_map_region(map, 0, off, &region) == GW_OK && region == GW_NO_REGION);
        EXPECT(gw_flow_field_read(field, &off, 1, &flow) == GW_OK && isinf(flow.cost));
        WORKS(gw_map_get(map, west, &terrain));
        EXPECT(terrain == 1);
    }
}

static void refuse_request(const char *words, gw_request request) {
    gw_answer answer;
    REFUSED(ARGUMENT, words, gw_search(searcher, map, &request, &answer, NULL, 0));
}

static void values_out_of_range(void) {
    gw_map other;
    gw_game second;
    gw_game_event event;
    gw_answer answer;
    refuse_request("`query` is from 0 to 2, not 3", (gw_request){.query = 3});
    refuse_request("`form` is from 0 to 2", (gw_request){.form = UINT32_MAX});
    refuse_request("`form` is from 0 to 2", (gw_request){.form = 3, .query = GW_QUERY_LINK});
    refuse_request("flags 0x100", (gw_request){.flags = 256});
    refuse_request("flags 0x4", (gw_request){.flags = GW_OUTSIDE});
    refuse_request("budget does not apply", (gw_request){.budget = 5});
    refuse_request("a link takes no", (gw_request){.query = GW_QUERY_LINK, .within = 1});
    refuse_request("no goals", (gw_request){.to_any = &east});
    refuse_request("`to_any` is null", (gw_request){.to_any_count = 1});
    refuse_request("no mover 7", (gw_request){.mover = 7});
    refuse_request("NaN", (gw_request){.bend_cost = NAN});
    refuse_request("a budget is", (gw_request){.query = GW_QUERY_RANGE, .budget = -1});
    REFUSED(ARGUMENT, "no search", gw_searcher_resume(searcher, map, 1, &answer, NULL, 0));
    REFUSED(ARGUMENT, "a link does not apply",
            gw_search_all(searcher, map, &(gw_request){.query = GW_QUERY_LINK}, 1, &answer));
    REFUSED(ARGUMENT, "`diagonals`", gw_map_new(8, 4, NULL, 0, 5, &other));
    REFUSED(ARGUMENT, "16384", gw_map_new(UINT32_MAX, 4, NULL, 0, 0, &other));
    REFUSED(ARGUMENT, "`kind`", gw_map_generate(4, 8, 8, 0, 0, &other));
    REFUSED(ARGUMENT, "`gravity`", gw_game_new(board, &(gw_rules){.gravity = 7}, &second));
    REFUSED(ARGUMENT, "`difficulty`",
            gw_game_deal(&(gw_deal){.difficulty = 3}, no_layout, &second));
    REFUSED(ARGUMENT, "`action`", gw_game_act(game, 9, &event));
    REFUSED(ARGUMENT, "seconds", gw_game_tick(game, -1));
    REFUSED(ARGUMENT, "no face", gw_board_name(board, GW_CELL_WALL, NULL, 0, NULL));
    REFUSED(ARGUMENT, "not UTF-8", gw_game_load("\xff", &second));
    REFUSED(FILE, "damaged", gw_game_load("hello", &second));
    REFUSED(NEWER, "upgrade", gw_game_load("gridway-shisen game 99", &second));
    REFUSED(FILE, "absent.txt: cannot read", gw_map_open("absent.txt", NULL, 0, &other));
    REFUSED(FILE, "not a plain file", gw_map_open(".", NULL, 0, &other));
}

// A struct from a later header, or one that did not start from zero.
static void reserved_words(void) {
    const gw_flow_options flow = {.reserved = {[5] = 1}};
    const gw_deal dealt = {.width = 4, .height = 2, .rules = {.reserved = {[1] = 1}}};
    gw_map other;
    gw_board second;
    refuse_request("`reserved`", (gw_request){.reserved = {[4] = 1}});
    refuse_request("`reserved`", (gw_request){.query = GW_QUERY_LINK, .reserved = {1}});
    REFUSED(ARGUMENT, "`reserved`",
            gw_map_add_mover(map, &(gw_mover){.reserved = {1}}, &(uint32_t){0}));
    REFUSED(ARGUMENT, "`reserved`",
            gw_map_open("a", &(gw_read_options){.reserved = {1}}, 0, &other));
    REFUSED(ARGUMENT, "`reserved`",
            gw_map_prepare(map, &(gw_index_budget){.reserved = {1}}, &other));
    REFUSED(ARGUMENT, "`reserved`", gw_flow_field_new(map, &east, 1, &flow, &(gw_flow_field){0}));
    REFUSED(ARGUMENT, "`reserved`", gw_board_deal(&dealt, no_layout, &second));
    REFUSED(ARGUMENT, "`reserved`", gw_board_deal(&(gw_deal){.reserved = {1}}, no_layout, &second));
}

static bool is_stale(const gw_answer *answer) {
    return gw_answer_points(answer, GW_FORM_CELLS, NULL, 0, NULL) == GW_ERROR_STALE;
}

// An answer gives its own lists or an error, and never those of another.
static void stale_answers(void) {
    const gw_request asked[] = {
        {.to = east}, {.query = GW_QUERY_RANGE, .budget = 3}, {.query = GW_QUERY_LINK, .to = east}};
    gw_answer old;
    gw_answer now;
    for (int first = 0; first < 3; first++) {
        for (int call = 0; call < 6; call++) {
            WORKS(gw_search(searcher, map, &asked[first], &old, NULL, 0));
            REFUSED(OFF_MAP, "",
                    gw_search(searcher, map, &(gw_request){.to = {9, 9}}, &now, NULL, 0));
            EXPECT(!is_stale(&old));
            WORKS(call < 3    ? gw_search(searcher, map, &asked[call], &now, NULL, 0)
                  : call == 3 ? gw_search_all(searcher, map, asked, 1, &now)
                  : call == 4 ? gw_searcher_begin(searcher, map, asked)
                              : gw_searcher_cost(searcher, map, west, east, &(double){0}));
            EXPECT(is_stale(&old));
        }
    }

    gw_answer range;
    WORKS(gw_search(searcher, map, &asked[1], &range, NULL, 0));
    WORKS(gw_map_set(map, (gw_point){1, 0}, 9));
    WORKS(gw_answer_path_to(&range, (gw_point){3, 0}, &old));
    WORKS(gw_answer_path_to(&range, (gw_point){2, 0}, &now));
    EXPECT(now.cost == 2 && now.count == 3 && !is_stale(&now) && !is_stale(&range) &&
           is_stale(&old));
    REFUSED(ARGUMENT, "not a range", gw_answer_path_to(&now, west, &old));
    REFUSED(HANDLE, "is zero", gw_answer_costs(&(gw_answer){0}, NULL, 0, NULL));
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
    reserved_words();
    stale_answers();
    EXPECT(gw_live_handles() == 7);
    free_all();
    EXPECT(gw_live_handles() == 0);
    return EXIT_SUCCESS;
}
