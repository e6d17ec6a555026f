#include <cmath>
#include <cstdint>
#include <utility>

#include "../binding.hpp"
#include "../message.hpp"
#include "taut/maps/costmap.hpp"

namespace taut::binding {
namespace {

/// Calls `use(message, options)` with what library/costmaps.ts wrote. An option of NaN is not given.
template <class Value, class Use>
auto with_grid_message(const void* data, Use use) {
  Arguments in;
  GridMessage<Value> message{in.whole(), in.whole(), in.number(), {in.number(), in.number(), in.number()}};
  message.data = {static_cast<const Value*>(data), static_cast<std::size_t>(message.width * message.height)};
  CostmapOptions options{.unknown_cost = static_cast<float>(in.number())};
  if (const double lethal = in.number(); !std::isnan(lethal)) options.lethal = static_cast<int>(lethal);
  if (const double scale = in.number(); !std::isnan(scale)) options.cost_scale = scale;
  return use(message, options);
}

}  // namespace

/// Both answer with the frame's resolution.
TAUT_EXPORT GridHandle* taut_grid_from_message(bool is_occupancy, const void* data) {
  Result<FramedGrid> made = is_occupancy ? with_grid_message<std::int8_t>(data, grid_from_occupancy)
                                         : with_grid_message<std::uint8_t>(data, grid_from_costmap);
  if (!succeeded(made)) return nullptr;
  answer({made->frame.resolution});
  return share(std::move(made->grid));
}

TAUT_EXPORT bool taut_grid_assign_message(const GridHandle& map, bool is_occupancy, const void* data) {
  const auto into_map = [&](auto assign) {
    return [&map, assign](const auto& message, const auto& options) {
      return assign(map->grid, message, options);
    };
  };
  const Result<Frame> frame = is_occupancy ? with_grid_message<std::int8_t>(data, into_map(assign_occupancy))
                                           : with_grid_message<std::uint8_t>(data, into_map(assign_costmap));
  if (!succeeded(frame)) return false;
  answer({frame->resolution});
  return true;
}

}  // namespace taut::binding
