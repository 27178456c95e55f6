// The one request of every search.
#pragma once

#include <gridway/base.hpp>

namespace gridway {

/// Names a mover on the map that it was added to. `MoverId{}` is the default mover.
enum class MoverId : uint32_t {};

/// A question, whose options combine freely. It has its own copy of each list.
class Request {
  public:
    /// The cheapest path between two positions.
    static Request to(Point from, Point to) { return {GW_QUERY_PATH, from, to}; }

    /// The cheapest path to any of the goals.
    static Request to_any(Point from, Span<Point> goals) {
        Request request(GW_QUERY_PATH, from, {});
        request.goals_.emplace(goals.begin(), goals.end());
        return request;
    }

    /// Every position that costs no more than `budget` to reach.
    static Request range(Point from, double budget) {
        Request request(GW_QUERY_RANGE, from, {});
        request.raw_.budget = budget;
        return request;
    }

    /// Ask from another position, to plan again on the way.
    Request &starting_at(Point from) {
        raw_.from = from;
        return *this;
    }

    /// Who walks.
    Request &mover(MoverId mover) {
        raw_.mover = static_cast<uint32_t>(mover);
        return *this;
    }

    /// End with some cell of the mover at most this many moves from a goal: 1 touches it.
    Request &within(uint32_t moves) {
        raw_.within = moves;
        return flag(GW_HAS_WITHIN, true);
    }

    /// If no goal is in reach, go as near to one as possible.
    Request &closest(bool closest = true) { return flag(GW_CLOSEST, closest); }

    /// Cells that count as walls, such as other units.
    Request &avoid(Span<Point> cells) {
        avoid_.assign(cells.begin(), cells.end());
        return *this;
    }

    /// Change direction at most this often.
    Request &max_bends(uint32_t bends) {
        raw_.max_bends = bends;
        return flag(GW_HAS_MAX_BENDS, true);
    }

    /// Pay this for each change of direction.
    Request &bend_cost(double cost) {
        raw_.bend_cost = cost;
        return *this;
    }

    /// Find the path's waypoints too, for units that walk at any angle.
    Request &smooth(bool smooth = true) { return flag(GW_SMOOTH, smooth); }

    /// For calls to the C interface. It points into this request's lists.
    gw_request raw() const {
        // A null list would mean `to`, where an empty one is an error.
        static constexpr Point none{};
        gw_request raw = raw_;
        if (goals_) {
            raw.to_any = goals_->empty() ? &none : goals_->data();
            raw.to_any_count = goals_->size();
        }
        raw.avoid = avoid_.data();
        raw.avoid_count = avoid_.size();
        return raw;
    }

  private:
    Request(gw_query query, Point from, Point to) {
        raw_.query = query;
        raw_.from = from;
        raw_.to = to;
    }

    Request &flag(uint32_t flag, bool on) {
        raw_.flags = on ? raw_.flags | flag : raw_.flags & ~flag;
        return *this;
    }

    gw_request raw_{};
    std::optional<std::vector<Point>> goals_;
    std::vector<Point> avoid_;
};

} // namespace gridway
