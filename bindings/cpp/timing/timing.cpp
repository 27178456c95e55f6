// The C and C++ side of bench/src/suites/bindings.rs, which describes the input.
// usage: timing c|cpp reach|link|corners|cells|prepared
#include <gridway.hpp>

#include <iostream>

using namespace gridway;

namespace {

struct Pair {
    Point from, to;
};

using Pairs = std::vector<Pair>;

Form form_of(const std::string &task) { return task == "cells" ? Form::cells : Form::corners; }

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
    gw_request request{};
    request.query = task == "link" ? GW_QUERY_LINK : GW_QUERY_PATH;
    request.form = static_cast<gw_form>(form_of(task));
    for (const Pair &pair : pairs) {
        gw_result result;
        request.from = pair.from;
        request.to = pair.to;
        detail::succeed(gw_search(searcher, map, &request, &result, points, std::size(points)));
        sum += result.count;
    }
    return sum;
}

size_t through_cpp(const std::string &task, const Map &map, Searcher &searcher,
                   const Pairs &pairs) {
    size_t sum = 0;
    if (task == "reach") {
        for (const Pair &pair : pairs) {
            sum += map.reachable(pair.from, pair.to) ? 1 : 0;
        }
    } else if (task == "link") {
        for (const Pair &pair : pairs) {
            sum += searcher.search(map, Request::link(pair.from, pair.to)).points.size();
        }
    } else {
        const Form form = form_of(task);
        for (const Pair &pair : pairs) {
            sum += searcher.search(map, Request::to(pair.from, pair.to).form(form)).points.size();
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
