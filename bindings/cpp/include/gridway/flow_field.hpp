// Flow fields.
#pragma once

#include <gridway/map.hpp>

namespace gridway {

using Flow = gw_flow;

/// Who follows a flow field, and how near they must get. Both are as in a `Request`.
struct FlowOptions {
    MoverId mover = {};
    std::optional<uint32_t> within = {};
};

/// The way to the cheapest goal from every position of one map. It mends itself after edits.
class FlowField : public detail::Owner<gw_flow_field, gw_flow_field_free> {
  public:
    FlowField(const Map &map, Span<Point> goals, FlowOptions options = {})
        : Owner(make(map, goals, options)) {}

    /// Builds or mends for at most `steps` positions, and tells whether the field is up to date.
    bool advance(uint64_t steps) {
        return detail::get<bool>(gw_flow_field_advance, handle(), steps);
    }

    /// Where to step from a position: nowhere at a goal, or with no way to one.
    std::optional<Point> next(Point at) {
        const Point next = flow(at).next;
        return next == at ? std::nullopt : std::optional<Point>(next);
    }

    /// The cost of the cheapest path from a position to a goal, if there is one.
    std::optional<double> cost(Point at) { return detail::unless_infinite(flow(at).cost); }

    /// Both for a crowd, in one call.
    void read(Span<Point> positions, std::vector<Flow> &flows) {
        flows.resize(positions.size());
        detail::succeed(
            gw_flow_field_read(handle(), positions.data(), positions.size(), flows.data()));
    }

  private:
    static gw_flow_field make(const Map &map, Span<Point> goals, FlowOptions options) {
        gw_flow_options raw{};
        raw.mover = static_cast<uint32_t>(options.mover);
        raw.within = options.within.value_or(0);
        raw.flags = options.within ? GW_HAS_WITHIN : 0U;
        return detail::get<gw_flow_field>(gw_flow_field_new, map.handle(), goals.data(),
                                          goals.size(), &raw);
    }

    Flow flow(Point at) { return detail::get<Flow>(gw_flow_field_read, handle(), &at, size_t{1}); }
};

} // namespace gridway
