// Maps, and the questions that need no search.
#pragma once

#include <gridway/files.hpp>
#include <gridway/request.hpp>

#include <exception>
#include <functional>

namespace gridway {

using TerrainCost = gw_terrain_cost;
using Edit = gw_edit;

/// What a cell is made of. For the default mover, 0 is a wall and `n` costs `n` to enter.
using Terrain = uint8_t;
inline constexpr Terrain wall_terrain = GW_TERRAIN_WALL;
inline constexpr Terrain open_terrain = GW_TERRAIN_OPEN;

/// A kind of unit.
struct Mover {
    /// It covers size by size cells, and its position is the top left one.
    uint32_t size = 1;
    Diagonals diagonals = Diagonals::default_;
    /// The terrains that cost it something other than their number; 0 means that it cannot enter.
    std::vector<TerrainCost> costs = {};
};

/// Limits on preparing: see gw_index_budget.
struct IndexBudget {
    uint64_t steps = 0, bytes = 0;
};

namespace detail {

/// Passes reports of progress on, and holds back an exception, which must not cross the library.
struct Reporter {
    std::function<void(double)> progress;
    std::exception_ptr failure;

    static void report(double done, void *context) noexcept {
        Reporter &self = *static_cast<Reporter *>(context);
        if (!self.progress || self.failure) {
            return;
        }
#ifdef GRIDWAY_EXCEPTIONS
        try {
            self.progress(done);
        } catch (...) {
            self.failure = std::current_exception();
        }
#else
        self.progress(done);
#endif
    }
};

} // namespace detail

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
        return make(gw_map_open, path.c_str(), detail::RawOptions(options).get(), raw(diagonals));
    }

    /// Like `open`, from memory: first the map, then the files that it refers to.
    static Map read(Span<File> files, const ReadOptions &options = {},
                    Diagonals diagonals = Diagonals::clear) {
        return make(gw_map_read, detail::raw_files(files).data(), files.size(),
                    detail::RawOptions(options).get(), raw(diagonals));
    }

    /// A map from a seed, with a start and a goal that are joined.
    static Map generate(MapKind kind, uint32_t width, uint32_t height, uint64_t seed,
                        Diagonals diagonals = Diagonals::clear) {
        return make(gw_map_generate, static_cast<gw_map_kind>(kind), width, height, seed,
                    raw(diagonals));
    }

    /// An equal map, which can be edited even if this one is prepared.
    Map clone() const { return make(gw_map_clone, handle()); }

    /// A copy whose default mover's paths are much faster, and which refuses edits. `progress` is
    /// told the share that is done; what it throws is thrown when the work is over.
    Map prepare(IndexBudget budget = {}, std::function<void(double)> progress = {}) const {
        detail::Reporter reporter{std::move(progress), nullptr};
        gw_index_budget described{};
        described.steps = budget.steps;
        described.bytes = budget.bytes;
        described.progress = detail::Reporter::report;
        described.context = &reporter;
        Map prepared = make(gw_map_prepare, handle(), &described);
        if (reporter.failure) {
            std::rethrow_exception(reporter.failure);
        }
        return prepared;
    }

    /// A prepared map's index, as the contents of a file.
    std::vector<uint8_t> save_index() const {
        return detail::list<uint8_t>(gw_map_save_index, handle());
    }

    /// Like `prepare`, with an index that was saved.
    Map load_index(Span<uint8_t> index) const {
        return make(gw_map_load_index, handle(), index.data(), index.size());
    }

    IndexKind index_kind() const { return static_cast<IndexKind>(facts().index_kind); }
    size_t index_bytes() const { return facts().index_bytes; }

    uint32_t width() const { return facts().width; }
    uint32_t height() const { return facts().height; }
    uint32_t open_cells() const { return facts().open_cells; }
    Diagonals diagonals() const { return static_cast<Diagonals>(facts().diagonals); }

    /// The cells that the map's file or generator marked.
    std::optional<Point> start() const { return detail::unless_negative(facts().start); }
    std::optional<Point> goal() const { return detail::unless_negative(facts().goal); }
    /// The editor's position for the cell at 0,0.
    Point origin() const { return facts().origin; }

    /// Whether a position is on the map. To a look-up, any other is a wall; a request or an edit
    /// throws.
    bool contains(Point at) const {
        const gw_map_facts size = facts();
        return static_cast<uint32_t>(at.x) < size.width &&
               static_cast<uint32_t>(at.y) < size.height;
    }

    std::optional<Terrain> get(Point at) const {
        return contains(at) ? std::optional(detail::get<Terrain>(gw_map_get, handle(), at))
                            : std::nullopt;
    }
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

    /// The same for many positions, at the price of one call. `reachable` has room for as many.
    void reachable_many(Point from, Span<Point> to, bool *reachable, MoverId mover = {}) const {
        detail::succeed(gw_map_reachable_many(handle(), static_cast<uint32_t>(mover), from,
                                              to.data(), to.size(), reachable));
    }

    /// The status that a search for a path would end with, without the search.
    Status reach(const Request &request) const {
        const gw_request raw = request.raw();
        return static_cast<Status>(detail::get<gw_status>(gw_map_reach, handle(), &raw));
    }

    bool can_stand(Point at, MoverId mover = {}) const {
        return ask<bool>(gw_map_can_stand, mover, at);
    }

    /// A number that names a position's region until the next edit, if the mover can stand there.
    std::optional<int64_t> region(Point at, MoverId mover = {}) const {
        const auto region = ask<int64_t>(gw_map_region, mover, at);
        return region == GW_NO_REGION ? std::nullopt : std::optional(region);
    }
    uint32_t region_size(Point at, MoverId mover = {}) const {
        return ask<uint32_t>(gw_map_region_size, mover, at);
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
        return {mover.size, raw(mover.diagonals), mover.costs.data(), mover.costs.size(), {}};
    }

    template <class Function, class... Arguments>
    static Map make(Function function, Arguments... arguments) {
        return Map(detail::get<gw_map>(function, arguments...));
    }

    template <class T, class Function, class... Arguments>
    T ask(Function function, MoverId mover, Arguments... arguments) const {
        return detail::get<T>(function, handle(), static_cast<uint32_t>(mover), arguments...);
    }

    gw_map_facts facts() const { return detail::get<gw_map_facts>(gw_map_describe, handle()); }
};

} // namespace gridway
