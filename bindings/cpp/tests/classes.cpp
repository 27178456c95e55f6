// Each method of the C++ classes reaches the right C call. The argument is the folder `maps`.
#include "../../c/tests/expect.h"

#include <gridway.hpp>

#include <array>
#include <fstream>
#include <sstream>

using namespace gridway;

namespace {

template <class Call> bool throws(Error error, Call call) {
    try {
        call();
    } catch (const Exception &refusal) {
        return refusal.error() == error && strlen(refusal.what()) > 0;
    }
    return false;
}

bool same(Span<Point> found, Span<Point> expected) {
    return std::equal(found.begin(), found.end(), expected.begin(), expected.end());
}

std::string contents(const std::string &path) {
    std::stringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

// S.#..
// ..#.G
// .3...
Map small_map() {
    return Map::read({{"small.txt", "S.#..\n..#.G\n.3...\n"}}, {}, Diagonals::never);
}

void maps() {
    Map map = small_map();
    EXPECT(map.width() == 5 && map.height() == 3 && map.open_cells() == 13);
    EXPECT(map.diagonals() == Diagonals::never && map.get({1, 2}) == 3);
    EXPECT(map.start() == Point{0, 0} && map.goal() == Point{4, 1} && !Map(1, 1).start());
    EXPECT(map.line_of_sight({0, 2}, {4, 2}) && !map.line_of_sight({0, 0}, {4, 0}));

    const Map before = map.clone();
    map.set({2, 2}, wall_terrain);
    EXPECT(!map.reachable({0, 0}, {4, 1}) && before.reachable({0, 0}, {4, 1}));
    EXPECT(map.region_count() == 2 && map.region({0, 0}).size == 6 && !map.can_stand({2, 2}));
    EXPECT(map.reach(Request::to({0, 0}, {2, 0})) == Status::goal_blocked);
    EXPECT(map.first_blocked({{0, 2}, {1, 2}, {2, 2}}) == 2U && !map.first_blocked({{0, 2}}));
    EXPECT(Map(5, 3, map.terrain()).terrain() == map.terrain());

    const MoverId ghost = map.add_mover({1, Diagonals::default_, {{wall_terrain, 0.5}}});
    EXPECT(map.reachable({0, 0}, {4, 1}, ghost));
    map.replace_mover(ghost, {2});
    EXPECT(map.can_stand({0, 0}, ghost) && !map.can_stand({1, 0}, ghost));

    const Map maze = Map::generate(MapKind::maze, 21, 11, 7);
    EXPECT(maze.reachable(maze.start().value_or(Point{}), maze.goal().value_or(Point{})));
    EXPECT(throws(Error::argument, [] { return Map(2, 2, std::vector<Terrain>{}); }));
    EXPECT(throws(Error::off_map, [&] { map.set({5, 0}, open_terrain); }));
}

void files(const std::string &folder) {
    ReadOptions tiled;
    tiled.properties = {"solid"};
    tiled.cost_property = "cost";
    ReadOptions ldtk;
    ldtk.walls = {"stone"};
    ldtk.costs = true;
    const std::vector<Terrain> terrain = Map::open(folder + "/keep.tmx", tiled).terrain();
    EXPECT(Map::open(folder + "/keep.ldtk", ldtk).terrain() == terrain);

    const std::string tmx = contents(folder + "/keep.tmx");
    const std::string tsx = contents(folder + "/keep.tsx");
    EXPECT(Map::read({{"keep.tmx", tmx}, {"keep.tsx", tsx}}, tiled).terrain() == terrain);
    EXPECT(throws(Error::file, [&] { return Map::read({{"keep.tmx", tmx}}, tiled); }));
    EXPECT(throws(Error::undecided, [&] { return Map::open(folder + "/keep.tmx"); }));
}

void searches() {
    Map map = small_map();
    Searcher searcher;
    const Request across = Request::to({0, 2}, {4, 2});
    EXPECT(same(searcher.search(map, across).points, {{0, 2}, {1, 2}, {2, 2}, {3, 2}, {4, 2}}));
    EXPECT(
        same(searcher.search(map, Request(across).form(Form::corners)).points, {{0, 2}, {4, 2}}));
    EXPECT(searcher.search(map, Request(across).within(1)).cost == 5);
    EXPECT(searcher.search(map, Request(across).avoid({{2, 2}}).closest()).end == Point{1, 2});
    EXPECT(!searcher.search(map, Request::to({0, 0}, {1, 1}).max_bends(0)));
    EXPECT(searcher.search(map, Request::to({0, 0}, {1, 1}).bend_cost(7)).cost == 9);
    const std::array<Point, 2> goals{{{4, 0}, {0, 2}}};
    EXPECT(searcher.search(map, Request::to_any({0, 0}, goals)).end == Point{0, 2});
    EXPECT(throws(Error::argument, [&] { searcher.search(map, Request::to_any({0, 0}, {})); }));

    const Answer link = searcher.search(map, Request::link({1, 0}, {3, 0}).outside());
    EXPECT(link.bends == 2 && link.cost == 4 &&
           same(link.points, {{1, 0}, {1, -1}, {3, -1}, {3, 0}}));
    EXPECT(searcher.would_block(map, across, {{2, 2}}) && !searcher.would_block(map, across, {}));

    EXPECT(same(searcher.search(map, Request::range({0, 0}, 1)).points, {{0, 0}, {1, 0}, {0, 1}}));
    EXPECT(searcher.range_costs().size() == 3 && searcher.range_costs()[2] == 1);
    EXPECT(same(searcher.range_path(map, {0, 1}).points, {{0, 0}, {0, 1}}));
    EXPECT(!searcher.range_path(map, {1, 1}));

    searcher.begin(map, Request::to({0, 0}, {4, 0}));
    EXPECT(searcher.resume(map, 0).status == Status::pending);
    EXPECT(searcher.resume(map, 1000).cost == 10);

    FlowField field(map, {{4, 2}});
    std::vector<Flow> flows;
    EXPECT(!field.advance(1) && field.at({0, 2}).next == Point{1, 2});
    map.fill({2, 0}, {2, 2}, wall_terrain);
    field.read({{0, 2}, {3, 2}}, flows);
    EXPECT(std::isinf(flows[0].cost) && flows[0].next == Point{0, 2} && flows[1].cost == 1);
    EXPECT(throws(Error::map_changed, [&] { searcher.resume(map, 1); }));
}

void prepared_maps() {
    const Map map = Map::generate(MapKind::rooms, 48, 48, 1);
    const Point start = map.start().value_or(Point{});
    const Point goal = map.goal().value_or(Point{});
    double done = 0;
    Map level = map.prepare({}, [&](double share) { done = share; });
    EXPECT(done == 1 && level.index_kind() == IndexKind::labels && level.index_bytes() > 0);
    EXPECT(map.prepare({1}).index_kind() == IndexKind::empty &&
           map.index_kind() == IndexKind::none);

    Searcher searcher;
    const double cost = searcher.distance(map, start, goal);
    EXPECT(searcher.path(level, start, goal).cost == cost && level.start() == start);
    EXPECT(searcher.distance(map.load_index(level.save_index()), start, goal) == cost);
    EXPECT(level.can_stand(start, level.add_mover({})));
    EXPECT(throws(Error::prepared, [&] { level.set(start, wall_terrain); }));
    EXPECT(throws(Error::argument, [&] { return map.save_index(); }));

    Map edited = level.clone();
    edited.set(start, wall_terrain);
    EXPECT(std::isinf(searcher.distance(edited, start, goal)));
    EXPECT(throws(Error::file, [&] { return edited.load_index(level.save_index()); }));
}

void boards() {
    const Board crossed = Board::parse("AB\nBA");
    Solver stuck(crossed);
    EXPECT(crossed.moves().empty() && crossed.moves({Gravity::none, 3}).size() == 2);
    EXPECT(stuck.run(1'000'000) == Verdict::unsolvable && !stuck.reason().empty());
    EXPECT(crossed.name(crossed.cell({1, 0})) == "B" && same(crossed.matching({0, 0}), {{1, 1}}));
    EXPECT(!crossed.shuffled(1).moves().empty());

    const Board layout = Board::parse("x#x.\nxxxx");
    const Board dealt = Board::deal({}, &layout);
    EXPECT(dealt.tiles_left() == 6 && dealt.cell({1, 0}) == wall_cell &&
           dealt.cell({3, 0}) == empty_cell);
    EXPECT(dealt.width() == 4 && dealt.height() == 2 &&
           Board::parse(dealt.text()).text() == dealt.text());

    Solver solver(dealt);
    Game game(dealt);
    EXPECT(solver.run(1'000'000) == Verdict::solved);
    for (const Move move : solver.moves()) {
        EXPECT(game.play(move).outcome == Outcome::removed);
    }
    EXPECT(game.outlook() == Outlook::won && game.id().empty());
}

void games() {
    Game falling(Board::parse("B.\nAA\nB."), {Gravity::down});
    EXPECT(falling.select({0, 1}).outcome == Outcome::selected &&
           falling.selected() == Point{0, 1});
    EXPECT(falling.select({0, 0}).refusal == Refusal::different_faces);
    EXPECT(falling.rules().gravity == Gravity::down && falling.rules().outside);

    const Deal deal = Deal::parse("6x4-7-hard-down");
    EXPECT(deal.difficulty == Difficulty::hard && deal.id() == "6x4-7-hard-down");
    Game game(deal);
    Solver solver(game.board(), deal.rules);
    EXPECT(solver.run(100'000'000) == Verdict::solved);
    game.tick(2.5);
    size_t slides = 0;
    for (const Move move : solver.moves()) {
        const Event event = game.play(move);
        EXPECT(event.link.front() == move.first && event.link.size() == event.bends + 2);
        slides += event.slides.size();
    }
    BestTimes times;
    EXPECT(slides > 0 && game.board().tiles_left() == 0 && !times.get(deal) && times.record(game));
    EXPECT(BestTimes(times.save()).get(deal) == 2.5);

    game = Game::load(game.save());
    EXPECT(game.act(Action::undo).outcome == Outcome::restored && game.board().tiles_left() == 2);
    EXPECT(!game.think(1'000'000) && game.act(Action::hint).wins && !game.facts().ranked);
}

void ownership() {
    Map first(2, 2);
    const gw_map handle = first.handle();
    Map second = std::move(first);
    // NOLINTNEXTLINE(bugprone-use-after-move,clang-analyzer-cplusplus.Move): that is under test
    EXPECT(second.width() == 2 && throws(Error::handle, [&] { return first.width(); }));
    second = Map(3, 3);
    EXPECT(gw_map_free(handle) == GW_ERROR_HANDLE && gw_live_handles() == 1);
}

} // namespace

int main(int count, char **arguments) {
    EXPECT(count == 2);
    maps();
    files(arguments[1]);
    searches();
    prepared_maps();
    boards();
    games();
    ownership();
    EXPECT(gw_live_handles() == 0);
}
