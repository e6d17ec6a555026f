#include "search/field/cell_start.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace taut::detail {
namespace {

/// The axes of the rays with one odd bearing, and the orthogonal and the diagonal step beside them.
struct Course {
  Heading ahead;
  Heading aside;
  std::array<Direction, 2> steps;
};

constexpr auto courses = [] {
  std::array<Course, bearing_count / 2> all{};
  for (Bearing bearing = 1; bearing < bearing_count; bearing += 2) {
    const Direction ahead = orthogonal_beside(bearing);
    all[bearing / 2] = {Field::heading_of(ahead),
                        Field::heading_of(turned(ahead, 2 * sixteenths_from(ahead, bearing))),
                        {ahead, diagonal_beside(bearing)}};
  }
  return all;
}();

/// The way along a ray with an odd bearing, at this angle from its orthogonal neighbor.
TAUT_INLINE void set_course(CellStart& start, Bearing bearing, float sine, float cosine) {
  constexpr float halfway_sine = 0.3827F;  // of 22.5 degrees
  const Course& course = courses[bearing / 2];
  start.direction = {course.ahead.x * cosine + course.aside.x * sine,
                     course.ahead.y * cosine + course.aside.y * sine};
  start.step = course.steps[sine > halfway_sine ? 1 : 0];
}

CellStart start_at_vertex(const Wavefront& wavefront, Vertex vertex) {
  const Label& label = wavefront.label(vertex);
  if (!label.is_reached()) return {};
  CellStart start{label.g, label.is_seed ? Heading{} : Field::heading_of(label.bearing / 2U),
                  PackedVertex(vertex), label.bearing / 2U};
  const float sine = static_cast<float>(label.sine) / Label::sine_parts;
  if (label.bearing % 2 != 0) set_course(start, label.bearing, sine, std::sqrt(1 - sine * sine));
  return start;
}

CellStart start_among_centers(const Wavefront& wavefront, Cell cell) {
  const FieldSnapshot& snapshot = wavefront.snapshot();
  if (snapshot.is_open(cell)) return start_at_vertex(wavefront, snapshot.center_of(cell));
  if (snapshot.scale() == 1 || !snapshot.surface().is_free({2 * cell.x, 2 * cell.y})) return {};
  const CellStart lowest = lowest_point_of(wavefront, cell);
  return lowest.g == Label::unreached ? lowest : start_at_vertex(wavefront, lowest.vertex.unpack());
}

/// Gives the centers of a row of cells their way, from the labels of their corners. It leads over the lowest
/// corner, or along a ray between that and the lower corner beside it, as in `Stencil`.
class CenterRays {
 public:
  explicit CenterRays(const Wavefront& wavefront)
      : wavefront_(wavefront),
        labels_(wavefront.labels()),
        steps_(wavefront.snapshot().steps()),
        costs_(wavefront.snapshot().surface().costs()),
        layout_(wavefront.snapshot().surface().layout()) {}

  void read(Cell first, std::span<CellStart> starts) {
    const Word free = wavefront_.snapshot().surface().rows().bits(first.x, first.y);
    const Word cells = free & low_bits(static_cast<int>(starts.size()));
    std::fill(starts.begin(), starts.end(), CellStart{});
    std::size_t count = 0;
    for (Word left = cells; left != 0; left &= left - 1) {
      const int x = std::countr_zero(left);
      places_[count] = &starts[static_cast<std::size_t>(x)];
      if (aim({first.x + x, first.y}, count)) ++count;
    }
    solve(count);
    for (std::size_t i = 0; i < count; ++i) finish(i);
  }

 private:
  /// A pinch has no steps, and its label may be from its other side.
  [[nodiscard]] TAUT_INLINE double g_of(Id corner) const {
    return steps_[corner] != 0 ? labels_[corner].g : Label::unreached;
  }

  /// Says whether the cell has a ray to solve.
  TAUT_INLINE bool aim(Cell cell, std::size_t i) {
    const Id id = layout_.id(cell.x, cell.y);
    const double nw = g_of(id);
    const double ne = g_of(id + 1);
    const double sw = g_of(id + layout_.stride());
    const double se = g_of(id + layout_.stride() + 1);
    const double cost = costs_ == nullptr ? 1 : costs_[id];
    const double lowest = std::min(std::min(nw, ne), std::min(sw, se));
    if (lowest <= half_diagonal * cost || lowest == Label::unreached) [[unlikely]] {
      if (wavefront_.seed_source(cell) >= 0) places_[i]->g = 0;
      if (places_[i]->g == 0 || lowest == Label::unreached) return false;
    }
    cost_[i] = cost;
    if (nw <= lowest) return aim_past<north_west>(cell, nw, ne, sw, i);
    if (ne <= lowest) return aim_past<north_east>(cell, ne, nw, se, i);
    if (sw <= lowest) return aim_past<south_west>(cell, sw, se, nw, i);
    return aim_past<south_east>(cell, se, sw, ne, i);
  }

  template <Direction Lowest>
  TAUT_INLINE bool aim_past(Cell cell, double g, double g_in_row, double g_in_column, std::size_t i) {
    const Vertex corner{cell.x + std::max(step_x[Lowest], 0), cell.y + std::max(step_y[Lowest], 0)};
    const Flag is_in_row(g_in_row <= g_in_column);
    const Id other =
        layout_.id(corner) -
        is_in_row.select(static_cast<Id>(step_x[Lowest]), static_cast<Id>(step_y[Lowest]) * layout_.stride());
    const Label& label = labels_[other];
    constexpr Bearing toward_row = step_x[Lowest] == step_y[Lowest] ? 2 * Lowest + 1 : 2 * Lowest - 1;
    const Flag has_ray = Flag(has(steps_[other], Lowest)) &
                         (Flag(std::abs(sixteenths_from(Lowest, label.bearing)) <= 2) | Flag(label.is_seed));
    bearing_[i] = has_ray.select(is_in_row.select(toward_row, 4 * Lowest - toward_row), 2 * Lowest);
    radius_[i] = label.radius;
    fall_[i] = static_cast<float>(std::min(1.0, (std::min(g_in_row, g_in_column) - g) / cost_[i]));
    places_[i]->g = g;
    places_[i]->vertex = PackedVertex(corner);
    return true;
  }

  void solve(std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
      const VirtualSource center(radius_[i], fall_[i]);
      const float ahead = center.behind + 0.5F;
      const float aside = center.along - 0.5F;
      const float distance = std::sqrt(ahead * ahead + aside * aside);
      advance_[i] = fall_[i] + (ahead - center.along) / (distance + radius_[i]);
      sine_[i] = aside / distance;
      cosine_[i] = ahead / distance;
      behind_[i] = center.behind;
    }
  }

  TAUT_INLINE void finish(std::size_t i) {
    CellStart& start = *places_[i];
    if (bearing_[i] % 2 != 0 && behind_[i] > 0 && sine_[i] < cosine_[i]) {
      start.g = raised(start.g, advance_[i] * cost_[i]);
      set_course(start, bearing_[i], sine_[i], cosine_[i]);
    } else {
      start.g = raised(start.g, half_diagonal * cost_[i]);
      start.step = diagonal_beside(bearing_[i]);
      start.direction = Field::heading_of(start.step);
    }
    if (start.g >= wavefront_.beyond()) start = {};
  }

  template <class Value>
  using Column = std::array<Value, most_starts>;

  const Wavefront& wavefront_;
  const Label* labels_;
  const std::uint8_t* steps_;
  const float* costs_;
  const Layout& layout_;

  Column<CellStart*> places_;
  Column<double> cost_;
  Column<Bearing> bearing_;
  Column<float> radius_;
  Column<float> fall_;
  Column<float> advance_;  // from the lowest corner
  Column<float> behind_;
  Column<float> sine_;
  Column<float> cosine_;
};

}  // namespace

void read_starts(const Wavefront& wavefront, Cell first, std::span<CellStart> starts) {
  if (!wavefront.snapshot().has_centers()) return CenterRays(wavefront).read(first, starts);
  for (CellStart& start : starts) start = start_among_centers(wavefront, {first.x++, first.y});
}

Cell owner_of(const Wavefront& wavefront, Vertex point) {
  const FieldSnapshot& snapshot = wavefront.snapshot();
  const auto g_of = [&](Cell cell) { return wavefront.label(snapshot.center_of(cell)).g; };
  std::optional<Cell> owner;
  for (int y = point.y / 2; y >= (point.y - 1) / 2; --y) {
    for (int x = point.x / 2; x >= (point.x - 1) / 2; --x) {
      if (snapshot.is_open({x, y}) && (!owner || g_of({x, y}) < g_of(*owner))) owner = {x, y};
    }
  }
  return owner.value_or(Cell{point.x / 2, point.y / 2});
}

CellStart lowest_point_of(const Wavefront& wavefront, Cell cell) {
  const bool is_open = wavefront.snapshot().is_open(cell);
  CellStart lowest;
  for (int i = 0; i < 9; ++i) {
    const Vertex point{2 * cell.x + i % 3, 2 * cell.y + i / 3};
    if (wavefront.label(point).g < lowest.g && (is_open || owner_of(wavefront, point) == cell))
      lowest = {.g = wavefront.label(point).g, .vertex = PackedVertex(point)};
  }
  return lowest;
}

}  // namespace taut::detail
