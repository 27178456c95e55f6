// The questions that need a search.
#pragma once

#include <gridway/answer.hpp>
#include <gridway/map.hpp>

namespace gridway {

/// Which lines count as a link.
struct LinkRules {
    uint32_t max_bends = 2;
    /// Whether the link may use a ring of open cells around the map.
    bool outside = false;
};

/// One thread's scratch for searches. Keep it: it serves any map, and once warm allocates nothing.
class Searcher : public detail::Owner<gw_searcher, gw_searcher_free> {
  public:
    Searcher() : Owner(detail::get<gw_searcher>(gw_searcher_new)) {}

    /// The default mover's cheapest path.
    Answer path(const Map &map, Point from, Point to) {
        return ask_plainly(map, GW_QUERY_PATH, from, to, 0, 0);
    }

    Answer search(const Map &map, const Request &request) {
        const gw_request raw = request.raw();
        return ask(gw_search, map, &raw);
    }

    /// The line with the fewest bends, and then the shortest. Its ends may be walls.
    Answer link(const Map &map, Point from, Point to, LinkRules rules = {}) {
        const uint32_t flags = GW_HAS_MAX_BENDS | (rules.outside ? GW_OUTSIDE : 0U);
        return ask_plainly(map, GW_QUERY_LINK, from, to, flags, rules.max_bends);
    }

    /// Answers requests on all the processors, with the answers that one thread would give.
    std::vector<Answer> search_all(const Map &map, Span<Request> requests) {
        std::vector<gw_request> asked;
        asked.reserve(requests.size());
        for (const Request &request : requests) {
            asked.push_back(request.raw());
        }
        std::vector<gw_answer> raw(asked.size());
        detail::succeed(
            gw_search_all(handle(), map.handle(), asked.data(), asked.size(), raw.data()));
        std::vector<Answer> answers(raw.size());
        for (size_t index = 0; index < raw.size(); index++) {
            answers[index].raw_ = raw[index];
        }
        return answers;
    }

    /// The cost of the default mover's cheapest path, if there is one. On a prepared map this is
    /// faster than the path.
    std::optional<double> cost(const Map &map, Point from, Point to) {
        return detail::unless_infinite(
            detail::get<double>(gw_searcher_cost, handle(), map.handle(), from, to));
    }

    /// Sets up a request to be answered in slices, by `resume`.
    void begin(const Map &map, const Request &request) {
        const gw_request raw = request.raw();
        detail::succeed(gw_searcher_begin(handle(), map.handle(), &raw));
    }

    /// Goes on for at most `steps` nodes. The status is `pending` until the search is over.
    Answer resume(const Map &map, uint64_t steps) { return ask(gw_searcher_resume, map, steps); }

    /// Whether the request's goals would be out of reach if `cells` were walls.
    bool would_block(const Map &map, const Request &request, Span<Point> cells) {
        const gw_request raw = request.raw();
        return detail::get<bool>(gw_searcher_would_block, handle(), map.handle(), &raw,
                                 cells.data(), cells.size());
    }

  private:
    template <class Function, class Question>
    Answer ask(Function function, const Map &map, Question question) {
        Answer answer{Answer::Unwritten{}};
        detail::succeed(function(handle(), map.handle(), question, &answer.raw_, nullptr, 0));
        return answer;
    }

    Answer ask_plainly(const Map &map, gw_query query, Point from, Point to, uint32_t flags,
                       uint32_t max_bends) {
        plain_.query = query;
        plain_.from = from;
        plain_.to = to;
        plain_.flags = flags;
        plain_.max_bends = max_bends;
        return ask(gw_search, map, &plain_);
    }

    // Kept, because zeroing a request can take as long as finding a link.
    gw_request plain_{};
};

} // namespace gridway
