// The questions that need a search.
#pragma once

#include <gridway/map.hpp>

namespace gridway {

/// What a search found. Its lists belong to the searcher, and last until its next search.
struct Answer {
    Status status;
    /// What the path costs, or how many steps long the link is.
    double cost;
    uint32_t bends;
    Point end;
    /// The path in the form that was asked for, the link's corners, or the range's positions.
    Span<Point> points;

    /// Whether there are points: the status is `found` or `closest`.
    explicit operator bool() const { return !points.empty(); }
};

/// One thread's scratch for searches. Keep it: it serves any map, and once warm allocates nothing.
class Searcher : public detail::Owner<gw_searcher, gw_searcher_free> {
  public:
    Searcher() : Owner(detail::get<gw_searcher>(gw_searcher_new)) {}

    /// Every cell of the default mover's cheapest path.
    Answer path(const Map &map, Point from, Point to) { return search(map, Request::to(from, to)); }

    Answer search(const Map &map, const Request &request) {
        return ask(gw_search, map, request.raw());
    }

    /// The cost of the default mover's cheapest path, or infinity. On a prepared map this is faster
    /// than the path.
    double distance(const Map &map, Point from, Point to) {
        return detail::get<double>(gw_distance, handle(), map.handle(), from, to);
    }

    /// Sets up a path or a range to be found in slices, by `resume`.
    void begin(const Map &map, const Request &request) {
        detail::succeed(gw_search_begin(handle(), map.handle(), request.raw()));
    }

    /// Goes on for at most `steps` nodes. The status is `pending` until the search is over.
    Answer resume(const Map &map, uint64_t steps) { return ask(gw_search_resume, map, steps); }

    /// What each point of the last answer costs to reach, if that is a range.
    Span<double> range_costs() {
        detail::fetch(costs_, gw_searcher_costs, handle());
        return costs_;
    }

    /// The path to a position in the range that was last found, with no new search.
    Answer range_path(const Map &map, Point to) { return ask(gw_range_path, map, to); }

    /// Whether the request's goals would be out of reach if `cells` were walls.
    bool would_block(const Map &map, const Request &request, Span<Point> cells) {
        return detail::get<bool>(gw_would_block, handle(), map.handle(), request.raw(),
                                 cells.data(), cells.size());
    }

  private:
    template <class Function, class Question>
    Answer ask(Function function, const Map &map, Question question) {
        gw_result result{};
        gw_error error =
            function(handle(), map.handle(), question, &result, points_.data(), points_.size());
        if (result.count > points_.size()) {
            points_.resize(result.count);
            error = gw_searcher_points(handle(), points_.data(), points_.size(), nullptr);
        }
        detail::succeed(error);
        const Span<Point> points(points_.data(), result.count);
        return {static_cast<Status>(result.status), result.cost, result.bends, result.end, points};
    }

    std::vector<Point> points_;
    std::vector<double> costs_;
};

} // namespace gridway
