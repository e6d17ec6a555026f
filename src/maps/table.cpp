#include "taut/maps/table.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "grid/grid_state.hpp"
#include "maps/errors.hpp"
#include "maps/grid_rows.hpp"

namespace taut {
namespace detail {
namespace {

/// Turns a table's values into costs, and notes whether they are zeros and at most one other value.
class TableReading {
 public:
  explicit TableReading(const TableOptions& options) : listed_(options.blocked) {}

  /// A cost that is not positive means that the value is no cost. Each loop can take several values at once.
  void to_costs(std::span<const double> values, std::span<float> costs) {
    const float zero_cost = listed_.empty() || is_listed(0) ? blocked : 1;
    std::copy(values.begin(), values.end(), costs.begin());
    if (!has_more_) note_values(values, costs);
    // A value that a float turns into 0 or infinity is no cost.
    for (std::size_t x = 0; x < values.size(); ++x) {
      const bool overflows =
          (static_cast<int>(costs[x] == blocked) & static_cast<int>(values[x] != blocked)) != 0;
      const float cost = overflows ? 0 : costs[x];
      costs[x] = values[x] == 0 ? zero_cost : cost;
    }
    for (const double listed : listed_) {
      if (listed == 0) continue;
      for (std::size_t x = 0; x < values.size(); ++x)
        costs[x] = is_same(values[x], listed) ? blocked : costs[x];
    }
  }

  [[nodiscard]] bool is_mask() const { return has_zero_ && !has_more_; }

  [[nodiscard]] std::optional<MapError> check_mask() const {
    if (is_listed(0) || is_listed(other_) || (other_ == 0 && !listed_.empty())) return std::nullopt;
    const std::string other = number_text(other_ == 0 ? 1 : other_);
    return MapError{"the table holds only " + (other_ == 0 ? "zeros" : "0 and " + other) +
                    ", so it could mean two things: add --blocked 0 if zeros are walls, or --blocked " +
                    other + " if they are free"};
  }

 private:
  /// A table of floats holds 0.1 only roughly.
  static bool is_same(double value, double listed) {
    const double rounded = std::abs(listed) < 1e38 ? static_cast<float>(listed) : listed;
    return std::isnan(listed) ? std::isnan(value)
                              : (static_cast<int>(value == listed) | static_cast<int>(value == rounded)) != 0;
  }

  [[nodiscard]] bool is_listed(double value) const {
    return std::any_of(listed_.begin(), listed_.end(), [&](double listed) { return is_same(value, listed); });
  }

  void note_values(std::span<const double> values, std::span<const float> rounded) {
    for (std::size_t x = 0; other_ == 0 && x < values.size(); ++x) other_ = values[x];
    const auto other = static_cast<float>(other_);
    int zeros = 0;
    int more = 0;
    for (const float value : rounded) {
      zeros += static_cast<int>(value == 0);
      more += static_cast<int>(value != 0) & static_cast<int>(value != other);
    }
    has_zero_ |= zeros != 0;
    has_more_ = more != 0;
  }

  std::span<const double> listed_;
  double other_ = 0;
  bool has_zero_ = false;
  bool has_more_ = false;
};

MapError not_a_cost(Cell cell, double value) {
  const std::string text = std::isnan(value) ? "nan" : number_text(value);
  const std::string rule =
      value > 0 ? "which is out of the range of costs" : "and a cost must be a positive number";
  return {cell_text(cell) + " holds " + text + ", " + rule + "; if that marks a wall, add --blocked " + text};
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
  if (auto error = detail::check_map_size(width, height)) return *error;
  detail::TableReading reading(options);
  std::vector<double> row(static_cast<std::size_t>(width));
  std::optional<MapError> error;
  const auto fill_row = [&](int y, std::span<float> costs) {
    error = read_row(y, row);
    if (error) return false;
    reading.to_costs(row, costs);
    int valid = 0;
    for (const float cost : costs) valid += cost > 0 ? 1 : 0;
    for (int x = 0; valid != width && !error; ++x) {
      if (!(costs[x] > 0)) error = detail::not_a_cost({x, y}, row[x]);
    }
    return !error;
  };
  std::optional<Grid> grid = Grid::from_rows(static_cast<int>(width), static_cast<int>(height), fill_row);
  if (grid && reading.is_mask()) error = reading.check_mask();
  if (!grid || error) return error.value_or(MapError{});
  if (reading.is_mask() && grid->state().surface.costs() != nullptr) return detail::without_costs(*grid);
  return *std::move(grid);
}

Result<Grid> grid_from_table(std::int64_t width, std::int64_t height, std::span<const double> values,
                             const TableOptions& options) {
  if (auto error = detail::check_map_size(width, height)) return *error;
  if (values.size() != static_cast<std::size_t>(width * height))
    return MapError{"a table needs one value for each cell"};
  const auto read_row = [&](int y, std::span<double> row) -> std::optional<MapError> {
    std::copy_n(&values[y * row.size()], row.size(), row.begin());
    return std::nullopt;
  };
  return grid_from_table(width, height, read_row, options);
}

}  // namespace taut
