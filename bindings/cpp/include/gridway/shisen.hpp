// Shisen-Sho: all but the drawing.
#pragma once

#include <gridway/base.hpp>

#include <cmath>

namespace gridway {

using Move = gw_move;
using Slide = gw_slide;

/// What a cell of a board holds: a face, which is 0 or more, or one of these two.
using Cell = int32_t;
inline constexpr Cell empty_cell = GW_EMPTY;
inline constexpr Cell wall_cell = GW_WALL;

/// When two matching tiles may be removed, and what happens then.
struct Rules {
    Gravity gravity = Gravity::none;
    uint32_t max_bends = 2;
    /// Whether a link may leave the board and go around it.
    bool outside = true;

    gw_rules raw() const {
        return {static_cast<gw_gravity>(gravity), max_bends,
                GW_HAS_MAX_BENDS | (outside ? 0U : GW_NO_OUTSIDE)};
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
        const auto raw = detail::get<gw_deal>(gw_deal_parse, id.c_str());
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
        return {width, height, seed, rules.raw(), static_cast<gw_difficulty>(difficulty), faces};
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
        return make(gw_board_shuffled, handle(), &raw, seed);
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

/// All that a front end needs to show a click or an action: see gw_event.
struct Event {
    Outcome outcome;
    Refusal refusal;
    Move tiles;
    Cell first_face, second_face;
    uint32_t bends;
    bool wins;
    std::vector<Point> link;
    std::vector<Slide> slides;
};

/// A game in progress. Each frame, call `tick` and `think`, and draw the `board`.
class Game : public detail::Owner<gw_game, gw_game_free> {
  public:
    /// A newly dealt game, which can be won.
    explicit Game(const Deal &deal) : Game(make(deal.raw())) {}
    /// A game on a board of your own, which need not be winnable.
    explicit Game(const Board &board, Rules rules = {}) : Game(make(board, rules.raw())) {}

    static Game load(const std::string &saved) {
        return Game(detail::get<gw_game>(gw_game_load, saved.c_str()));
    }
    std::string save() const { return detail::text(gw_game_save, handle()); }
    /// Empty for a board of your own.
    std::string id() const { return detail::text(gw_game_id, handle()); }

    /// It follows the play.
    const Board &board() const { return board_; }
    /// The score, the time, the help had and the like.
    gw_game_facts facts() const { return detail::get<gw_game_facts>(gw_game_describe, handle()); }
    Outlook outlook() const { return static_cast<Outlook>(facts().outlook); }
    Rules rules() const { return Rules::from(facts().rules); }
    std::optional<Point> selected() const { return detail::unless_negative(facts().selected); }

    /// Handles a click on a cell.
    Event select(Point at) { return turn(gw_game_select, at); }
    Event play(Move tiles) { return turn(gw_game_play, tiles); }
    Event act(Action action) { return turn(gw_game_act, static_cast<gw_action>(action)); }

    void tick(double seconds) { detail::succeed(gw_game_tick(handle(), seconds)); }
    /// Works on the outlook and the hint, and tells whether there is more to do.
    bool think(uint64_t steps) { return detail::get<bool>(gw_game_think, handle(), steps); }

  private:
    explicit Game(gw_game game) : Owner(game), board_(detail::get<gw_board>(gw_game_board, game)) {}

    static gw_game make(gw_deal deal) { return detail::get<gw_game>(gw_game_deal, &deal); }
    static gw_game make(const Board &board, gw_rules rules) {
        return detail::get<gw_game>(gw_game_new, board.handle(), &rules);
    }

    template <class Function, class Argument> Event turn(Function function, Argument argument) {
        const auto raw = detail::get<gw_event>(function, handle(), argument);
        return {static_cast<Outcome>(raw.outcome),
                static_cast<Refusal>(raw.refusal),
                raw.tiles,
                raw.first_face,
                raw.second_face,
                raw.bends,
                raw.wins,
                detail::list<Point>(gw_game_link, handle()),
                detail::list<Slide>(gw_game_slides, handle())};
    }

    Board board_;
};

/// The best time for each size, rules and difficulty.
class BestTimes : public detail::Owner<gw_best_times, gw_best_times_free> {
  public:
    BestTimes() : Owner(detail::get<gw_best_times>(gw_best_times_load, nullptr)) {}
    /// Restores the text of `save`.
    explicit BestTimes(const std::string &saved)
        : Owner(detail::get<gw_best_times>(gw_best_times_load, saved.c_str())) {}

    std::string save() const { return detail::text(gw_best_times_save, handle()); }

    /// Enters a game, and tells whether it is won, ranked, and a new best.
    bool record(const Game &game) {
        return detail::get<bool>(gw_best_times_record, handle(), game.handle());
    }

    /// The best seconds for deals like this one, whatever their seed.
    std::optional<double> get(const Deal &like) const {
        const gw_deal raw = like.raw();
        const auto seconds = detail::get<double>(gw_best_times_get, handle(), &raw);
        return std::isinf(seconds) ? std::nullopt : std::optional<double>(seconds);
    }
};

} // namespace gridway
