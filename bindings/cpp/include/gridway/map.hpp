// Maps, and the questions that need no search.
#pragma once

#include <gridway/request.hpp>

#include <functional>
#include <string_view>

namespace gridway {

using Cost = gw_cost;
using Edit = gw_edit;
using Region = gw_region;

/// What a cell is made of. For the default mover, 0 is a wall and `n` costs `n` to enter.
using Terrain = uint8_t;
inline constexpr Terrain wall_terrain = 0;
inline constexpr Terrain open_terrain = 1;

/// A kind of unit.
struct Mover {
    /// It covers size by size cells, and its position is the top left one.
    uint32_t size = 1;
    Diagonals diagonals = Diagonals::default_;
    /// The terrains that cost it something other than their number; 0 means that it cannot enter.
    std::vector<Cost> costs = {};
};

/// What counts as a wall, in the files that do not say so themselves: see gw_read_options.
struct ReadOptions {
    std::vector<std::string> layers = {}, properties = {}, walls = {};
    std::optional<std::string> cost_property = {}, level = {};
    bool costs = false;
};

/// A file in memory. All but the map are named by their path from the map's folder.
struct File {
    std::string name;
    std::string_view bytes;
};

/// Limits on preparing: see gw_budget.
struct Budget {
    uint64_t steps = 0, bytes = 0;
};

/// Terrain that can be edited, and that always knows who can reach what.
class Map : public detail::Owner<gw_map, gw_map_free> {
  public:
    using Owner::Owner;

    /// A map with every cell open.
    Map(uint32_t width, uint32_t height, Diagonals diagonals = Diagonals::clear)
        : Owner(
              detail::get<gw_map>(gw_map_new, width, height, nullptr, size_t{0}, raw(diagonals))) {}

    /// A map of one byte a cell, row by row from the top.
    Map(uint32_t width, uint32_t height, Span<Terrain> terrain,
        Diagonals diagonals = Diagonals::clear)
        : Owner(detail::get<gw_map>(gw_map_new, width, height,
                                    terrain.empty() ? &wall_terrain : terrain.data(),
                                    terrain.size(), raw(diagonals))) {}

    /// Reads text, Moving AI, Tiled, LDtk, PNG, CSV or JSON. The path is UTF-8.
    static Map open(const std::string &path, const ReadOptions &options = {},
                    Diagonals diagonals = Diagonals::clear) {
        return load(options, diagonals, gw_map_open, path.c_str());
    }

    /// Like `open`, from memory: first the map, then the files that it refers to.
    static Map read(Span<File> files, const ReadOptions &options = {},
                    Diagonals diagonals = Diagonals::clear) {
        std::vector<gw_file> list;
        for (const File &file : files) {
            const auto *bytes = reinterpret_cast<const uint8_t *>(file.bytes.data());
            list.push_back({file.name.c_str(), bytes, file.bytes.size()});
        }
        return load(options, diagonals, gw_map_read, list.data(), list.size());
    }

    /// A map from a seed, with a start and a goal that are joined.
    static Map generate(MapKind kind, uint32_t width, uint32_t height, uint64_t seed,
                        Diagonals diagonals = Diagonals::clear) {
        return marked(gw_map_generate, static_cast<gw_map_kind>(kind), width, height, seed,
                      raw(diagonals));
    }

    /// An equal map, which can be edited even if this one is prepared.
    Map clone() const { return twin(gw_map_clone); }

    /// A copy whose default mover's paths are much faster, and which refuses edits. `progress` is
    /// told the share that is done, and must not throw.
    Map prepare(Budget budget = {}, std::function<void(double)> progress = {}) const {
        const auto report = [](double done, void *context) noexcept {
            (*static_cast<decltype(&progress)>(context))(done);
        };
        const gw_budget described{budget.steps, budget.bytes, progress ? +report : nullptr,
                                  &progress};
        return twin(gw_map_prepare, &described);
    }

    /// A prepared map's index, as the contents of a file.
    std::vector<uint8_t> save_index() const {
        return detail::list<uint8_t>(gw_map_save_index, handle());
    }

    /// Like `prepare`, with an index that was saved.
    Map load_index(Span<uint8_t> index) const {
        return twin(gw_map_load_index, index.data(), index.size());
    }

    IndexKind index_kind() const { return static_cast<IndexKind>(facts().index_kind); }
    size_t index_bytes() const { return facts().index_bytes; }

    uint32_t width() const { return facts().width; }
    uint32_t height() const { return facts().height; }
    uint32_t open_cells() const { return facts().open_cells; }
    Diagonals diagonals() const { return static_cast<Diagonals>(facts().diagonals); }

    /// The cells that the map's file or generator marked.
    std::optional<Point> start() const { return detail::unless_negative(marks_.start); }
    std::optional<Point> goal() const { return detail::unless_negative(marks_.goal); }
    /// The editor's position for the cell at 0,0.
    Point origin() const { return marks_.origin; }

    Terrain get(Point at) const { return detail::get<Terrain>(gw_map_get, handle(), at); }
    std::vector<Terrain> terrain() const { return detail::list<Terrain>(gw_map_terrain, handle()); }

    void set(Point at, Terrain terrain) { detail::succeed(gw_map_set(handle(), at, terrain)); }

    /// Changes the rectangle between two opposite corners, both included.
    void fill(Point corner, Point opposite, Terrain terrain) {
        detail::succeed(gw_map_fill(handle(), corner, opposite, terrain));
    }

    /// Changes cells in order: all of them or, if one is off the map, none.
    void set_many(Span<Edit> edits) {
        detail::succeed(gw_map_set_many(handle(), edits.data(), edits.size()));
    }

    MoverId add_mover(const Mover &mover) {
        const gw_mover described = raw(mover);
        return MoverId{detail::get<uint32_t>(gw_map_add_mover, handle(), &described)};
    }

    void replace_mover(MoverId id, const Mover &mover) {
        const gw_mover described = raw(mover);
        detail::succeed(gw_map_replace_mover(handle(), static_cast<uint32_t>(id), &described));
    }

    /// Whether a mover can walk between two positions. Constant time, and right after any edit.
    bool reachable(Point from, Point to, MoverId mover = {}) const {
        return ask<bool>(gw_map_reachable, mover, from, to);
    }

    /// The status that a search for a path would end with, without the search.
    Status reach(const Request &request) const {
        return static_cast<Status>(detail::get<gw_status>(gw_map_reach, handle(), request.raw()));
    }

    bool can_stand(Point at, MoverId mover = {}) const { return region(at, mover).size > 0; }
    Region region(Point at, MoverId mover = {}) const {
        return ask<Region>(gw_map_region, mover, at);
    }
    uint32_t region_count(MoverId mover = {}) const {
        return ask<uint32_t>(gw_map_region_count, mover);
    }

    bool line_of_sight(Point from, Point to, MoverId mover = {}) const {
        return ask<bool>(gw_map_line_of_sight, mover, from, to);
    }

    /// The index of the first of a path's cells that can no longer be stepped to, if any.
    std::optional<size_t> first_blocked(Span<Point> cells, MoverId mover = {}) const {
        const auto index = ask<size_t>(gw_map_first_blocked, mover, cells.data(), cells.size());
        return index < cells.size() ? std::optional<size_t>(index) : std::nullopt;
    }

  private:
    static gw_diagonals raw(Diagonals diagonals) { return static_cast<gw_diagonals>(diagonals); }

    static gw_mover raw(const Mover &mover) {
        return {mover.size, raw(mover.diagonals), mover.costs.data(), mover.costs.size()};
    }

    template <class Function, class... Arguments>
    static Map marked(Function function, Arguments... arguments) {
        gw_map handle{};
        const auto marks = detail::get<gw_marks>(function, arguments..., &handle);
        Map map(handle);
        map.marks_ = marks;
        return map;
    }

    template <class Function, class... Arguments>
    Map twin(Function function, Arguments... arguments) const {
        Map map(detail::get<gw_map>(function, handle(), arguments...));
        map.marks_ = marks_;
        return map;
    }

    template <class Function, class... Source>
    static Map load(const ReadOptions &options, Diagonals diagonals, Function function,
                    Source... source) {
        const auto pointers = [](const std::vector<std::string> &names) {
            std::vector<const char *> list;
            list.reserve(names.size());
            for (const std::string &name : names) {
                list.push_back(name.c_str());
            }
            return list;
        };
        const auto layers = pointers(options.layers);
        const auto properties = pointers(options.properties);
        const auto walls = pointers(options.walls);
        const gw_read_options described{layers.data(),
                                        layers.size(),
                                        properties.data(),
                                        properties.size(),
                                        walls.data(),
                                        walls.size(),
                                        options.cost_property ? options.cost_property->c_str()
                                                              : nullptr,
                                        options.level ? options.level->c_str() : nullptr,
                                        options.costs ? 1U : 0U};
        return marked(function, source..., &described, raw(diagonals));
    }

    template <class T, class Function, class... Arguments>
    T ask(Function function, MoverId mover, Arguments... arguments) const {
        return detail::get<T>(function, handle(), static_cast<uint32_t>(mover), arguments...);
    }

    gw_map_facts facts() const { return detail::get<gw_map_facts>(gw_map_describe, handle()); }

    gw_marks marks_{{-1, -1}, {-1, -1}, {0, 0}};
};

} // namespace gridway
