// The C and C++ side of bench/src/suites/bindings.rs, which describes the input.
// usage: timing c|cpp reach|many|link|corners|cells|prepared
#include <gridway.hpp>

#include <algorithm>
#include <array>
#include <iostream>

using namespace gridway;

namespace {

struct Pair {
    Point from, to;
};

using Pairs = std::vector<Pair>;

// The task `many` asks about this many goals in a call, from the start of the first pair.
constexpr size_t at_once = 1000;

template <class Ask> size_t reachable_many(const Pairs &pairs, Ask ask) {
    std::array<Point, at_once> goals{};
    std::array<bool, at_once> reachable{};
    size_t sum = 0;
    for (size_t first = 0; first + at_once <= pairs.size(); first += at_once) {
        for (size_t index = 0; index < at_once; index++) {
            goals[index] = pairs[first + index].to;
        }
        ask(pairs[first].from, goals, reachable.data());
        sum += std::count(reachable.begin(), reachable.end(), true);
    }
    return sum;
}

size_t through_c(const std::string &task, gw_map map, gw_searcher searcher, const Pairs &pairs) {
    static gw_point points[1 << 20];
    size_t sum = 0;
    if (task == "reach") {
        for (const Pair &pair : pairs) {
            bool reachable = false;
            detail::succeed(gw_map_reachable(map, 0, pair.from, pair.to, &reachable));
            sum += reachable ? 1 : 0;
        }
        return sum;
    }
    if (task == "many") {
        return reachable_many(pairs, [&](Point from, Span<Point> to, bool *reachable) {
            detail::succeed(gw_map_reachable_many(map, 0, from, to.data(), to.size(), reachable));
        });
    }
    gw_request request{};
    request.query = task == "link" ? GW_QUERY_LINK : GW_QUERY_PATH;
    request.form = task == "cells" ? GW_FORM_CELLS : GW_FORM_CORNERS;
    for (const Pair &pair : pairs) {
        gw_answer answer;
        request.from = pair.from;
        request.to = pair.to;
        detail::succeed(gw_search(searcher, map, &request, &answer, points, std::size(points)));
        sum += answer.count;
    }
    return sum;
}

size_t through_cpp(const std::string &task, const Map &map, Searcher &searcher,
                   const Pairs &pairs) {
    std::vector<Point> points;
    size_t sum = 0;
    if (task == "reach") {
        for (const Pair &pair : pairs) {
            sum += map.reachable(pair.from, pair.to) ? 1 : 0;
        }
    } else if (task == "many") {
        sum = reachable_many(pairs, [&](Point from, Span<Point> to, bool *reachable) {
            map.reachable_many(from, to, reachable);
        });
    } else if (task == "link") {
        for (const Pair &pair : pairs) {
            if (const Answer link = searcher.link(map, pair.from, pair.to)) {
                link.corners_into(points);
                sum += points.size();
            }
        }
    } else {
        const auto fetch = task == "cells" ? &Answer::cells_into : &Answer::corners_into;
        for (const Pair &pair : pairs) {
            (searcher.path(map, pair.from, pair.to).*fetch)(points);
            sum += points.size();
        }
    }
    return sum;
}

} // namespace

int main(int count, char **arguments) {
    const std::vector<std::string> words(arguments, arguments + count);
    const std::string &task = words.at(2);
    uint32_t width = 0;
    uint32_t height = 0;
    size_t pair_count = 0;
    std::cin >> width >> height >> pair_count;
    Pairs pairs(pair_count);
    for (Pair &pair : pairs) {
        std::cin >> pair.from.x >> pair.from.y >> pair.to.x >> pair.to.y;
    }
    std::vector<Terrain> terrain(size_t{width} * height);
    std::cin.ignore().read(reinterpret_cast<char *>(terrain.data()),
                           static_cast<std::streamsize>(terrain.size()));
    const Map map =
        task == "prepared" ? Map(width, height, terrain).prepare() : Map(width, height, terrain);

    while (std::cin.get() == '\n') {
        Searcher searcher;
        const size_t sum = words[1] == "c" ? through_c(task, map.handle(), searcher.handle(), pairs)
                                           : through_cpp(task, map, searcher, pairs);
        std::cout << sum << std::endl;
    }
}
