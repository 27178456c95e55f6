// Deals a game of Shisen-Sho, and wins it by following the hints.
#include <gridway.h>
#include <stdio.h>
#include <stdlib.h>

static void check(gw_error error) {
    if (error != GW_OK) {
        fprintf(stderr, "%s\n", gw_last_error());
        exit(EXIT_FAILURE);
    }
}

int main(void) {
    gw_deal deal = {.width = 6, .height = 4, .seed = 42, .rules = {.gravity = GW_GRAVITY_DOWN}};
    gw_game game;
    gw_board board;
    char text[512];
    check(gw_game_deal(&deal, (gw_board){0}, &game));
    check(gw_game_board(game, &board));
    check(gw_board_text(board, text, sizeof text, NULL));
    printf("%s", text);

    gw_game_event hint;
    check(gw_game_act(game, GW_ACTION_HINT, &hint));
    while (hint.outcome == GW_OUTCOME_HINT) {
        gw_game_event event;
        size_t slides = 0;
        check(gw_game_select(game, hint.tiles.first, &event));
        check(gw_game_select(game, hint.tiles.second, &event));
        check(gw_game_slides(game, NULL, 0, &slides));
        check(gw_board_name(board, event.first_face, text, sizeof text, NULL));
        printf("%s: %u bends, %zu tiles fall\n", text, (unsigned)event.bends, slides);
        check(gw_game_act(game, GW_ACTION_HINT, &hint));
    }

    gw_game_facts facts;
    check(gw_game_describe(game, &facts));
    check(gw_game_free(game));
    return facts.outlook == GW_OUTLOOK_WON ? EXIT_SUCCESS : EXIT_FAILURE;
}
