// Replays the engine's lockstep script, which says what each line means, from standard input.
#include "expect.h"

#include <math.h>

static uint32_t hash = 2166136261U;
static gw_map map;
static gw_searcher searcher;

static void mix_bytes(uint64_t bits, int count) {
    for (int byte = 0; byte < count; byte++) {
        hash = (hash ^ (uint8_t)(bits >> 8 * byte)) * 16777619U;
    }
}

static void mix(int32_t number) { mix_bytes((uint32_t)number, 4); }

static void mix_cell(gw_point at) {
    mix(at.x);
    mix(at.y);
}

static void mix_cost(double cost) {
    uint64_t bits = 0;
    memcpy(&bits, &cost, sizeof bits);
    mix_bytes(bits, 8);
}

static void path(const gw_request *request) {
    static const int32_t numbers[] = {
        [GW_STATUS_FOUND] = 0,         [GW_STATUS_CLOSEST] = 1,      [GW_STATUS_UNREACHABLE] = 2,
        [GW_STATUS_START_BLOCKED] = 3, [GW_STATUS_GOAL_BLOCKED] = 4,
    };
    static gw_point cells[1 << 14];
    gw_answer answer;
    WORKS(gw_search(searcher, map, request, &answer, cells, sizeof cells / sizeof *cells));
    mix(numbers[answer.status]);
    for (size_t index = 0; index < answer.count; index++) {
        mix_cell(cells[index]);
    }
    if (answer.count > 0) {
        mix_cost(answer.cost);
    }
}

static void flow(uint32_t mover, gw_point at, gw_point goal) {
    gw_flow_field field;
    gw_flow first;
    WORKS(gw_flow_field_new(map, &goal, 1, &(gw_flow_options){.mover = mover}, &field));
    WORKS(gw_flow_field_read(field, &at, 1, &first));
    for (gw_flow step = first; step.next.x != at.x || step.next.y != at.y;) {
        at = step.next;
        mix_cell(at);
        WORKS(gw_flow_field_read(field, &at, 1, &step));
    }
    mix_cost(isinf(first.cost) ? -1.0 : first.cost);
    WORKS(gw_flow_field_free(field));
}

static void play(const char *word, const int32_t *n) {
    const uint32_t mover = (uint32_t)n[0];
    const gw_point from = {n[1], n[2]};
    const gw_point to = {n[3], n[4]};
    if (strcmp(word, "map") == 0) {
        WORKS(gw_map_free(map));
        WORKS(gw_map_new(n[0], n[1], NULL, 0, GW_DIAGONALS_CLEAR, &map));
    } else if (strcmp(word, "mover") == 0) {
        const gw_terrain_cost cost = {(uint8_t)n[2], n[3] / 100.0};
        uint32_t id = 0;
        const gw_mover added = {
            .size = n[0], .diagonals = GW_DIAGONALS_NEVER + n[1], .costs = &cost, .cost_count = 1};
        WORKS(gw_map_add_mover(map, &added, &id));
    } else if (strcmp(word, "set") == 0) {
        WORKS(gw_map_set(map, (gw_point){n[0], n[1]}, (uint8_t)n[2]));
    } else if (strcmp(word, "fill") == 0) {
        WORKS(gw_map_fill(map, (gw_point){n[0], n[1]}, (gw_point){n[2], n[3]}, (uint8_t)n[4]));
    } else if (strcmp(word, "reach") == 0) {
        bool reachable = false;
        WORKS(gw_map_reachable(map, mover, from, to, &reachable));
        mix(reachable);
    } else if (strcmp(word, "path") == 0) {
        gw_request request = {.from = from, .to = to, .mover = mover, .within = n[5]};
        request.flags = n[6] ? GW_CLOSEST : 0;
        request.bend_cost = n[7];
        path(&request);
    } else {
        EXPECT(strcmp(word, "flow") == 0);
        flow(mover, from, to);
    }
}

int main(void) {
    char line[256];
    WORKS(gw_searcher_new(&searcher));
    while (fgets(line, sizeof line, stdin) != NULL) {
        char *rest = strchr(line, ' ');
        if (line[0] == '#' || rest == NULL) {
            continue;
        }
        *rest++ = '\0';
        if (strcmp(line, "hash") == 0) {
            WORKS(gw_searcher_free(searcher));
            WORKS(gw_map_free(map));
            printf("lockstep hash from C: %lu\n", (unsigned long)hash);
            return strtoul(rest, NULL, 10) == hash ? EXIT_SUCCESS : EXIT_FAILURE;
        }
        int32_t numbers[8];
        for (int index = 0; index < 8; index++) {
            numbers[index] = (int32_t)strtol(rest, &rest, 10);
        }
        play(line, numbers);
    }
    fprintf(stderr, "the script has no hash\n");
    return EXIT_FAILURE;
}
