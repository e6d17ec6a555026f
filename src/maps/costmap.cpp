#include "taut/maps/costmap.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "maps/errors.hpp"
#include "maps/grid_rows.hpp"

namespace taut {
namespace detail {
namespace {

/// Costmaps and occupancy grids are both read as bytes, so an occupancy of -1 is 255.
constexpr std::uint8_t unknown_byte = 255;

struct CostmapConvention {
  int lethal;      // The highest known value. One less is Nav2's "inscribed".
  int full_scale;  // The value that costs 1 + cost_scale.
  double cost_scale;
};

constexpr CostmapConvention nav2_convention{.lethal = 254, .full_scale = 252, .cost_scale = 2};
constexpr CostmapConvention occupancy_convention{.lethal = 100, .full_scale = 100, .cost_scale = 100};

Costmap as_costmap_bytes(const OccupancyGrid& message) {
  return {message.width,
          message.height,
          message.resolution,
          message.origin,
          {reinterpret_cast<const std::uint8_t*>(message.data.data()), message.data.size()}};
}

/// A message holds its resolution as a float, in which 0.05 is 0.0500000007.
double intended_resolution(double resolution) {
  const double decimal = std::round(resolution * 1e6) / 1e6;
  return decimal < 1e6 && static_cast<float>(decimal) == resolution ? decimal : resolution;
}

/// One message, as rows of costs from the top.
class CostmapReader {
 public:
  CostmapReader(const Costmap& message, const CostmapConvention& convention, const CostmapOptions& options)
      : message_(message),
        convention_(convention),
        lethal_(options.lethal.value_or(convention.lethal - 1)),
        cost_scale_(options.cost_scale.value_or(convention.cost_scale)),
        unknown_cost_(options.unknown_cost) {}

  [[nodiscard]] Result<FramedGrid> make_grid() const {
    if (auto error = check()) return *error;
    const Legend legend = cost_of_each_byte();
    std::optional<Grid> grid = Grid::from_rows(width(), height(), [&](int y, std::span<float> costs) {
      to_costs(y, legend, costs.data());
      return true;
    });
    if (!grid) return MapError{};
    mark_unknown(*grid, legend);
    return FramedGrid{*std::move(grid), frame()};
  }

  Result<Frame> assign_to(Grid& grid) const {
    if (auto error = check()) return *error;
    if (width() != grid.width() || height() != grid.height()) {
      return MapError{"the data is " + size_text(width(), height()) + " cells and the grid " +
                      size_text(grid.width(), grid.height()) + "; make a new grid for a new size"};
    }
    const Legend legend = cost_of_each_byte();
    std::vector<float> costs(message_.data.size());
    for (int y = 0; y < height(); ++y) to_costs(y, legend, &costs[static_cast<std::size_t>(y) * width()]);
    grid.assign(costs);
    mark_unknown(grid, legend);
    return frame();
  }

 private:
  [[nodiscard]] int width() const { return static_cast<int>(message_.width); }
  [[nodiscard]] int height() const { return static_cast<int>(message_.height); }

  [[nodiscard]] Frame frame() const {
    return {intended_resolution(message_.resolution), message_.origin, height()};
  }

  [[nodiscard]] const std::uint8_t* row(int y) const {
    return &message_.data[static_cast<std::size_t>(height() - 1 - y) * width()];
  }

  [[nodiscard]] std::optional<MapError> check() const {
    if (auto error = check_map_size(message_.width, message_.height)) return error;
    if (std::ssize(message_.data) != message_.width * message_.height) {
      return MapError{"the data has " + std::to_string(message_.data.size()) +
                      " values, not one for each of " + size_text(width(), height()) + " cells"};
    }
    if (!Frame{message_.resolution, message_.origin}.is_valid())
      return MapError{"the resolution must be a positive number, and the origin finite"};
    if (std::isnan(unknown_cost_) || unknown_cost_ <= 0)
      return MapError{"the cost of unknown cells must be a positive number"};
    if (lethal_ < 1 || lethal_ > convention_.lethal)
      return MapError{"the lethal value must be from 1 to " + std::to_string(convention_.lethal)};
    if (std::isnan(cost_scale_) || cost_scale_ < 0 || cost_scale_ > 1e6)
      return MapError{"the cost scale must be from 0 to 1000000"};
    return check_values();
  }

  /// Only an occupancy can be out of range.
  [[nodiscard]] std::optional<MapError> check_values() const {
    // Adding 1 wraps `unknown_byte` to 0, so that one maximum checks all values.
    const auto rank = [](std::uint8_t value) { return static_cast<std::uint8_t>(value + 1); };
    std::uint8_t highest = 0;
    for (const std::uint8_t value : message_.data) highest = std::max(highest, rank(value));
    if (highest <= convention_.lethal + 1) return std::nullopt;
    const auto value = static_cast<std::uint8_t>(highest - 1);
    const auto index = std::find(message_.data.begin(), message_.data.end(), value) - message_.data.begin();
    return MapError{"data[" + std::to_string(index) + "] is " +
                    std::to_string(static_cast<std::int8_t>(value)) +
                    ", but an OccupancyGrid holds -1 to 100"};
  }

  [[nodiscard]] Legend cost_of_each_byte() const {
    Legend legend{};
    legend.fill(blocked);
    for (int value = 0; value < lethal_; ++value)
      legend[value] = static_cast<float>(1 + cost_scale_ * value / convention_.full_scale);
    legend[unknown_byte] = unknown_cost_;
    return legend;
  }

  void to_costs(int y, const Legend& legend, float* costs) const {
    std::transform(row(y), row(y) + width(), costs, [&](std::uint8_t value) { return legend[value]; });
  }

  /// Gives `unknown_terrain` to the unknown cells and takes it from all others. The costs are already right.
  void mark_unknown(Grid& grid, const Legend& legend) const {
    GridRows rows(grid);
    const int end_of_row = width();
    for (int y = 0; y < height(); ++y) {
      const std::uint8_t* const values = row(y);
      const std::uint8_t* const terrain = rows.terrain(y).data();
      const auto is_stale = [=](int x) {
        return (values[x] == unknown_byte) != (terrain[x] == unknown_terrain);
      };
      std::uint8_t has_stale = 0;
      for (int x = 0; x < end_of_row; ++x) has_stale |= is_stale(x) ? 1 : 0;
      for (int x = 0; has_stale != 0 && x < end_of_row; ++x) {
        if (!is_stale(x)) continue;
        const int first = x;
        while (x + 1 < end_of_row && values[x + 1] == values[first] && is_stale(x + 1)) ++x;
        grid.fill({first, y, x + 1 - first, 1}, legend[values[x]],
                  values[x] == unknown_byte ? unknown_terrain : 0);
      }
    }
  }

  Costmap message_;
  CostmapConvention convention_;
  int lethal_;
  double cost_scale_;
  float unknown_cost_;
};

}  // namespace
}  // namespace detail

Result<FramedGrid> grid_from_costmap(const Costmap& message, const CostmapOptions& options) {
  return detail::CostmapReader(message, detail::nav2_convention, options).make_grid();
}

Result<FramedGrid> grid_from_occupancy(const OccupancyGrid& message, const CostmapOptions& options) {
  using namespace detail;
  return CostmapReader(as_costmap_bytes(message), occupancy_convention, options).make_grid();
}

Result<Frame> assign_costmap(Grid& grid, const Costmap& message, const CostmapOptions& options) {
  return detail::CostmapReader(message, detail::nav2_convention, options).assign_to(grid);
}

Result<Frame> assign_occupancy(Grid& grid, const OccupancyGrid& message, const CostmapOptions& options) {
  using namespace detail;
  return CostmapReader(as_costmap_bytes(message), occupancy_convention, options).assign_to(grid);
}

}  // namespace taut
