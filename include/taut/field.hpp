#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <numbers>
#include <optional>
#include <span>
#include <string_view>

#include "taut/coordinates.hpp"
#include "taut/grid.hpp"
#include "taut/options.hpp"
#include "taut/path.hpp"

namespace taut {

namespace detail {
struct FieldArrays;
struct FieldRequest;
class FieldRun;
class FieldSearch;
class WorldField;
}  // namespace detail

/// A direction in the plane as a unit vector, or (0, 0) for none.
struct Heading {
  float x = 0;
  float y = 0;

  friend bool operator==(Heading, Heading) = default;
};

/// Whether a field holds the costs of the ways to its sources, or of those from them.
enum class Flow : std::uint8_t { inward, outward };

/// A distance and flow field: for every cell, the cost to the nearest of some sources, the step that leads
/// there, and which source that is. An outward field is a unit's movement range. Its steps too lead back to
/// the source.
///
/// It is a snapshot, which needs no grid once computed and follows no edits: see `LiveField` for that. Any
/// number of threads may read one.
class Field {
 public:
  /// The cost of a cell that is blocked, cut off or beyond the limit. As a limit, it is none.
  static constexpr double unreached = std::numeric_limits<double>::infinity();

  /// What the values 0 to 7 of `steps` add to a cell, on hexes too: clockwise from east.
  static constexpr std::array<Cell, 8> offsets{
      {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
  static constexpr std::uint8_t at_source = 8;
  static constexpr std::uint8_t by_link = 9;
  static constexpr std::uint8_t no_step = 255;
  static constexpr std::int32_t no_source = -1;

  /// The direction of a value of `steps`.
  [[nodiscard]] static constexpr Heading heading_of(unsigned step) {
    if (step >= at_source) return {};
    const float part = step % 2 == 0 ? 1 : std::numbers::sqrt2_v<float> / 2;
    return {part * static_cast<float>(offsets[step].x), part * static_cast<float>(offsets[step].y)};
  }

  /// A field that reaches nothing, with `Status::unreachable`.
  Field();

  /// See `compute`.
  Field(const Grid& grid, Endpoint source, const Options& options = {}, double limit = unreached,
        Flow flow = Flow::inward);
  Field(const Grid& grid, std::span<const Goal> sources, const Options& options = {},
        double limit = unreached, Flow flow = Flow::inward);

  Field(Field&& other) noexcept;
  Field& operator=(Field&& other) noexcept;
  ~Field();

  /// Replaces the field, reusing its memory; spans taken earlier no longer hold. It reaches the cells that
  /// cost at most `limit`, and with a limit its time and memory follow `area`, not the map.
  ///
  /// A field runs between cell centers, for the agent that the options describe. Under `Moves::any` its costs
  /// are those of the plane, to about 1%. Options that are about a start or a heuristic are refused. Blocked
  /// sources are passed over, and all the cells `within` a source's distance start at its `cost`.
  void compute(const Grid& grid, std::span<const Goal> sources, const Options& options = {},
               double limit = unreached, Flow flow = Flow::inward);

  /// The same from a starting value for each cell, row by row and floor by floor. A cell whose value is not
  /// finite has none. A cell's `source` is then a place in `values`, which may be the costs of this field.
  ///
  /// A flee map starts from the costs of a field around the threats, with a `scale` of about -1.2.
  void compute_from(const Grid& grid, std::span<const double> values, double scale = 1,
                    const Options& options = {}, double limit = unreached, Flow flow = Flow::inward);

  /// `found`; or `goal_blocked` if every source is blocked, `out_of_bounds` if one is outside the map, or
  /// `refused`. The field then reaches nothing, and its area is empty.
  [[nodiscard]] Status status() const { return status_; }
  explicit operator bool() const { return status_ == Status::found; }

  /// Under `Status::refused`, why, and what would work. The text is static.
  [[nodiscard]] std::string_view refusal() const { return refusal_; }

  /// The cells that the arrays cover: the whole map or, with a limit, the least rectangle around all that
  /// was reached.
  [[nodiscard]] Rect area() const { return area_; }

  /// Those of the grid. The area is the same on each.
  [[nodiscard]] int floors() const { return floors_; }

  /// One value for each cell of `area`, row by row and floor by floor, with no gaps. They stay where they are
  /// if the field moves.
  [[nodiscard]] std::span<const double> costs() const { return costs_; }
  [[nodiscard]] std::span<const std::uint8_t> steps() const { return steps_; }
  [[nodiscard]] std::span<const std::int32_t> sources() const { return sources_; }

  /// The same under `Moves::any` and on hexes, and otherwise empty.
  [[nodiscard]] std::span<const Heading> directions() const { return directions_; }

  /// These take any cell, in the map's coordinates.
  [[nodiscard]] bool reaches(Cell cell) const { return step(cell) != no_step; }
  [[nodiscard]] double cost(Cell cell) const { return covers(cell) ? costs_[index(cell)] : unreached; }
  [[nodiscard]] std::uint8_t step(Cell cell) const { return covers(cell) ? steps_[index(cell)] : no_step; }
  [[nodiscard]] std::int32_t source(Cell cell) const {
    return covers(cell) ? sources_[index(cell)] : no_source;
  }

  /// In which direction the way leaves the cell's center. It is none at a source, and where not reached.
  [[nodiscard]] Heading direction(Cell cell) const {
    return directions_.empty() || !covers(cell) ? heading_of(step(cell)) : directions_[index(cell)];
  }

  /// The cell to step to; the same cell at a source, and none if it is not reached.
  [[nodiscard]] std::optional<Cell> next(Cell cell) const {
    const std::uint8_t way = step(cell);
    if (way == no_step) return std::nullopt;
    if (way >= at_source) return way == at_source ? cell : beyond_link(cell);
    const auto wrapped = [](int at, int size) { return at < 0 ? size - 1 : at == size ? 0 : at; };
    return Cell{wrapped(cell.x + offsets[way].x, map_.width), wrapped(cell.y + offsets[way].y, map_.height),
                cell.floor};
  }

  /// The path from a cell to its source, which is `Path::goal`; in an outward field, from there to the cell.
  /// Under a turn cost or alternating diagonals only this is the cheapest way, and not a walk by `next`. From
  /// a cell that is not reached, a wall too, the status is `unreachable`. Under `Moves::any` it has its own
  /// true cost, which is near that of the cell.
  [[nodiscard]] Path path(Cell from) const;

 private:
  friend class LiveField;

  void compute(const Grid& grid, const detail::FieldRequest& request);
  bool accept(const Grid& grid, const detail::FieldRequest& request);
  bool advance(const Grid& grid, const detail::FieldRequest& request, std::uint64_t work);
  void flood_steps(const Grid& grid, const detail::FieldRequest& request);
  void show(Status status, const detail::FieldArrays* arrays = nullptr);
  void trace_steps(Path& path) const;
  [[nodiscard]] Cell beyond_link(Cell cell) const;

  [[nodiscard]] bool covers(Cell cell) const {
    return cell.x >= area_.x && cell.y >= area_.y && cell.x - area_.x < area_.width &&
           cell.y - area_.y < area_.height && cell.floor >= 0 && cell.floor < floors_;
  }
  [[nodiscard]] std::size_t index(Cell cell) const {
    const int place = (cell.floor * area_.height + cell.y - area_.y) * area_.width + cell.x - area_.x;
    return static_cast<std::size_t>(place);
  }

  // One of these owns the arrays.
  std::unique_ptr<detail::FieldSearch> search_;
  std::unique_ptr<detail::FieldRun> run_;
  std::unique_ptr<detail::WorldField> world_;
  bool is_in_world_ = false;

  Status status_ = Status::unreachable;
  std::string_view refusal_;
  Moves moves_ = Moves::eight;
  Flow flow_ = Flow::inward;
  Rect map_;
  Rect area_;
  int floors_ = 1;
  std::span<const double> costs_;
  std::span<const std::uint8_t> steps_;
  std::span<const std::int32_t> sources_;
  std::span<const Heading> directions_;
};

}  // namespace taut
