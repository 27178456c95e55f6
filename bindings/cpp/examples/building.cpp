#include <gridway.hpp>
#include <iostream>

int main() {
    using namespace gridway;

    // A 2048 by 2048 building: a wall every 64 cells, with a doorway into each room.
    Map building(2048, 2048);
    for (int wall = 64; wall < 2048; wall += 64) {
        building.fill({wall, 0}, {wall, 2047}, wall_terrain);
        building.fill({0, wall}, {2047, wall}, wall_terrain);
        for (int door = 32; door < 2048; door += 64) {
            building.set_many({{{wall, door}, open_terrain}, {{door, wall}, open_terrain}});
        }
    }

    // Can I go there? The answer takes no search, and is right after every edit.
    const Point lobby{10, 10};
    const Point vault{2040, 2040};
    std::cout << std::boolalpha << building.reachable(lobby, vault) << '\n';
    building.set({1984, 2016}, wall_terrain);
    std::cout << building.reachable(lobby, vault) << " with one door shut\n";
    building.set({2016, 1984}, wall_terrain);
    std::cout << building.reachable(lobby, vault) << " with both shut\n";
    building.set({1984, 2000}, open_terrain);

    Searcher searcher;
    if (const Answer way = searcher.path(building, lobby, vault)) {
        std::cout << "cost " << way.cost() << " through the breach\n";
    }
}
