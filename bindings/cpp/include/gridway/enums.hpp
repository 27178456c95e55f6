// Written by `cargo xtask generate` from crates/gridway-ffi: do not edit.
#pragma once

#include <gridway.h>

namespace gridway {

/// Why a call failed.
enum class Error : uint32_t {
    /// It worked.
    none = GW_ERROR_NONE,
    /// A pointer is null, or a number, enum value or option is not one that the call takes.
    argument = GW_ERROR_ARGUMENT,
    /// A handle is zero, freed, or of another kind.
    handle = GW_ERROR_HANDLE,
    /// A position is off the map.
    off_map = GW_ERROR_OFF_MAP,
    /// A buffer is too short. Nothing was put in it, and the count says what it must hold.
    short_buffer = GW_ERROR_SHORT_BUFFER,
    /// The map was edited after the search began.
    map_changed = GW_ERROR_MAP_CHANGED,
    /// The answer's lists are gone, because its searcher has searched again.
    stale = GW_ERROR_STALE,
    /// The map is a prepared one, and cannot be edited.
    prepared = GW_ERROR_PREPARED,
    /// A file, an index, or the text of a board, an id or a save, cannot be read.
    file = GW_ERROR_FILE,
    /// A save, an id or an index is from a later release. Keep it: that release can still read it.
    newer = GW_ERROR_NEWER,
    /// A map file is sound, but an option must choose its level or walls. The message lists them.
    undecided = GW_ERROR_UNDECIDED,
    /// A bug in gridway. The object that was being changed can now only be freed.
    internal = GW_ERROR_INTERNAL,
};

/// When a unit may step diagonally, judged by the two cells beside the step.
enum class Diagonals : uint32_t {
    /// For a map, when both are open. For a mover, the map's rule.
    default_ = GW_DIAGONALS_DEFAULT,
    /// Never: units move in four directions.
    never = GW_DIAGONALS_NEVER,
    /// When both are open, so that no corner is cut.
    clear = GW_DIAGONALS_CLEAR,
    /// When at least one is open.
    one_side = GW_DIAGONALS_ONE_SIDE,
    /// Even between two walls.
    always = GW_DIAGONALS_ALWAYS,
};

/// What a generated map looks like.
enum class MapKind : uint32_t {
    /// Corridors one cell wide, with one way between any two cells.
    maze = GW_MAP_KIND_MAZE,
    /// Rounded caverns, some of them sealed off.
    caves = GW_MAP_KIND_CAVES,
    /// Rectangular rooms, all joined by corridors.
    rooms = GW_MAP_KIND_ROOMS,
    /// Walls scattered over 30% of the cells.
    noise = GW_MAP_KIND_NOISE,
};

/// What a map was prepared with: the best that suited it and fitted the budget.
enum class IndexKind : uint32_t {
    /// The map is not prepared, and can be edited.
    none = GW_INDEX_KIND_NONE,
    /// Hub labels, which answer with no search.
    labels = GW_INDEX_KIND_LABELS,
    /// Distances to a few landmarks, which make a search smaller.
    landmarks = GW_INDEX_KIND_LANDMARKS,
    /// Nothing fitted, and searches are as they are without an index.
    empty = GW_INDEX_KIND_EMPTY,
};

/// How a request ended.
enum class Status : uint32_t {
    /// No goal is in reach, or there is no link.
    unreachable = GW_STATUS_UNREACHABLE,
    /// There is a path to a goal, a range or a link.
    found = GW_STATUS_FOUND,
    /// No goal is in reach, and the path leads as near to one as the mover can get.
    closest = GW_STATUS_CLOSEST,
    /// The mover cannot stand at the start. This is checked first.
    start_blocked = GW_STATUS_START_BLOCKED,
    /// The mover cannot stand at the one goal of a request that must end on it.
    goal_blocked = GW_STATUS_GOAL_BLOCKED,
    /// A search in slices is not over yet.
    pending = GW_STATUS_PENDING,
};

/// Where every tile slides after each removal: as far as it can, stopping at walls and the edge.
enum class Gravity : uint32_t {
    /// Tiles stay where they are.
    none = GW_GRAVITY_NONE,
    /// Toward the last row.
    down = GW_GRAVITY_DOWN,
    /// Toward the first row.
    up = GW_GRAVITY_UP,
    /// Toward the first column.
    left = GW_GRAVITY_LEFT,
    /// Toward the last column.
    right = GW_GRAVITY_RIGHT,
    /// The upper half falls and the lower half rises.
    middle_row = GW_GRAVITY_MIDDLE_ROW,
    /// The left and right halves slide inward.
    middle_column = GW_GRAVITY_MIDDLE_COLUMN,
};

/// How easy it is to go wrong. Every deal can be cleared, however hard.
enum class Difficulty : uint32_t {
    /// Like a shuffle that happens to be winnable.
    normal = GW_DIFFICULTY_NORMAL,
    /// Careless play mostly wins.
    easy = GW_DIFFICULTY_EASY,
    /// Careless play mostly loses.
    hard = GW_DIFFICULTY_HARD,
};

/// What a solver has found. It never guesses.
enum class Verdict : uint32_t {
    /// The steps ran out first. Running it again goes on from here.
    unknown = GW_VERDICT_UNKNOWN,
    /// The board can be cleared.
    solved = GW_VERDICT_SOLVED,
    /// It cannot.
    unsolvable = GW_VERDICT_UNSOLVABLE,
};

/// How a game stands.
enum class Outlook : uint32_t {
    /// Not known yet: thinking has more to do.
    thinking = GW_OUTLOOK_THINKING,
    /// A way to win is known.
    winnable = GW_OUTLOOK_WINNABLE,
    /// The board is clear.
    won = GW_OUTLOOK_WON,
    /// There are moves, but none of them can lead to a win.
    lost = GW_OUTLOOK_LOST,
    /// There are tiles, but no moves.
    stuck = GW_OUTLOOK_STUCK,
    /// The solver gave up on this position.
    undecided = GW_OUTLOOK_UNDECIDED,
};

/// What came of a click or an action.
enum class Outcome : uint32_t {
    /// There is nothing to show: there was no move to undo, say.
    none = GW_OUTCOME_NONE,
    /// The tile is now the selected one.
    selected = GW_OUTCOME_SELECTED,
    /// No tile is selected any more.
    deselected = GW_OUTCOME_DESELECTED,
    /// Two tiles were removed, and others may have slid.
    removed = GW_OUTCOME_REMOVED,
    /// Nothing was removed. After a click on a tile, that is now the selected one.
    refused = GW_OUTCOME_REFUSED,
    /// A move was taken back. It is described as it was played, so animate it backward.
    restored = GW_OUTCOME_RESTORED,
    /// The tiles and the link are a hint.
    hint = GW_OUTCOME_HINT,
    /// Any cell may have changed: draw the board again.
    rearranged = GW_OUTCOME_REARRANGED,
};

/// Why two tiles cannot be removed.
enum class Refusal : uint32_t {
    /// Nothing was refused.
    none = GW_REFUSAL_NONE,
    /// A cell is empty, a wall or off the board.
    no_tile = GW_REFUSAL_NO_TILE,
    /// Both are the same tile.
    same_tile = GW_REFUSAL_SAME_TILE,
    /// Their faces do not match.
    different_faces = GW_REFUSAL_DIFFERENT_FACES,
    /// Their best link has too many bends.
    too_many_bends = GW_REFUSAL_TOO_MANY_BENDS,
    /// No line at all joins them.
    no_link = GW_REFUSAL_NO_LINK,
    /// The game is paused.
    paused = GW_REFUSAL_PAUSED,
};

} // namespace gridway
