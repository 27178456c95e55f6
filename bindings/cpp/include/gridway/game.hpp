// A game of Shisen-Sho: all but the drawing.
#pragma once

#include <gridway/board.hpp>

namespace gridway {

using Slide = gw_slide;

/// All that a front end needs to show a click or an action: see gw_game_event.
struct GameEvent {
    Outcome outcome;
    Refusal refusal;
    Move tiles;
    Cell first_face, second_face;
    uint32_t bends;
    bool wins;
    std::vector<Point> link_corners, link_cells;
    std::vector<Slide> slides;
};

/// How often a player has had each kind of help.
struct Help {
    uint32_t hints, undos, rewinds, shuffles;
};

/// A game in progress. Each frame, call `tick` and `think`, and draw the `board`.
class Game : public detail::Owner<gw_game, gw_game_free> {
  public:
    /// A newly dealt game, which can be won: a full rectangle, or the shape of `layout`.
    explicit Game(const Deal &deal, const Board *layout = nullptr)
        : Game(make(deal.raw(), layout)) {}
    /// A game on a board of your own, which need not be winnable.
    explicit Game(const Board &board, Rules rules = {}) : Game(make(board, rules.raw())) {}

    static Game load(const std::string &saved) {
        return Game(detail::get<gw_game>(gw_game_load, saved.c_str()));
    }
    std::string save() const { return detail::text(gw_game_save, handle()); }
    /// The id of the deal, unless the board or its shape is your own.
    std::optional<std::string> id() const {
        const std::string id = detail::text(gw_game_id, handle());
        return id.empty() ? std::nullopt : std::optional(id);
    }

    /// It follows the play.
    const Board &board() const { return board_; }
    Outlook outlook() const { return static_cast<Outlook>(facts().outlook); }
    Rules rules() const { return Rules::from(facts().rules); }
    std::optional<Point> selected() const { return detail::unless_negative(facts().selected); }
    /// The seconds played.
    double elapsed() const { return facts().elapsed; }
    uint32_t score() const { return facts().score; }
    uint32_t pairs_removed() const { return facts().pairs_removed; }
    bool can_undo() const { return facts().can_undo; }
    bool can_redo() const { return facts().can_redo; }
    bool is_paused() const { return facts().paused; }
    /// Whether a win would count for a best time: the game was dealt, and has had no help.
    bool is_ranked() const { return facts().ranked; }
    Help help() const {
        const gw_game_facts had = facts();
        return {had.hints, had.undos, had.rewinds, had.shuffles};
    }
    /// How many moves `rewind` would take back, once that is known of a lost game.
    std::optional<uint32_t> rewind_distance() const {
        const uint32_t moves = facts().rewind_distance;
        return moves == 0 ? std::nullopt : std::optional(moves);
    }

    /// Every move that this game's rules allow, each pair once.
    std::vector<Move> moves() const { return board_.moves(rules()); }

    /// Handles a click on a cell.
    GameEvent select(Point at) { return turn(gw_game_select, at); }
    GameEvent play(Move tiles) { return turn(gw_game_play, tiles); }
    /// These are as gw_action says.
    GameEvent deselect() { return turn(gw_game_act, GW_ACTION_DESELECT); }
    GameEvent undo() { return turn(gw_game_act, GW_ACTION_UNDO); }
    GameEvent redo() { return turn(gw_game_act, GW_ACTION_REDO); }
    GameEvent hint() { return turn(gw_game_act, GW_ACTION_HINT); }
    GameEvent rewind() { return turn(gw_game_act, GW_ACTION_REWIND); }
    GameEvent shuffle() { return turn(gw_game_act, GW_ACTION_SHUFFLE); }
    GameEvent restart() { return turn(gw_game_act, GW_ACTION_RESTART); }
    void set_paused(bool paused) { turn(gw_game_act, paused ? GW_ACTION_PAUSE : GW_ACTION_RESUME); }

    void tick(double seconds) { detail::succeed(gw_game_tick(handle(), seconds)); }
    /// Works on the outlook and the hint, and tells whether there is more to do.
    bool think(uint64_t steps) { return detail::get<bool>(gw_game_think, handle(), steps); }

  private:
    explicit Game(gw_game game) : Owner(game), board_(detail::get<gw_board>(gw_game_board, game)) {}

    static gw_game make(const gw_deal &deal, const Board *layout) {
        return detail::get<gw_game>(gw_game_deal, &deal,
                                    layout != nullptr ? layout->handle() : gw_board{});
    }
    static gw_game make(const Board &board, gw_rules rules) {
        return detail::get<gw_game>(gw_game_new, board.handle(), &rules);
    }

    gw_game_facts facts() const { return detail::get<gw_game_facts>(gw_game_describe, handle()); }

    template <class Function, class Argument> GameEvent turn(Function function, Argument argument) {
        const auto raw = detail::get<gw_game_event>(function, handle(), argument);
        return {static_cast<Outcome>(raw.outcome),
                static_cast<Refusal>(raw.refusal),
                raw.tiles,
                raw.first_face,
                raw.second_face,
                raw.bends,
                raw.wins,
                detail::list<Point>(gw_game_link, handle(), GW_FORM_CORNERS),
                detail::list<Point>(gw_game_link, handle(), GW_FORM_CELLS),
                detail::list<Slide>(gw_game_slides, handle())};
    }

    Board board_;
};

/// The best time for deals like one, whatever their seed.
struct BestTime {
    Deal deal;
    double seconds;
};

/// The best time for each size, rules and difficulty.
class BestTimes : public detail::Owner<gw_best_times, gw_best_times_free> {
  public:
    using Owner::Owner;
    BestTimes() : Owner(detail::get<gw_best_times>(gw_best_times_new)) {}

    static BestTimes load(const std::string &saved) {
        return BestTimes(detail::get<gw_best_times>(gw_best_times_load, saved.c_str()));
    }
    std::string save() const { return detail::text(gw_best_times_save, handle()); }

    /// Enters a game, and tells whether it is won, ranked, and a new best.
    bool record(const Game &game) {
        return detail::get<bool>(gw_best_times_record, handle(), game.handle());
    }

    /// The best seconds for deals like this one, whatever their seed.
    std::optional<double> get(const Deal &like) const {
        const gw_deal raw = like.raw();
        return detail::unless_infinite(detail::get<double>(gw_best_times_get, handle(), &raw));
    }

    std::vector<BestTime> all() const {
        std::vector<BestTime> all;
        for (const gw_best_time &raw : detail::list<gw_best_time>(gw_best_times_all, handle())) {
            all.push_back({Deal::from(raw.deal), raw.seconds});
        }
        return all;
    }
};

} // namespace gridway
