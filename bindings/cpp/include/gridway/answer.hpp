// The one answer of every search.
#pragma once

#include <gridway/base.hpp>

namespace gridway {

/// A path, a range or a link. Its lists stay in its searcher: asking for one after that has
/// searched again throws Error::stale. Each comes as a new vector, or is put in one of yours, which
/// allocates nothing once it has the room. A list that does not apply is empty.
class Answer {
  public:
    Answer() : raw_{} {}

    Status status() const { return static_cast<Status>(raw_.status); }
    /// Whether there is a path, a range or a link: the status is `found` or `closest`.
    explicit operator bool() const { return raw_.count > 0; }

    /// What the path costs, bends included. For a link, its length.
    double cost() const { return raw_.cost; }
    uint32_t bends() const { return raw_.bends; }
    /// The steps of the path or link: one fewer than its cells.
    uint32_t length() const { return raw_.length; }
    Point end() const { return raw_.end; }

    /// Every cell of the path or link, or the range's positions row by row.
    std::vector<Point> cells() const { return made(&Answer::cells_into); }
    void cells_into(std::vector<Point> &list) const { points(list, GW_FORM_CELLS, raw_.count); }

    /// The two ends, and each cell where the direction changes.
    std::vector<Point> corners() const { return made(&Answer::corners_into); }
    void corners_into(std::vector<Point> &list) const {
        points(list, GW_FORM_CORNERS, raw_.bends + 2);
    }

    /// Corners that straight lines can join, if the request was `smooth`.
    std::vector<Point> waypoints() const { return made(&Answer::waypoints_into); }
    void waypoints_into(std::vector<Point> &list) const {
        points(list, GW_FORM_WAYPOINTS, raw_.bends + 2);
    }

    /// What each of a range's cells costs to reach.
    std::vector<double> costs() const { return made(&Answer::costs_into); }
    void costs_into(std::vector<double> &list) const {
        detail::fetch(list, raw_.count, gw_answer_costs, &raw_);
    }

    /// The cheapest path to a position of a range, with no new search.
    Answer path_to(Point to) const {
        Answer path;
        detail::succeed(gw_answer_path_to(&raw_, to, &path.raw_));
        return path;
    }

  private:
    friend class Searcher;

    // For a call that writes it whole.
    struct Unwritten {};
    explicit Answer(Unwritten /*tag*/) {}

    void points(std::vector<Point> &list, gw_form form, size_t most) const {
        detail::fetch(list, most, gw_answer_points, &raw_, form);
    }

    template <class List> List made(void (Answer::*fill)(List &) const) const {
        List list;
        (this->*fill)(list);
        return list;
    }

    gw_answer raw_;
};

} // namespace gridway
