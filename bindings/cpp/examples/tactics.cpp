// One turn of a tactics game: where a tank can go, the way there, and whether a tower may be built.
#include <gridway.hpp>
#include <iostream>

int main() {
    using namespace gridway;

    const char *level = "S...33....\n"
                        "....33....\n"
                        "..........\n"
                        "..........\n"
                        "#######..#\n"
                        "G.........\n";
    try {
        Map map = Map::read({{"level.txt", level}});
        const Point start = map.start().value_or(Point{});
        const Point goal = map.goal().value_or(Point{});
        const MoverId tank = map.add_mover({2, Diagonals::never, {{3, 0.0}}});

        Searcher searcher;
        const Answer range = searcher.search(map, Request::range(start, 8).mover(tank));
        std::cout << "the tank can reach " << range.cells().size() << " positions\n";
        for (const Point cell : range.path_to({6, 2}).cells()) {
            std::cout << cell.x << ',' << cell.y << ' ';
        }

        const bool seals = searcher.would_block(map, Request::to(start, goal), {{7, 4}, {8, 4}});
        std::cout << "\na tower in the gate " << (seals ? "seals" : "leaves") << " the way\n";

        FlowField field(map, {goal});
        std::cout << "the crowd is " << field.cost(start).value_or(0) << " from the goal\n";
    } catch (const Exception &refusal) {
        std::cerr << refusal.what() << '\n';
        return 1;
    }
}
