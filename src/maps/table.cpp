#include "taut/maps/table.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>

#include "maps/errors.hpp"

namespace taut {
namespace detail {
namespace {

/// Turns a table's values into costs, and notes whether they are zeros and at most one other value.
class TableReading {
 public:
  explicit TableReading(const TableOptions& options) : listed_(options.blocked) {}

  /// A result that is not positive means that the value is no cost.
  float cost_of(double value) {
    if (value == 0) {
      has_zero_ = true;
      return listed_.empty() || is_listed(0) ? blocked : 1;
    }
    if (other_ == 0) other_ = value;
    has_more_ |= value != other_;
    if (value == blocked || is_listed(value)) return blocked;
    using Limits = std::numeric_limits<float>;
    return value >= Limits::denorm_min() && value <= Limits::max() ? static_cast<float>(value) : 0;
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
  [[nodiscard]] bool is_listed(double value) const {
    return std::any_of(listed_.begin(), listed_.end(), [&](double listed) {
      if (std::isnan(listed)) return std::isnan(value);
      return value == listed || (std::abs(listed) < 1e38 && value == static_cast<float>(listed));
    });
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

}  // namespace
}  // namespace detail

Result<Grid> grid_from_table(std::int64_t width, std::int64_t height, const RowReader& read_row,
                             const TableOptions& options) {
  if (auto error = detail::check_map_size(width, height)) return *error;
  detail::TableReading reading(options);
  std::vector<double> row(static_cast<std::size_t>(width));
  std::vector<float> costs;
  costs.reserve(static_cast<std::size_t>(width * height));
  for (int y = 0; y < height; ++y) {
    if (auto error = read_row(y, row)) return *error;
    for (int x = 0; x < width; ++x) {
      costs.push_back(reading.cost_of(row[x]));
      if (costs.back() <= 0) return detail::not_a_cost({x, y}, row[x]);
    }
  }
  if (reading.is_mask()) {
    if (auto error = reading.check_mask()) return *error;
    for (float& cost : costs) cost = cost == blocked ? blocked : 1;
  }
  return Grid::from_costs(static_cast<int>(width), static_cast<int>(height), costs);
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
