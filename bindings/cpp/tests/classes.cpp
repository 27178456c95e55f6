// Each method of the C++ classes reaches the right C call. The argument is the folder `maps`.
#include "../../c/tests/expect.h"

#include <gridway.hpp>

#include <array>
#include <cmath>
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

std::string text_of(const std::string &path) {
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
    EXPECT(map.region_count() == 2 && map.region_size({0, 0}) == 6 && !map.can_stand({2, 2}));
    EXPECT(map.region({0, 0}) == map.region({1, 2}) && !map.region({2, 2}) && !map.get({5, 0}));
    EXPECT(map.contains({4, 2}) && !map.contains({-1, 0}) && !map.reachable({0, 0}, {-1, 0}));
    std::array<bool, 2> joined{};
    map.reachable_many({0, 0}, {{4, 1}, {1, 1}}, joined.data());
    EXPECT(!joined[0] && joined[1]);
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

    const std::string tmx = text_of(folder + "/keep.tmx");
    const std::string tsx = text_of(folder + "/keep.tsx");
    EXPECT(Map::read({{"keep.tmx", tmx}, {"keep.tsx", tsx}}, tiled).terrain() == terrain);
    EXPECT(throws(Error::file, [&] { return Map::read({{"keep.tmx", tmx}}, tiled); }));
    EXPECT(throws(Error::undecided, [&] { return Map::open(folder + "/keep.tmx"); }));

    const Contents keep = Contents::open(folder + "/keep.tmx");
    EXPECT(keep.layers.at(1).name == "Walls" && keep.properties.size() == 2 && keep.unread.empty());
    EXPECT(Contents::read({{"keep.tmx", tmx}}).unread.size() == 1);
    const Contents project = Contents::open(folder + "/keep.ldtk");
    EXPECT(project.levels.at(0).name == "Keep" && !project.values.at(0).about.empty());
}

void searches() {
    Map map = small_map();
    Searcher searcher;
    const Request across = Request::to({0, 2}, {4, 2});
    EXPECT(same(searcher.search(map, across).cells(), {{0, 2}, {1, 2}, {2, 2}, {3, 2}, {4, 2}}));
    EXPECT(same(searcher.search(map, across).corners(), {{0, 2}, {4, 2}}));
    EXPECT(searcher.search(map, Request(across).within(1)).cost() == 5);
    EXPECT(searcher.search(map, Request(across).avoid({{2, 2}}).closest()).end() == Point{1, 2});
    EXPECT(!searcher.search(map, Request::to({0, 0}, {1, 1}).max_bends(0)));
    EXPECT(searcher.search(map, Request::to({0, 0}, {1, 1}).bend_cost(7)).cost() == 9);
    const std::array<Point, 2> goals{{{4, 0}, {0, 2}}};
    EXPECT(searcher.search(map, Request::to_any({0, 0}, goals)).end() == Point{0, 2});
    EXPECT(throws(Error::argument, [&] { searcher.search(map, Request::to_any({0, 0}, {})); }));

    EXPECT(searcher.search(map, Request(across).starting_at({3, 2})).length() == 1);
    EXPECT(same(searcher.search(Map(9, 9), Request::to({0, 0}, {8, 3}).smooth()).waypoints(),
                {{0, 0}, {8, 3}}));

    const Answer link = searcher.link(map, {1, 0}, {3, 0}, {2, true});
    EXPECT(link.bends() == 2 && link.length() == 4 && link.cells().at(2) == Point{2, -1});
    EXPECT(same(link.corners(), {{1, 0}, {1, -1}, {3, -1}, {3, 0}}) &&
           !searcher.link(map, {1, 0}, {3, 0}, {1}));
    EXPECT(searcher.would_block(map, across, {{2, 2}}) && !searcher.would_block(map, across, {}));

    const Answer range = searcher.search(map, Request::range({0, 0}, 1));
    EXPECT(same(range.path_to({0, 1}).cells(), {{0, 0}, {0, 1}}) && !range.path_to({1, 1}));
    EXPECT(same(range.cells(), {{0, 0}, {1, 0}, {0, 1}}) && range.costs().at(2) == 1);

    searcher.begin(map, Request::to({0, 0}, {4, 0}));
    EXPECT(searcher.resume(map, 0).status() == Status::pending);
    EXPECT(searcher.resume(map, 1000).cost() == 10);

    FlowField field(map, {{4, 2}});
    std::vector<Flow> flows;
    EXPECT(!field.advance(1) && field.next({0, 2}) == Point{1, 2} && !field.next({4, 2}));
    EXPECT(field.cost({0, 2}) == 6 && FlowField(map, {{4, 2}}, {{}, 1}).cost({0, 2}) == 5);
    map.fill({2, 0}, {2, 2}, wall_terrain);
    field.read({{0, 2}, {3, 2}}, flows);
    EXPECT(std::isinf(flows[0].cost) && flows[0].next == Point{0, 2} && flows[1].cost == 1);
    EXPECT(throws(Error::map_changed, [&] { searcher.resume(map, 1); }));
}

void nothing_dangles() {
    const Map map = small_map();
    const Request kept = Request::to_any({0, 0}, {{4, 0}, {0, 2}}).avoid({{0, 1}});
    std::optional<Searcher> searcher(std::in_place);
    const Answer first = searcher->search(map, kept);
    const std::vector<Answer> batch = searcher->search_all(map, {Request::range({0, 0}, 1), kept});
    EXPECT(first.cost() == 6 && throws(Error::stale, [&] { return first.cells(); }));
    EXPECT(batch.at(1).cells().size() == 5 && batch.at(0).path_to({1, 0}).cost() == 1);
    searcher.reset();
    EXPECT(throws(Error::handle, [&] { return batch.at(1).cells(); }));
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

    EXPECT(throws(Error::off_map, [&] {
        return map.prepare({}, [&](double) { level.reach(Request::to({-1, 0}, goal)); });
    }));

    Searcher searcher;
    const double cost = searcher.cost(map, start, goal).value_or(0);
    EXPECT(searcher.path(level, start, goal).cost() == cost && level.start() == start);
    EXPECT(searcher.cost(map.load_index(level.save_index()), start, goal) == cost);
    EXPECT(level.can_stand(start, level.add_mover({})));
    EXPECT(throws(Error::prepared, [&] { level.set(start, wall_terrain); }));
    EXPECT(throws(Error::argument, [&] { return map.save_index(); }));

    Map edited = level.clone();
    edited.set(start, wall_terrain);
    EXPECT(!searcher.cost(edited, start, goal));
    EXPECT(throws(Error::file, [&] { return edited.load_index(level.save_index()); }));
}

void boards() {
    const Board crossed = Board::parse("AB\nBA");
    Solver stuck(crossed);
    EXPECT(crossed.moves().empty() && crossed.moves({Gravity::none, 3}).size() == 2);
    EXPECT(stuck.run(1'000'000) == Verdict::unsolvable && !stuck.reason().empty());
    EXPECT(crossed.name(crossed.cell({1, 0})) == "B" && same(crossed.matching({0, 0}), {{1, 1}}));
    EXPECT(Game(crossed, {Gravity::none, 3}).moves().size() == 2);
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
    EXPECT(game.outlook() == Outlook::won && !game.id());
    EXPECT(Game({}, &layout).board().text() == dealt.text());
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
        const GameEvent event = game.play(move);
        EXPECT(event.link_cells.front() == move.first &&
               event.link_corners.size() == event.bends + 2);
        slides += event.slides.size();
    }
    BestTimes times;
    EXPECT(slides > 0 && game.board().tiles_left() == 0 && !times.get(deal) && times.record(game));
    EXPECT(BestTimes::load(times.save()).get(deal) == 2.5 && times.all().at(0).deal.width == 6);

    game = Game::load(game.save());
    EXPECT(game.undo().outcome == Outcome::restored && game.board().tiles_left() == 2);
    EXPECT(!game.think(1'000'000) && game.hint().wins && !game.is_ranked() && game.can_redo());
    EXPECT(game.elapsed() == 2.5 && game.pairs_removed() == 11 && game.score() == 80);
    EXPECT(game.redo().outcome == Outcome::removed && game.id() == deal.id() && game.can_undo());
    EXPECT(game.restart().outcome == Outcome::rearranged &&
           game.shuffle().outcome == Outcome::rearranged);
    EXPECT(game.deselect().outcome == Outcome::deselected && game.help().shuffles == 1);
    game.set_paused(true);
    EXPECT(game.is_paused());

    Game lost(Board::parse("AB.A\nBA.A"));
    lost.play({{3, 0}, {3, 1}});
    EXPECT(!lost.think(10'000'000) && lost.rewind_distance() == 1U);
    EXPECT(lost.rewind().outcome == Outcome::rearranged && !lost.rewind_distance());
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
    nothing_dangles();
    prepared_maps();
    boards();
    games();
    ownership();
    EXPECT(gw_live_handles() == 0);
}
