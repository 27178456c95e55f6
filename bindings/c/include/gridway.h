// gridway: reachability, cheapest paths and links on game grids, and the game of Shisen-Sho. C99.
// Written by `cargo xtask generate` from crates/gridway-ffi: do not edit.
//
// Errors. A call returns GW_OK or a gw_error, and gw_last_error() then says why. A failed call
// changes no map or game. Having no path is not an error, but a status in the result.
//
// Handles. Objects are named by handles, which are passed by value and checked by every call: one
// that is zero, freed or of another kind gives GW_ERROR_HANDLE. Freeing a zero handle does nothing.
//
// Positions. To a look-up, such as gw_map_reachable, a position off the map is a wall. In a request
// or an edit it is GW_ERROR_OFF_MAP.
//
// Structs. Start every struct that you fill in from zero, which is each field's default, and set
// its fields by name. Later releases will put new fields in place of `reserved`, so no struct will
// change its size; until then, anything but zero there is refused. They may add values to an enum.
//
// Pointers. One that is not null must point at as many values as the call is told, and is not kept
// after the call. Null is GW_ERROR_ARGUMENT, except for an empty list, for `rules` (the classic
// game), for a `count` that you do not want, and where a call says so. Text is UTF-8 and ends with
// a zero byte.
//
// Buffers. A list or a text is written into your buffer of `capacity` items, and `count` gets how
// many there are; for a text, that includes its zero byte. If they do not fit, the call writes only
// the count and gives GW_ERROR_SHORT_BUFFER. A null buffer of capacity 0 asks for the count alone.
//
// Threads. Any handle may be used from any thread, at any time. Queries on one map run side by
// side; an edit or a free waits until they end, and later ones wait for it. Calls that change any
// other object take turns, and a searcher holds only its last answer, so give each thread its own.

#ifndef GRIDWAY_H
#define GRIDWAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// It changes only if a program built with an earlier header could no longer use the library.
#define GW_ABI_VERSION 1

// What a call that worked returns: GW_ERROR_NONE.
#define GW_OK 0

// Flag: if no goal is in reach, go as near to one as possible.
#define GW_CLOSEST 1

// Flag: find a path's waypoints too. Asking for GW_FORM_WAYPOINTS does the same.
#define GW_SMOOTH 2

// Flag: a link may use a ring of open cells around the map.
#define GW_OUTSIDE 4

// Flag: in Shisen-Sho, a link may not leave the board.
#define GW_NO_OUTSIDE 8

// Flag: `within` counts even if it is 0.
#define GW_HAS_WITHIN 16

// Flag: `max_bends` counts even if it is 0.
#define GW_HAS_MAX_BENDS 32

// The terrain that the default mover cannot enter.
#define GW_TERRAIN_WALL 0

// The terrain that costs the default mover 1.
#define GW_TERRAIN_OPEN 1

// The most cells that a side of a map may have.
#define GW_MAX_SIDE 16384

// The region of a position where the mover cannot stand.
#define GW_NO_REGION -1

// A cell of a board with nothing in it. A cell with a tile holds its face, which is 0 or more: the
// first 42 are the mahjong set on every board, so a face can index a sheet of sprites.
#define GW_CELL_EMPTY -1

// A cell of a board that never moves and is never removed.
#define GW_CELL_WALL -2

// Why a call failed.
enum gw_error
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // It worked.
  GW_ERROR_NONE,
  // A pointer is null, or a number, enum value or option is not one that the call takes.
  GW_ERROR_ARGUMENT,
  // A handle is zero, freed, or of another kind.
  GW_ERROR_HANDLE,
  // A position is off the map.
  GW_ERROR_OFF_MAP,
  // A buffer is too short. Nothing was put in it, and the count says what it must hold.
  GW_ERROR_SHORT_BUFFER,
  // The map was edited after the search began.
  GW_ERROR_MAP_CHANGED,
  // The answer's lists are gone, because its searcher has searched again.
  GW_ERROR_STALE,
  // The map is a prepared one, and cannot be edited.
  GW_ERROR_PREPARED,
  // A file, an index, or the text of a board, an id or a save, cannot be read.
  GW_ERROR_FILE,
  // A save, an id or an index is from a later release. Keep it: that release can still read it.
  GW_ERROR_NEWER,
  // A map file is sound, but an option must choose its level or walls. The message lists them.
  GW_ERROR_UNDECIDED,
  // A bug in gridway. The object that was being changed can now only be freed.
  GW_ERROR_INTERNAL,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum gw_error gw_error;
#else
typedef uint32_t gw_error;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// When a unit may step diagonally, judged by the two cells beside the step.
enum gw_diagonals
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // For a map, when both are open. For a mover, the map's rule.
  GW_DIAGONALS_DEFAULT,
  // Never: units move in four directions.
  GW_DIAGONALS_NEVER,
  // When both are open, so that no corner is cut.
  GW_DIAGONALS_CLEAR,
  // When at least one is open.
  GW_DIAGONALS_ONE_SIDE,
  // Even between two walls.
  GW_DIAGONALS_ALWAYS,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum gw_diagonals gw_diagonals;
#else
typedef uint32_t gw_diagonals;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a generated map looks like.
enum gw_map_kind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // Corridors one cell wide, with one way between any two cells.
  GW_MAP_KIND_MAZE,
  // Rounded caverns, some of them sealed off.
  GW_MAP_KIND_CAVES,
  // Rectangular rooms, all joined by corridors.
  GW_MAP_KIND_ROOMS,
  // Walls scattered over 30% of the cells.
  GW_MAP_KIND_NOISE,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum gw_map_kind gw_map_kind;
#else
typedef uint32_t gw_map_kind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Which option can name a choice.
enum gw_choice_kind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // The level.
  GW_CHOICE_KIND_LEVEL,
  // The layers.
  GW_CHOICE_KIND_LAYER,
  // The properties, or the cost property.
  GW_CHOICE_KIND_PROPERTY,
  // The walls.
  GW_CHOICE_KIND_VALUE,
  // None: it has no name, and is about a file that could not be read, whose choices are missing.
  GW_CHOICE_KIND_UNREAD,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum gw_choice_kind gw_choice_kind;
#else
typedef uint32_t gw_choice_kind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a map was prepared with: the best that suited it and fitted the budget.
enum gw_index_kind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // The map is not prepared, and can be edited.
  GW_INDEX_KIND_NONE,
  // Hub labels, which answer with no search.
  GW_INDEX_KIND_LABELS,
  // Distances to a few landmarks, which make a search smaller.
  GW_INDEX_KIND_LANDMARKS,
  // Nothing fitted, and searches are as they are without an index.
  GW_INDEX_KIND_EMPTY,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum gw_index_kind gw_index_kind;
#else
typedef uint32_t gw_index_kind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a request asks for.
enum gw_query
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // The cheapest path to a goal.
  GW_QUERY_PATH,
  // Every position that costs no more than the budget to reach.
  GW_QUERY_RANGE,
  // The line of horizontal and vertical segments with the fewest bends, and then the shortest.
  // Its two ends may be walls.
  GW_QUERY_LINK,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum gw_query gw_query;
#else
typedef uint32_t gw_query;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Which points of a path or a link to give. Both ends are always among them.
enum gw_form
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // Every cell. A range has only these: its positions, row by row.
  GW_FORM_CELLS,
  // The cells where the direction changes.
  GW_FORM_CORNERS,
  // Corners that straight lines can join, for units that walk at any angle. Only a smooth path
  // has them.
  GW_FORM_WAYPOINTS,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum gw_form gw_form;
#else
typedef uint32_t gw_form;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How a request ended.
enum gw_status
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // No goal is in reach, or there is no link.
  GW_STATUS_UNREACHABLE,
  // There is a path to a goal, a range or a link.
  GW_STATUS_FOUND,
  // No goal is in reach, and the path leads as near to one as the mover can get.
  GW_STATUS_CLOSEST,
  // The mover cannot stand at the start. This is checked first.
  GW_STATUS_START_BLOCKED,
  // The mover cannot stand at the one goal of a request that must end on it.
  GW_STATUS_GOAL_BLOCKED,
  // A search in slices is not over yet.
  GW_STATUS_PENDING,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum gw_status gw_status;
#else
typedef uint32_t gw_status;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Where every tile slides after each removal: as far as it can, stopping at walls and the edge.
enum gw_gravity
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // Tiles stay where they are.
  GW_GRAVITY_NONE,
  // Toward the last row.
  GW_GRAVITY_DOWN,
  // Toward the first row.
  GW_GRAVITY_UP,
  // Toward the first column.
  GW_GRAVITY_LEFT,
  // Toward the last column.
  GW_GRAVITY_RIGHT,
  // The upper half falls and the lower half rises.
  GW_GRAVITY_MIDDLE_ROW,
  // The left and right halves slide inward.
  GW_GRAVITY_MIDDLE_COLUMN,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum gw_gravity gw_gravity;
#else
typedef uint32_t gw_gravity;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How easy it is to go wrong. Every deal can be cleared, however hard.
enum gw_difficulty
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // Like a shuffle that happens to be winnable.
  GW_DIFFICULTY_NORMAL,
  // Careless play mostly wins.
  GW_DIFFICULTY_EASY,
  // Careless play mostly loses.
  GW_DIFFICULTY_HARD,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum gw_difficulty gw_difficulty;
#else
typedef uint32_t gw_difficulty;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a solver has found. It never guesses.
enum gw_verdict
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // The steps ran out first. Running it again goes on from here.
  GW_VERDICT_UNKNOWN,
  // The board can be cleared.
  GW_VERDICT_SOLVED,
  // It cannot.
  GW_VERDICT_UNSOLVABLE,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum gw_verdict gw_verdict;
#else
typedef uint32_t gw_verdict;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How a game stands.
enum gw_outlook
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // Not known yet: thinking has more to do.
  GW_OUTLOOK_THINKING,
  // A way to win is known.
  GW_OUTLOOK_WINNABLE,
  // The board is clear.
  GW_OUTLOOK_WON,
  // There are moves, but none of them can lead to a win.
  GW_OUTLOOK_LOST,
  // There are tiles, but no moves.
  GW_OUTLOOK_STUCK,
  // The solver gave up on this position.
  GW_OUTLOOK_UNDECIDED,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum gw_outlook gw_outlook;
#else
typedef uint32_t gw_outlook;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What came of a click or an action.
enum gw_outcome
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // There is nothing to show: there was no move to undo, say.
  GW_OUTCOME_NONE,
  // The tile is now the selected one.
  GW_OUTCOME_SELECTED,
  // No tile is selected any more.
  GW_OUTCOME_DESELECTED,
  // Two tiles were removed, and others may have slid.
  GW_OUTCOME_REMOVED,
  // Nothing was removed. After a click on a tile, that is now the selected one.
  GW_OUTCOME_REFUSED,
  // A move was taken back. It is described as it was played, so animate it backward.
  GW_OUTCOME_RESTORED,
  // The tiles and the link are a hint.
  GW_OUTCOME_HINT,
  // Any cell may have changed: draw the board again.
  GW_OUTCOME_REARRANGED,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum gw_outcome gw_outcome;
#else
typedef uint32_t gw_outcome;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Why two tiles cannot be removed.
enum gw_refusal
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // Nothing was refused.
  GW_REFUSAL_NONE,
  // A cell is empty, a wall or off the board.
  GW_REFUSAL_NO_TILE,
  // Both are the same tile.
  GW_REFUSAL_SAME_TILE,
  // Their faces do not match.
  GW_REFUSAL_DIFFERENT_FACES,
  // Their best link has too many bends.
  GW_REFUSAL_TOO_MANY_BENDS,
  // No line at all joins them.
  GW_REFUSAL_NO_LINK,
  // The game is paused.
  GW_REFUSAL_PAUSED,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum gw_refusal gw_refusal;
#else
typedef uint32_t gw_refusal;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a player can do besides clicking. Undo, hint, rewind and shuffle count as help.
enum gw_action
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // Leaves no tile selected.
  GW_ACTION_DESELECT,
  // Takes back the last move or shuffle.
  GW_ACTION_UNDO,
  // Does again what was last taken back.
  GW_ACTION_REDO,
  // Shows the best move known. For one that wins, wait until the game has done thinking.
  GW_ACTION_HINT,
  // Takes a lost game back to the last position that could be won.
  GW_ACTION_REWIND,
  // Rearranges the tiles that are left so that they can be cleared.
  GW_ACTION_SHUFFLE,
  // Stops the time. A paused game refuses moves and help; hide its faces.
  GW_ACTION_PAUSE,
  // Ends a pause.
  GW_ACTION_RESUME,
  // Begins again from the first board, with the time at zero. Help already had still counts.
  GW_ACTION_RESTART,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum gw_action gw_action;
#else
typedef uint32_t gw_action;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Terrain that can be edited, and that always knows who can reach what. A cell is one byte: for
// the default mover, 0 is a wall and `n` costs `n` to enter.
typedef struct gw_map {
  uint64_t id;
} gw_map;

// A column and a row, counted from 0 at the top left.
typedef struct gw_point {
  int32_t x;
  int32_t y;
} gw_point;

// One change of a batch.
typedef struct gw_edit {
  struct gw_point at;
  uint8_t terrain;
} gw_edit;

// What a terrain costs a mover: from 0.01 to 1000, or 0 if it cannot enter.
typedef struct gw_terrain_cost {
  uint8_t terrain;
  double cost;
} gw_terrain_cost;

// A kind of unit. All zero, it is like the default mover.
typedef struct gw_mover {
  // It covers size by size cells, up to 64, and its position is the top left one. 0 means 1.
  uint32_t size;
  gw_diagonals diagonals;
  // The terrains that cost it something other than their number.
  const struct gw_terrain_cost *costs;
  size_t cost_count;
  uint64_t reserved[5];
} gw_mover;

// What counts as a wall, in the files that do not say so themselves.
typedef struct gw_read_options {
  // Tiled, LDtk: whatever lies on these layers is a wall.
  const char *const *layers;
  size_t layer_count;
  // Tiled: a tile or object with one of these properties set to true is a wall.
  const char *const *properties;
  size_t property_count;
  // CSV, JSON arrays, LDtk: these values are walls, and all others are open.
  const char *const *walls;
  size_t wall_count;
  // Tiled: this property of a tile or object is its terrain. May be null.
  const char *cost_property;
  // LDtk: the level to read. May be null.
  const char *level;
  // CSV, JSON arrays, LDtk: if not 0, a value that is not a wall is its cell's terrain.
  uint32_t costs;
  uint64_t reserved[7];
} gw_read_options;

// A file in memory.
typedef struct gw_file {
  // For the map, what messages call it. For any other, its path from the map's folder.
  const char *name;
  const uint8_t *bytes;
  size_t count;
} gw_file;

// The levels, layers, properties and values of a map file, for `gw_read_options` to name.
typedef struct gw_contents {
  uint64_t id;
} gw_contents;

// One thing that an option can name. Its texts last until the contents are freed.
typedef struct gw_choice {
  gw_choice_kind kind;
  const char *name;
  // A few words that help to choose.
  const char *about;
  uint64_t reserved[3];
} gw_choice;

// Limits on preparing, and a way to watch it. Neither limit is a time, so that a map gets the same
// index on every machine.
typedef struct gw_index_budget {
  // At most this many steps, of about a nanosecond each. 0 is the default for the map's size.
  uint64_t steps;
  // At most this many bytes for the index. 0 is the default for the map's size.
  uint64_t bytes;
  // If not null, it is told the share that is done, from 0 to 1, on the calling thread.
  void (*progress)(double done, void *context);
  void *context;
  uint64_t reserved[4];
} gw_index_budget;

// The facts about a map that are the same for every mover.
typedef struct gw_map_facts {
  uint32_t width;
  uint32_t height;
  // The number of cells that are not walls.
  uint32_t open_cells;
  // The default mover's rule.
  gw_diagonals diagonals;
  // The start that the map's file or generator marked, or -1,-1.
  struct gw_point start;
  // The goal that it marked, or -1,-1.
  struct gw_point goal;
  // The editor's position for the cell at 0,0: not 0,0 itself in an infinite Tiled map.
  struct gw_point origin;
  gw_index_kind index_kind;
  // The memory that the index takes.
  size_t index_bytes;
  uint64_t reserved[9];
} gw_map_facts;

// A question. Start from zero, and set `from`, `to` and any options; they combine freely. An option
// that does not apply to the query is an error.
typedef struct gw_request {
  struct gw_point from;
  struct gw_point to;
  gw_query query;
  // Which points the call is to give. `gw_answer_points` gives the others.
  gw_form form;
  // Any of GW_CLOSEST, GW_SMOOTH, GW_OUTSIDE, GW_HAS_WITHIN and GW_HAS_MAX_BENDS.
  uint32_t flags;
  // Who walks: a number from `gw_map_add_mover`, or 0.
  uint32_t mover;
  // End with some cell of the mover at most this many moves from a goal, counted as if there
  // were no walls: 1 touches it. The goal may be a wall.
  uint32_t within;
  // Change direction at most this often. Left out, a path has no limit and a link has 2.
  uint32_t max_bends;
  // What each change of direction costs: from 0 to 10000.
  double bend_cost;
  // The most that a position of a range may cost.
  double budget;
  // If not null, the cheapest of these goals takes the place of `to`.
  const struct gw_point *to_any;
  size_t to_any_count;
  // Cells that count as walls, such as other units. Those under the mover at the start do not.
  const struct gw_point *avoid;
  size_t avoid_count;
  uint64_t reserved[5];
} gw_request;

// One thread's scratch for searches. Keep it: it serves any map, and once warm allocates nothing.
typedef struct gw_searcher {
  uint64_t id;
} gw_searcher;

// What a search found. Its lists stay in the searcher until that searches again: asking for them
// later gives GW_ERROR_STALE. Edits do not change them.
typedef struct gw_answer {
  gw_status status;
  // How often the path or link changes direction.
  uint32_t bends;
  // The steps of the path or link: one fewer than its cells.
  uint32_t length;
  // What the path costs, bends included. For a link, its length.
  double cost;
  // Where the path or link ends: which of several goals was cheapest, say.
  struct gw_point end;
  // How many points it has in the form that was asked for: 0 if nothing was found.
  size_t count;
  // Where its lists are.
  struct gw_searcher searcher;
  // Which of that searcher's answers it is. They count up from 1.
  uint64_t serial;
  uint64_t reserved[5];
} gw_answer;

// Who follows a flow field, and how near they must get. Both are as in `gw_request`.
typedef struct gw_flow_options {
  uint32_t mover;
  uint32_t within;
  // GW_HAS_WITHIN, or 0.
  uint32_t flags;
  uint64_t reserved[6];
} gw_flow_options;

// The way to the cheapest goal from every position of one map, for crowds. It mends itself after
// edits, so it is never stale.
typedef struct gw_flow_field {
  uint64_t id;
} gw_flow_field;

// What a flow field says about one position.
typedef struct gw_flow {
  // Where to step. At a goal, or with no way to one, it is the position itself.
  struct gw_point next;
  // The cost of the cheapest path to a goal, or infinity if there is none.
  double cost;
} gw_flow;

// When two tiles may be removed, and what happens then. All zero, it is the classic game: two
// bends, links around the outside, and no gravity.
typedef struct gw_rules {
  gw_gravity gravity;
  // How often a link may turn.
  uint32_t max_bends;
  // Any of GW_NO_OUTSIDE and GW_HAS_MAX_BENDS.
  uint32_t flags;
  uint64_t reserved[2];
} gw_rules;

// All that decides a board that can be cleared, on every platform and in every release.
typedef struct gw_deal {
  uint32_t width;
  uint32_t height;
  uint64_t seed;
  struct gw_rules rules;
  gw_difficulty difficulty;
  // How many kinds of tile there are. 0 is four of each, up to the mahjong set's 36.
  uint32_t faces;
  uint64_t reserved[5];
} gw_deal;

// Tiles and walls on a grid.
typedef struct gw_board {
  uint64_t id;
} gw_board;

// A board's size, and what is left on it.
typedef struct gw_board_facts {
  uint32_t width;
  uint32_t height;
  uint32_t tiles_left;
  uint64_t reserved[2];
} gw_board_facts;

// Two tiles to remove, by where they are when the move is played.
typedef struct gw_move {
  struct gw_point first;
  struct gw_point second;
} gw_move;

// Decides whether a board can be cleared, a slice at a time.
typedef struct gw_solver {
  uint64_t id;
} gw_solver;

// A game of Shisen-Sho: all but the drawing.
typedef struct gw_game {
  uint64_t id;
} gw_game;

// What to show beside the board.
typedef struct gw_game_facts {
  gw_outlook outlook;
  struct gw_rules rules;
  // The selected tile, or -1,-1.
  struct gw_point selected;
  // The seconds played.
  double elapsed;
  uint32_t score;
  uint32_t pairs_removed;
  // How many moves a rewind would take back: 0 unless one is possible.
  uint32_t rewind_distance;
  // How often the player has had each kind of help.
  uint32_t hints;
  uint32_t undos;
  uint32_t rewinds;
  uint32_t shuffles;
  bool paused;
  bool can_undo;
  bool can_redo;
  // Whether a win would count for a best time: the game was dealt, and has had no help.
  bool ranked;
  uint64_t reserved[8];
} gw_game_facts;

// All that a front end needs to show a click or an action, with `gw_game_link` and `gw_game_slides`.
typedef struct gw_game_event {
  gw_outcome outcome;
  gw_refusal refusal;
  // The two tiles that were removed, restored or hinted at.
  struct gw_move tiles;
  // What the tiles that were removed or restored show.
  int32_t first_face;
  int32_t second_face;
  // The bends of the link, or of the one that had too many.
  uint32_t bends;
  // Whether a hint is known to lead to a win. If not, it is only legal.
  bool wins;
  uint64_t reserved[3];
} gw_game_event;

// A tile that gravity moved.
typedef struct gw_slide {
  struct gw_point from;
  struct gw_point to;
} gw_slide;

// The best time for each size, rules and difficulty.
typedef struct gw_best_times {
  uint64_t id;
} gw_best_times;

// The best time for deals like one, whatever their seed.
typedef struct gw_best_time {
  struct gw_deal deal;
  double seconds;
  uint64_t reserved[3];
} gw_best_time;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The GW_ABI_VERSION of the library. Compare the two if the library is loaded at run time.
uint32_t gw_abi_version(void);

// How many handles of every kind are not freed yet. A leak checker cannot see them.
size_t gw_live_handles(void);

// The message of this thread's last failed call, which lasts until its next one. Never null.
const char *gw_last_error(void);

// Makes a map with sides from 1 to GW_MAX_SIDE. `terrain` has `count`, that is width times height,
// bytes, row by row from the top. If it is null and `count` is 0, every cell is open.
gw_error gw_map_new(uint32_t width,
                    uint32_t height,
                    const uint8_t *terrain,
                    size_t count,
                    gw_diagonals diagonals,
                    struct gw_map *map);

// Makes a map that is equal to another, movers included. It has no index, so it can be edited.
gw_error gw_map_clone(struct gw_map map, struct gw_map *clone);

// Frees a map.
gw_error gw_map_free(struct gw_map map);

// Changes one cell.
gw_error gw_map_set(struct gw_map map, struct gw_point at, uint8_t terrain);

// Changes the rectangle between two opposite corners, both included.
gw_error gw_map_fill(struct gw_map map,
                     struct gw_point corner,
                     struct gw_point opposite,
                     uint8_t terrain);

// Changes cells in order: all of them or, if one is off the map, none.
gw_error gw_map_set_many(struct gw_map map, const struct gw_edit *edits, size_t count);

// Adds a kind of unit, and gives its number. The default mover is 0; a map has at most 64.
gw_error gw_map_add_mover(struct gw_map map, const struct gw_mover *mover, uint32_t *id);

// Changes a mover that was added. To searches and flow fields, this is an edit.
gw_error gw_map_replace_mover(struct gw_map map, uint32_t id, const struct gw_mover *mover);

// Makes a map from a seed, the same on every platform. Its start and its goal are joined.
gw_error gw_map_generate(gw_map_kind kind,
                         uint32_t width,
                         uint32_t height,
                         uint64_t seed,
                         gw_diagonals diagonals,
                         struct gw_map *map);

// Reads a map from disk: text, Moving AI, Tiled, LDtk, PNG, CSV or JSON. The files that it refers
// to are read too, wherever they are. `options` may be null.
gw_error gw_map_open(const char *path,
                     const struct gw_read_options *options,
                     gw_diagonals diagonals,
                     struct gw_map *map);

// Like `gw_map_open`, but touches no disk. The first of `files` is the map, and the others are the
// tilesets, templates or levels that it refers to.
gw_error gw_map_read(const struct gw_file *files,
                     size_t count,
                     const struct gw_read_options *options,
                     gw_diagonals diagonals,
                     struct gw_map *map);

// Lists what is in a file that `gw_map_open` would read. Of the options, which may be null,
// `level` narrows the list to one level. A format that needs no options has no choices.
gw_error gw_contents_open(const char *path,
                          const struct gw_read_options *options,
                          struct gw_contents *contents);

// The same for the files that `gw_map_read` would.
gw_error gw_contents_read(const struct gw_file *files,
                          size_t count,
                          const struct gw_read_options *options,
                          struct gw_contents *contents);

// Frees contents, and the texts of their choices.
gw_error gw_contents_free(struct gw_contents contents);

// Gives the choices, one kind after another.
gw_error gw_contents_choices(struct gw_contents contents,
                             struct gw_choice *choices,
                             size_t capacity,
                             size_t *count);

// Makes a prepared copy of a map, whose default mover's paths are much faster. It answers every
// query, but refuses edits. `map` is free for other threads meanwhile. `budget` may be null.
gw_error gw_map_prepare(struct gw_map map,
                        const struct gw_index_budget *budget,
                        struct gw_map *prepared);

// Gives a prepared map's index as the contents of a file, which are the same on every platform.
gw_error gw_map_save_index(struct gw_map prepared, uint8_t *bytes, size_t capacity, size_t *count);

// Like `gw_map_prepare`, with an index that was saved. One that is damaged, or is for other
// terrain or another rule, gives GW_ERROR_FILE.
gw_error gw_map_load_index(struct gw_map map,
                           const uint8_t *bytes,
                           size_t count,
                           struct gw_map *prepared);

// Gives a map's size, open cells, rule, marks and index.
gw_error gw_map_describe(struct gw_map map, struct gw_map_facts *facts);

// Gives the terrain of one cell, which must be on the map.
gw_error gw_map_get(struct gw_map map, struct gw_point at, uint8_t *terrain);

// Copies the terrain of every cell, row by row from the top.
gw_error gw_map_terrain(struct gw_map map, uint8_t *terrain, size_t capacity, size_t *count);

// Whether a mover can stand at a position.
gw_error gw_map_can_stand(struct gw_map map, uint32_t mover, struct gw_point at, bool *can);

// Whether a mover can walk from one position to another. Constant time, and right after any edit.
gw_error gw_map_reachable(struct gw_map map,
                          uint32_t mover,
                          struct gw_point from,
                          struct gw_point to,
                          bool *reachable);

// The same for each of `count` positions, at the price of one call. `reachable` has room for as
// many.
gw_error gw_map_reachable_many(struct gw_map map,
                               uint32_t mover,
                               struct gw_point from,
                               const struct gw_point *to,
                               size_t count,
                               bool *reachable);

// Gives the status that a search for a path would end with, without the search. Cells to avoid and
// a limit on bends do need one, and are refused.
gw_error gw_map_reach(struct gw_map map, const struct gw_request *request, gw_status *status);

// Gives a number that names a position's region until the next edit, or GW_NO_REGION.
gw_error gw_map_region(struct gw_map map, uint32_t mover, struct gw_point at, int64_t *region);

// Gives the number of positions in that region: 0 where the mover cannot stand.
gw_error gw_map_region_size(struct gw_map map, uint32_t mover, struct gw_point at, uint32_t *size);

// Gives the number of a mover's regions.
gw_error gw_map_region_count(struct gw_map map, uint32_t mover, uint32_t *count);

// Whether a mover can stand all along the straight line between two cells' centres. The ends may
// be walls.
gw_error gw_map_line_of_sight(struct gw_map map,
                              uint32_t mover,
                              struct gw_point from,
                              struct gw_point to,
                              bool *visible);

// Checks a path's cells after edits. Gives the index of the first that the mover cannot step to or
// stand at, or `count` if the path can still be walked.
gw_error gw_map_first_blocked(struct gw_map map,
                              uint32_t mover,
                              const struct gw_point *cells,
                              size_t count,
                              size_t *index);

// Makes a searcher.
gw_error gw_searcher_new(struct gw_searcher *searcher);

// Frees a searcher.
gw_error gw_searcher_free(struct gw_searcher searcher);

// Answers a request. After GW_ERROR_SHORT_BUFFER the answer is complete all the same, and
// `gw_answer_points` gives its points. A path or a range drops any search in slices.
gw_error gw_search(struct gw_searcher searcher,
                   struct gw_map map,
                   const struct gw_request *request,
                   struct gw_answer *answer,
                   struct gw_point *points,
                   size_t capacity);

// Answers `count` paths or ranges on all the processors, with the answers that one thread would
// give. The searcher holds their lists, for `gw_answer_points`. One bad request fails the call.
// The first call starts the threads, which last as long as the process.
gw_error gw_search_all(struct gw_searcher searcher,
                       struct gw_map map,
                       const struct gw_request *requests,
                       size_t count,
                       struct gw_answer *answers);

// Sets up a path or a range to be found in slices, by `gw_searcher_resume`. Its lists are copied.
gw_error gw_searcher_begin(struct gw_searcher searcher,
                           struct gw_map map,
                           const struct gw_request *request);

// Goes on with the search for at most `steps` nodes. The status is GW_STATUS_PENDING until it is
// over; then all is as from `gw_search`. An edit in between gives GW_ERROR_MAP_CHANGED.
gw_error gw_searcher_resume(struct gw_searcher searcher,
                            struct gw_map map,
                            uint64_t steps,
                            struct gw_answer *answer,
                            struct gw_point *points,
                            size_t capacity);

// Gives the cost of the default mover's cheapest path, or infinity if there is none. On a prepared
// map this is faster than the path. It drops any search in slices.
gw_error gw_searcher_cost(struct gw_searcher searcher,
                          struct gw_map map,
                          struct gw_point from,
                          struct gw_point to,
                          double *cost);

// Whether the request's goals would be out of reach if `cells` were walls; also true if they are
// already. The map is only read.
gw_error gw_searcher_would_block(struct gw_searcher searcher,
                                 struct gw_map map,
                                 const struct gw_request *request,
                                 const struct gw_point *cells,
                                 size_t count,
                                 bool *blocks);

// Gives an answer's points in any form, with no new search.
gw_error gw_answer_points(const struct gw_answer *answer,
                          gw_form form,
                          struct gw_point *points,
                          size_t capacity,
                          size_t *count);

// Gives what each cell of a range costs to reach, in the order of its cells. No other answer has
// any.
gw_error gw_answer_costs(const struct gw_answer *answer,
                         double *costs,
                         size_t capacity,
                         size_t *count);

// Gives the cheapest path to a position of a range, with no new search: GW_STATUS_UNREACHABLE for
// any other position. Its `count` is of cells. It makes only the last such path stale.
gw_error gw_answer_path_to(const struct gw_answer *range,
                           struct gw_point to,
                           struct gw_answer *path);

// Makes a field toward `goals`. `options` may be null. The work is left to the first read, or to
// `gw_flow_field_advance`.
gw_error gw_flow_field_new(struct gw_map map,
                           const struct gw_point *goals,
                           size_t count,
                           const struct gw_flow_options *options,
                           struct gw_flow_field *field);

// Frees a field, before or after its map.
gw_error gw_flow_field_free(struct gw_flow_field field);

// Builds or mends for at most `steps` positions, and tells whether the field is up to date.
gw_error gw_flow_field_advance(struct gw_flow_field field, uint64_t steps, bool *done);

// Brings the field up to date, and gives a flow for each of `count` positions. `flows` has room
// for as many.
gw_error gw_flow_field_read(struct gw_flow_field field,
                            const struct gw_point *positions,
                            size_t count,
                            struct gw_flow *flows);

// Reads a game's id, such as `18x8-42`.
gw_error gw_deal_parse(const char *id, struct gw_deal *deal);

// Gives the id of a deal.
gw_error gw_deal_id(const struct gw_deal *deal, char *text, size_t capacity, size_t *count);

// Reads a board: one row a line, `.` empty, `#` a wall, and anything else a face.
gw_error gw_board_parse(const char *rows, struct gw_board *board);

// Deals a board that can be cleared. If `layout` is not zero, its size, holes and walls are kept.
gw_error gw_board_deal(const struct gw_deal *deal, struct gw_board layout, struct gw_board *board);

// Makes a board of the same tiles on the same cells, rearranged so that they can be cleared.
gw_error gw_board_shuffled(struct gw_board board,
                           uint64_t seed,
                           const struct gw_rules *rules,
                           struct gw_board *shuffled);

// Frees a board. It does nothing to a game's own.
gw_error gw_board_free(struct gw_board board);

// Gives a board's size and its number of tiles.
gw_error gw_board_describe(struct gw_board board, struct gw_board_facts *facts);

// Gives what is at a position: a face, GW_CELL_WALL, or GW_CELL_EMPTY, as is all that is off the
// board.
gw_error gw_board_cell(struct gw_board board, struct gw_point at, int32_t *cell);

// Gives a face's name in the board's text.
gw_error gw_board_name(struct gw_board board,
                       int32_t face,
                       char *text,
                       size_t capacity,
                       size_t *count);

// Gives the text that `gw_board_parse` reads.
gw_error gw_board_text(struct gw_board board, char *text, size_t capacity, size_t *count);

// Gives the other tiles that match the one at a position, whether or not they link to it.
gw_error gw_board_matching(struct gw_board board,
                           struct gw_point at,
                           struct gw_point *tiles,
                           size_t capacity,
                           size_t *count);

// Gives every legal move, each pair once.
gw_error gw_board_moves(struct gw_board board,
                        const struct gw_rules *rules,
                        struct gw_move *moves,
                        size_t capacity,
                        size_t *count);

// Makes a solver for the board as it is now. It may take `memory` bytes; 0 means 64 MiB.
gw_error gw_solver_new(struct gw_board board,
                       const struct gw_rules *rules,
                       size_t memory,
                       struct gw_solver *solver);

// Frees a solver.
gw_error gw_solver_free(struct gw_solver solver);

// Works for about this many more steps. A step is the test of one link, or as much other work.
gw_error gw_solver_run(struct gw_solver solver, uint64_t steps, gw_verdict *verdict);

// Gives the moves that clear the board: none unless it is solved.
gw_error gw_solver_moves(struct gw_solver solver,
                         struct gw_move *moves,
                         size_t capacity,
                         size_t *count);

// Gives the reason why the board cannot be cleared: empty unless it is unsolvable.
gw_error gw_solver_reason(struct gw_solver solver, char *text, size_t capacity, size_t *count);

// Starts a newly dealt game, which can be won. `layout` is as for `gw_board_deal`.
gw_error gw_game_deal(const struct gw_deal *deal, struct gw_board layout, struct gw_game *game);

// Starts a game on a copy of a board, which need not be winnable.
gw_error gw_game_new(struct gw_board board, const struct gw_rules *rules, struct gw_game *game);

// Restores a game from the text of `gw_game_save`.
gw_error gw_game_load(const char *saved, struct gw_game *game);

// Frees a game.
gw_error gw_game_free(struct gw_game game);

// Gives text that holds all of a game but the selection.
gw_error gw_game_save(struct gw_game game, char *text, size_t capacity, size_t *count);

// Gives the id of the game's deal: empty for a board of your own.
gw_error gw_game_id(struct gw_game game, char *text, size_t capacity, size_t *count);

// Gives the game's own board, which follows the play and is freed with the game.
gw_error gw_game_board(struct gw_game game, struct gw_board *board);

// Adds to the time played, unless the game is paused or won. Call it each frame.
gw_error gw_game_tick(struct gw_game game, double seconds);

// Spends about this many solver steps on the outlook, the hint and how far to rewind, and tells
// whether there is more to do. Call it each frame; when there is not, it costs nothing.
gw_error gw_game_think(struct gw_game game, uint64_t steps, bool *more);

// Gives the outlook, the score, the time and the like.
gw_error gw_game_describe(struct gw_game game, struct gw_game_facts *facts);

// Handles a click on a cell. A refused move is an outcome, not an error.
gw_error gw_game_select(struct gw_game game, struct gw_point at, struct gw_game_event *event);

// Removes two tiles, if the rules allow it.
gw_error gw_game_play(struct gw_game game, struct gw_move tiles, struct gw_game_event *event);

// Does an action.
gw_error gw_game_act(struct gw_game game, gw_action action, struct gw_game_event *event);

// Gives the cells or the corners of the last event's link, which may lie just off the board.
gw_error gw_game_link(struct gw_game game,
                      gw_form form,
                      struct gw_point *points,
                      size_t capacity,
                      size_t *count);

// Gives the last event's slides. Applied in this order, each goes to an empty cell.
gw_error gw_game_slides(struct gw_game game,
                        struct gw_slide *slides,
                        size_t capacity,
                        size_t *count);

// Makes best times that hold none yet.
gw_error gw_best_times_new(struct gw_best_times *times);

// Restores best times from the text of `gw_best_times_save`.
gw_error gw_best_times_load(const char *saved, struct gw_best_times *times);

// Frees best times.
gw_error gw_best_times_free(struct gw_best_times times);

// Gives text that holds the best times.
gw_error gw_best_times_save(struct gw_best_times times, char *text, size_t capacity, size_t *count);

// Enters a game, and tells whether it is won, ranked, and a new best.
gw_error gw_best_times_record(struct gw_best_times times, struct gw_game game, bool *best);

// Gives the best time for deals like this one, whatever their seed: infinity if there is none.
gw_error gw_best_times_get(struct gw_best_times times, const struct gw_deal *like, double *seconds);

// Gives every best time.
gw_error gw_best_times_all(struct gw_best_times times,
                           struct gw_best_time *all,
                           size_t capacity,
                           size_t *count);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* GRIDWAY_H */
