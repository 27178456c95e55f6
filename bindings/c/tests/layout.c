// What programs built with the first release rely on, on a 64-bit processor. A later release may
// add lines here, and must change none.
#include "expect.h"

// New fields go after `last`, in place of `reserved`.
#define STRUCT(name, size, last, offset)                                                           \
    EXPECT(sizeof(name) == (size) && offsetof(name, last) == (offset))

int main(void) {
    STRUCT(gw_point, 8, y, 4);
    STRUCT(gw_edit, 12, terrain, 8);
    STRUCT(gw_terrain_cost, 16, cost, 8);
    STRUCT(gw_mover, 64, cost_count, 16);
    STRUCT(gw_file, 24, count, 16);
    STRUCT(gw_read_options, 128, costs, 64);
    STRUCT(gw_choice, 48, about, 16);
    STRUCT(gw_index_budget, 64, context, 24);
    STRUCT(gw_map_facts, 128, index_bytes, 48);
    STRUCT(gw_request, 128, avoid_count, 80);
    STRUCT(gw_answer, 96, serial, 48);
    STRUCT(gw_flow_options, 64, flags, 8);
    STRUCT(gw_flow, 16, cost, 8);
    STRUCT(gw_rules, 32, flags, 8);
    STRUCT(gw_deal, 96, faces, 52);
    STRUCT(gw_board_facts, 32, tiles_left, 8);
    STRUCT(gw_move, 16, second, 8);
    STRUCT(gw_slide, 16, to, 8);
    STRUCT(gw_game_event, 64, wins, 36);
    STRUCT(gw_game_facts, 152, ranked, 87);
    STRUCT(gw_best_time, 128, seconds, 96);

    // New values go after the last of each enum.
    EXPECT(GW_ERROR_INTERNAL == 11 && GW_DIAGONALS_ALWAYS == 4 && GW_MAP_KIND_NOISE == 3);
    EXPECT(GW_CHOICE_KIND_UNREAD == 4 && GW_INDEX_KIND_EMPTY == 3 && GW_QUERY_LINK == 2);
    EXPECT(GW_FORM_WAYPOINTS == 2 && GW_STATUS_PENDING == 5 && GW_GRAVITY_MIDDLE_COLUMN == 6);
    EXPECT(GW_DIFFICULTY_HARD == 2 && GW_VERDICT_UNSOLVABLE == 2 && GW_OUTLOOK_UNDECIDED == 5);
    EXPECT(GW_OUTCOME_REARRANGED == 7 && GW_REFUSAL_PAUSED == 6 && GW_ACTION_RESTART == 8);
    EXPECT(GW_CLOSEST == 1 && GW_SMOOTH == 2 && GW_OUTSIDE == 4 && GW_NO_OUTSIDE == 8);
    EXPECT(GW_HAS_WITHIN == 16 && GW_HAS_MAX_BENDS == 32 && GW_ABI_VERSION == 1);
    return EXIT_SUCCESS;
}
