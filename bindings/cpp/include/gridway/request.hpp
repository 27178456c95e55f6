// The one request of every search.
#pragma once

#include <gridway/base.hpp>

namespace gridway {

/// Names a mover on the map that it was added to. `MoverId{}` is the default mover.
enum class MoverId : uint32_t {};

/// A question, whose options combine freely. It refers to its lists, so they must outlast it.
class Request {
  public:
    /// The cheapest path between two positions.
    static Request to(Point from, Point to) { return {GW_QUERY_PATH, from, to}; }

    /// The cheapest path to any of the goals.
    static Request to_any(Point from, Span<Point> goals) {
        // A null list would mean `to`, where an empty one is an error.
        static constexpr Point none{};
        Request request(GW_QUERY_PATH, from, {});
        request.raw_.goals = goals.empty() ? &none : goals.data();
        request.raw_.goal_count = goals.size();
        return request;
    }

    /// Every position that costs no more than `budget` to reach.
    static Request range(Point from, double budget) {
        Request request(GW_QUERY_RANGE, from, {});
        request.raw_.budget = budget;
        return request;
    }

    /// The line with the fewest bends between two cells. It takes `max_bends` and `outside`.
    static Request link(Point from, Point to) { return {GW_QUERY_LINK, from, to}; }

    /// Who walks.
    Request &mover(MoverId mover) {
        raw_.mover = static_cast<uint32_t>(mover);
        return *this;
    }

    /// End at most this many moves from a goal, which may be a wall: 1 touches it.
    Request &within(uint32_t moves) {
        raw_.within = moves;
        return flag(GW_HAS_WITHIN, true);
    }

    /// If no goal is in reach, go as near to one as possible.
    Request &closest(bool closest = true) { return flag(GW_CLOSEST, closest); }

    /// Cells that count as walls, such as other units.
    Request &avoid(Span<Point> cells) {
        raw_.avoid = cells.data();
        raw_.avoid_count = cells.size();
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

    /// Let a link use a ring of open cells around the map.
    Request &outside(bool outside = true) { return flag(GW_OUTSIDE, outside); }

    /// Which points of the path to give.
    Request &form(Form form) {
        raw_.form = static_cast<gw_form>(form);
        return *this;
    }

    /// For calls to the C interface.
    const gw_request *raw() const { return &raw_; }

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
};

} // namespace gridway
