// Flow fields.
#pragma once

#include <gridway/map.hpp>

namespace gridway {

using Flow = gw_flow;

/// The way to the cheapest goal from every position of one map. It mends itself after edits.
class FlowField : public detail::Owner<gw_flow_field, gw_flow_field_free> {
  public:
    FlowField(const Map &map, Span<Point> goals, MoverId mover = {})
        : Owner(detail::get<gw_flow_field>(gw_flow_field_new, map.handle(),
                                           static_cast<uint32_t>(mover), goals.data(),
                                           goals.size())) {}

    /// Builds or mends for at most `steps` positions, and tells whether the field is up to date.
    bool advance(uint64_t steps) {
        return detail::get<bool>(gw_flow_field_advance, handle(), steps);
    }

    /// Where to step from a position, and what the rest of the way costs.
    Flow at(Point position) {
        Flow flow{};
        detail::succeed(gw_flow_field_read(handle(), &position, 1, &flow, 1));
        return flow;
    }

    /// The same for a crowd, in one call.
    void read(Span<Point> positions, std::vector<Flow> &flows) {
        flows.resize(positions.size());
        detail::succeed(gw_flow_field_read(handle(), positions.data(), positions.size(),
                                           flows.data(), flows.size()));
    }
};

} // namespace gridway
