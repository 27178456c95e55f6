// Shisen-Sho's rules, deals, boards and solver.
#pragma once

#include <gridway/base.hpp>

namespace gridway {

using Move = gw_move;

/// What a cell of a board holds: a face, which is 0 or more, or one of these two.
using Cell = int32_t;
inline constexpr Cell empty_cell = GW_CELL_EMPTY;
inline constexpr Cell wall_cell = GW_CELL_WALL;

/// When two matching tiles may be removed, and what happens then.
struct Rules {
    Gravity gravity = Gravity::none;
    uint32_t max_bends = 2;
    /// Whether a link may leave the board and go around it.
    bool outside = true;

    gw_rules raw() const {
        return {static_cast<gw_gravity>(gravity),
                max_bends,
                GW_HAS_MAX_BENDS | (outside ? 0U : GW_NO_OUTSIDE),
                {}};
    }

    static Rules from(gw_rules raw) {
        return {static_cast<Gravity>(raw.gravity), raw.max_bends, (raw.flags & GW_NO_OUTSIDE) == 0};
    }
};

/// All that decides a board that can be cleared.
struct Deal {
    uint32_t width = 18, height = 8;
    uint64_t seed = 0;
    Rules rules = {};
    Difficulty difficulty = Difficulty::normal;
    /// How many kinds of tile there are. 0 is four of each, up to the mahjong set's 36.
    uint32_t faces = 0;

    /// Reads a game's id, such as `18x8-42`.
    static Deal parse(const std::string &id) {
        return from(detail::get<gw_deal>(gw_deal_parse, id.c_str()));
    }

    static Deal from(const gw_deal &raw) {
        return {raw.width,
                raw.height,
                raw.seed,
                Rules::from(raw.rules),
                static_cast<Difficulty>(raw.difficulty),
                raw.faces};
    }

    std::string id() const {
        const gw_deal deal = raw();
        return detail::text(gw_deal_id, &deal);
    }

    gw_deal raw() const {
        return {width, height, seed, rules.raw(), static_cast<gw_difficulty>(difficulty),
                faces, {}};
    }
};

/// Tiles and walls on a grid.
class Board : public detail::Owner<gw_board, gw_board_free> {
  public:
    using Owner::Owner;

    /// One row a line: `.` empty, `#` a wall, and anything else a face.
    static Board parse(const std::string &rows) { return make(gw_board_parse, rows.c_str()); }

    /// A board that can be cleared: a full rectangle, or the shape of `layout`.
    static Board deal(const Deal &deal, const Board *layout = nullptr) {
        const gw_deal raw = deal.raw();
        return make(gw_board_deal, &raw, layout != nullptr ? layout->handle() : gw_board{});
    }

    /// The same tiles on the same cells, rearranged so that they can be cleared.
    Board shuffled(uint64_t seed, Rules rules = {}) const {
        const gw_rules raw = rules.raw();
        return make(gw_board_shuffled, handle(), seed, &raw);
    }

    uint32_t width() const { return facts().width; }
    uint32_t height() const { return facts().height; }
    uint32_t tiles_left() const { return facts().tiles_left; }
    Cell cell(Point at) const { return detail::get<Cell>(gw_board_cell, handle(), at); }
    std::string name(Cell face) const { return detail::text(gw_board_name, handle(), face); }
    std::string text() const { return detail::text(gw_board_text, handle()); }

    /// The other tiles that match the one at a position, whether or not they link to it.
    std::vector<Point> matching(Point at) const {
        return detail::list<Point>(gw_board_matching, handle(), at);
    }

    /// Every legal move, each pair once.
    std::vector<Move> moves(Rules rules = {}) const {
        const gw_rules raw = rules.raw();
        return detail::list<Move>(gw_board_moves, handle(), &raw);
    }

  private:
    template <class Function, class... Arguments>
    static Board make(Function function, Arguments... arguments) {
        return Board(detail::get<gw_board>(function, arguments...));
    }

    gw_board_facts facts() const {
        return detail::get<gw_board_facts>(gw_board_describe, handle());
    }
};

/// Decides whether a board can be cleared, a slice at a time.
class Solver : public detail::Owner<gw_solver, gw_solver_free> {
  public:
    /// It may take `memory` bytes; 0 means 64 MiB.
    explicit Solver(const Board &board, Rules rules = {}, size_t memory = 0)
        : Owner(make(board, rules.raw(), memory)) {}

    /// Works for about this many more steps.
    Verdict run(uint64_t steps) {
        return static_cast<Verdict>(detail::get<gw_verdict>(gw_solver_run, handle(), steps));
    }

    /// The moves that clear the board, once it is solved.
    std::vector<Move> moves() const { return detail::list<Move>(gw_solver_moves, handle()); }
    /// Why it cannot be cleared, once it is unsolvable.
    std::string reason() const { return detail::text(gw_solver_reason, handle()); }

  private:
    static gw_solver make(const Board &board, gw_rules rules, size_t memory) {
        return detail::get<gw_solver>(gw_solver_new, board.handle(), &rules, memory);
    }
};

} // namespace gridway
