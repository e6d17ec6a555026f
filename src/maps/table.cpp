#include "taut/maps/table.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "grid/grid_state.hpp"
#include "maps/errors.hpp"
#include "maps/grid_rows.hpp"
#include "maps/table_options.hpp"

namespace taut {
namespace detail {
namespace {

/// Advice on what a table of only 0 and `other` may be, besides a mask.
std::string further_advice(double other) {
  if (other == 1 || other == blocked) return "";
  std::string text = "; or " + option_text("zero_cost", "1") + " (or another cost) if nothing is a wall";
  if (other == 100) text += "; or " + costmap_advice(CostmapKind::occupancy);
  if (other == 254) text += "; or " + costmap_advice(CostmapKind::nav2);
  return text;
}

void give_cost_to_listed(std::span<const double> values, std::span<const double> list, float cost,
                         std::span<float> costs) {
  for (const double listed : list) {
    for (std::size_t x = 0; x < values.size(); ++x)
      costs[x] = matches_listed(values[x], listed) ? cost : costs[x];
  }
}

/// Turns a table's values into costs, and tracks which values occur, to tell whether its zeros are ambiguous.
class TableConverter {
 public:
  explicit TableConverter(const TableOptions& options) : options_(options) {}

  /// A value that is no valid cost gives a result that is not positive. The loops are written to vectorize.
  void to_costs(std::span<const double> values, std::span<float> costs) {
    if (!options_.free.empty()) {
      std::fill(costs.begin(), costs.end(), blocked);
      give_cost_to_listed(values, options_.free, 1, costs);
      return;
    }
    std::copy(values.begin(), values.end(), costs.begin());
    if (!has_zero_ || !has_third_value_) track_values(values, costs);
    const float zero_cost = options_.zero_cost.value_or(1);
    // A value that a float turns into 0 or infinity is no cost.
    for (std::size_t x = 0; x < values.size(); ++x) {
      const bool overflows =
          (static_cast<int>(costs[x] == blocked) & static_cast<int>(values[x] != blocked)) != 0;
      const float cost = overflows ? 0 : costs[x];
      costs[x] = values[x] == 0 ? zero_cost : cost;
    }
    give_cost_to_listed(values, options_.blocked, blocked, costs);
    for (std::size_t x = 0; !has_cost_ && x < values.size(); ++x)
      has_cost_ = values[x] != 0 && costs[x] != blocked;
  }

  /// Whether the table holds only zeros, which are walls, and one whole value such as 255. That value then
  /// means "free", and is no cost.
  [[nodiscard]] bool is_mask() const {
    return has_zero_ && !has_third_value_ && first_nonzero_ == std::floor(first_nonzero_) &&
           options_.blocked.size() == 1 && names_zero_a_wall(options_);
  }

  [[nodiscard]] std::optional<MapError> check_zeros() const {
    const bool has_walls_listed = !options_.blocked.empty();
    if (!has_zero_ || options_.zero_cost || names_zero_a_wall(options_) || (has_walls_listed && !has_cost_))
      return std::nullopt;
    const std::string as_walls = list_option_text("blocked", 0) + " if zeros are walls";
    const std::string as_ground =
        option_text("zero_cost", "1") + " (or another cost) if they are open ground";
    // With walls listed, the other value is meant as a cost.
    if (!has_third_value_ && !has_walls_listed) {
      const double other = first_nonzero_ == 0 ? 1 : first_nonzero_;
      return MapError{"the table holds only " +
                      (first_nonzero_ == 0 ? "zeros" : "0 and " + number_text(other)) +
                      ", so it is ambiguous: use " + as_walls + ", or " + list_option_text("blocked", other) +
                      " if they are free" + further_advice(other)};
    }
    const std::string cause = "the table holds 0 among its costs, so say what 0 costs: use ";
    if (has_walls_listed) return MapError{cause + as_walls + ", or " + as_ground};
    return MapError{cause + as_walls + "; " + as_ground + "; " + list_option_text("free", 0) +
                    " if every other value is a wall; " + costmap_advice(CostmapKind::nav2) + "; or " +
                    costmap_advice(CostmapKind::occupancy)};
  }

 private:
  void track_values(std::span<const double> values, std::span<const float> rounded) {
    for (std::size_t x = 0; first_nonzero_ == 0 && x < values.size(); ++x) first_nonzero_ = values[x];
    const auto other = static_cast<float>(first_nonzero_);
    int zeros = 0;
    int more = 0;
    for (const float value : rounded) {
      zeros += static_cast<int>(value == 0);
      more += static_cast<int>(value != 0) & static_cast<int>(value != other);
    }
    has_zero_ |= zeros != 0;
    has_third_value_ |= more != 0;
  }

  const TableOptions& options_;
  double first_nonzero_ = 0;
  bool has_zero_ = false;
  bool has_third_value_ = false;  // A value besides 0 and `first_nonzero_`.
  bool has_cost_ = false;         // A value that is neither 0 nor a wall.
};

MapError not_a_cost(Cell cell, double value) {
  const std::string rule =
      value > 0 ? "which is out of the range of costs" : "and a cost must be a positive number";
  const std::string more = "; " + list_option_text("free", -1) +
                           " if it is an empty tile and all else is a wall; or " +
                           costmap_advice(CostmapKind::occupancy);
  return {cell_text(cell) + " holds " + table_value_text(value) + ", " + rule + ": use " +
          list_option_text("blocked", value) + " if that marks a wall" + (value == -1 ? more : "")};
}

/// The table as the data of a message, whose values are whole numbers from `least` to `most`.
template <class Value, class MakeGrid>
Result<Grid> read_as_message(GridMessage<Value> message, const RowReader& read_row, int least, int most,
                             MakeGrid make_grid) {
  std::vector<Value> data;
  std::vector<double> row(static_cast<std::size_t>(message.width));
  for (int y = 0; y < message.height; ++y) {
    if (auto error = read_row(y, row)) return *error;
    for (int x = 0; x < message.width; ++x) {
      if (row[x] < least || row[x] > most || row[x] != std::floor(row[x])) {
        return MapError{cell_text({x, y}) + " holds " + table_value_text(row[x]) +
                        ", but this kind of costmap holds whole numbers from " + std::to_string(least) +
                        " to " + std::to_string(most)};
      }
      data.push_back(static_cast<Value>(row[x]));
    }
  }
  message.data = data;
  Result<FramedGrid> made = make_grid(message);
  if (!made) return made.error();
  return std::move(made->grid);
}

Result<Grid> read_as_costmap(std::int64_t width, std::int64_t height, const RowReader& read_row,
                             const TableOptions& options) {
  if (options.costmap == CostmapKind::nav2) {
    return read_as_message(Costmap{width, height, 1}, read_row, 0, 255, [&](const Costmap& message) {
      return grid_from_costmap(message, options.costmap_options);
    });
  }
  return read_as_message(
      OccupancyGrid{width, height, 1}, read_row, -1, 100,
      [&](const OccupancyGrid& message) { return grid_from_occupancy(message, options.costmap_options); });
}

/// The table under `value_costs` or `as_heights`, where no value is itself a cost.
Result<Grid> read_as_classes_or_heights(int width, int height, const RowReader& read_row,
                                        const TableOptions& options) {
  std::vector<double> row(static_cast<std::size_t>(width));
  std::vector<float> heights;
  std::optional<MapError> error;
  std::optional<Grid> grid = Grid::from_rows(width, height, [&](int y, std::span<float> costs) {
    error = read_row(y, row);
    for (int x = 0; x < width; ++x)
      costs[x] = row[x] == blocked ? blocked : options.as_heights && std::abs(row[x]) < 1e38 ? 1 : 0;
    for (const ValueCost& entry : options.value_costs)
      give_cost_to_listed(row, {&entry.value, 1}, entry.cost, costs);
    give_cost_to_listed(row, options.blocked, blocked, costs);
    for (int x = 0; x < width && !error; ++x) {
      if (options.as_heights) heights.push_back(costs[x] == 1 ? static_cast<float>(row[x]) : 0);
      if (costs[x] != 0) continue;
      error = MapError{
          cell_text({x, y}) + " holds " + table_value_text(row[x]) +
          (options.as_heights ? ", which is no height: use " : ", which has no cost: give it one, or use ") +
          list_option_text("blocked", row[x]) + " if it marks a wall"};
    }
    return !error;
  });
  if (!grid) return error.value_or(MapError{});
  if (options.as_heights) grid->assign_heights(heights);
  return *std::move(grid);
}

/// The same walls, with every free cell at cost 1.
Grid without_costs(const Grid& grid) {
  GridRows rows(grid);
  return *Grid::from_rows(grid.width(), grid.height(), [&](int y, std::span<float> plain) {
    const std::span<const float> costs = rows.costs(y);
    std::transform(costs.begin(), costs.end(), plain.begin(),
                   [](float cost) { return cost == blocked ? blocked : 1; });
    return true;
  });
}

}  // namespace
}  // namespace detail

Result<Grid> grid_from_table(std::int64_t width, std::int64_t height, const RowReader& read_row,
                             const TableOptions& options) {
  if (auto error = reading::check_map_size(width, height)) return *error;
  if (auto error = detail::check_table_options(options)) return *error;
  if (options.costmap) return detail::read_as_costmap(width, height, read_row, options);
  if (options.as_heights || !options.value_costs.empty())
    return detail::read_as_classes_or_heights(static_cast<int>(width), static_cast<int>(height), read_row,
                                              options);
  detail::TableConverter converter(options);
  std::vector<double> row(static_cast<std::size_t>(width));
  std::optional<MapError> error;
  const auto fill_row = [&](int y, std::span<float> costs) {
    error = read_row(y, row);
    if (error) return false;
    converter.to_costs(row, costs);
    int valid = 0;
    for (const float cost : costs) valid += cost > 0 ? 1 : 0;
    for (int x = 0; valid != width && !error; ++x) {
      if (!(costs[x] > 0)) error = detail::not_a_cost({x, y}, row[x]);
    }
    return !error;
  };
  std::optional<Grid> grid = Grid::from_rows(static_cast<int>(width), static_cast<int>(height), fill_row);
  if (grid) error = converter.check_zeros();
  if (!grid || error) return error.value_or(MapError{});
  if (converter.is_mask() && grid->state().surface.costs() != nullptr) return detail::without_costs(*grid);
  return *std::move(grid);
}

Result<Grid> grid_from_table(std::int64_t width, std::int64_t height, std::span<const double> values,
                             const TableOptions& options) {
  if (auto error = reading::check_map_size(width, height)) return *error;
  if (values.size() != static_cast<std::size_t>(width * height))
    return MapError{"a table needs one value for each cell"};
  const auto read_row = [&](int y, std::span<double> row) -> std::optional<MapError> {
    std::copy_n(&values[y * row.size()], row.size(), row.begin());
    return std::nullopt;
  };
  return grid_from_table(width, height, read_row, options);
}

}  // namespace taut
