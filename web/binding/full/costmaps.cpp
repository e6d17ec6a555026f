#include <cstdint>
#include <utility>

#include "../binding.hpp"
#include "../message.hpp"
#include "taut/maps/costmap.hpp"

namespace taut::binding {
namespace {

/// Calls `use(message, options)` with the header among the arguments, and these values.
template <class Value, class Use>
auto with_grid_message(const void* data, Use use) {
  const auto& [width, frame, options] = arguments<CostmapHeader>();
  const std::span values(static_cast<const Value*>(data), cell_count(width, frame.height));
  return use(GridMessage<Value>{width, frame.height, frame.resolution, frame.origin, values}, options);
}

}  // namespace

/// Both answer with the frame.
TAUT_EXPORT GridHandle* taut_grid_from_message(bool is_occupancy, const void* data) {
  Result<FramedGrid> made = is_occupancy ? with_grid_message<std::int8_t>(data, grid_from_occupancy)
                                         : with_grid_message<std::uint8_t>(data, grid_from_costmap);
  if (!succeeded(made)) return nullptr;
  answer(made->frame);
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
  answer(*frame);
  return true;
}

}  // namespace taut::binding
