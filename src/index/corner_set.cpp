#include "index/corner_set.hpp"

#include <algorithm>

#include "grid/corner.hpp"
#include "grid/step_rule.hpp"

namespace taut::detail {
namespace {

/// The corners among the 64 vertices from (x, y) on.
Word corner_word(const BitPlane& free, Metric metric, int x, int y) {
  const Word in_map = low_bits(free.width() - x);
  if (metric.corner_placement() == Vertices::corners) return convex_corners(free, x, y) & in_map;
  const StepWords steps = legal_steps({&free}, StepRule::strict, x, y);
  Word corners = 0;
  for (Direction d = 1; d < direction_count; d += 2)
    corners |= steps[turned(d, -1)] & steps[turned(d, 1)] & ~steps[d];
  return corners & in_map;
}

template <class Visit>
void for_each_vertex_word(const BitPlane& free, Visit visit) {
  for (int y = 0; y <= free.height(); ++y) {
    for (int x = 0; x <= free.width(); x += word_bits) visit(x, y);
  }
}

}  // namespace

std::uint32_t CornerSet::count(const Surface& surface, Metric metric) {
  int count = 0;
  for_each_vertex_word(surface.rows(), [&](int x, int y) {
    count += std::popcount(corner_word(surface.rows(), metric, x, y));
  });
  return static_cast<std::uint32_t>(count);
}

CornerSet::CornerSet(const Surface& surface, Metric metric)
    : metric_(metric), plane_(surface.layout().width() + 1, surface.layout().height() + 1) {
  for_each_vertex_word(surface.rows(), [&](int x, int y) { add_word(surface.rows(), x, y); });
  if (!metric.is_any_angle) find_passages(surface.rows());
}

void CornerSet::add_word(const BitPlane& free, int x, int y) {
  first_in_word_.push_back(size());
  Word corners = plane_.row(y)[x / word_bits] = corner_word(free, metric_, x, y);
  for (; corners != 0; corners &= corners - 1) {
    const Vertex at{x + std::countr_zero(corners), y};
    vertices_.emplace_back(at);
    if (!metric_.is_any_angle) continue;
    if (const auto corner = convex_corner_at(free, at))
      walls_.push_back(static_cast<std::uint8_t>(corner->wall));
  }
}

void CornerSet::find_passages(const BitPlane& free) {
  row_passages_ = BitPlane(plane_.width(), plane_.height());
  BitPlane vertical = row_passages_;
  for_each_vertex_word(free, [&](int x, int y) {
    const StepWords steps = legal_steps({&free}, step_rule(Moves::eight, metric_.vertices), x, y);
    const Word not_corners = ~plane_.row(y)[x / word_bits] & low_bits(plane_.width() - x);
    row_passages_.row(y)[x / word_bits] = not_corners & steps[east] & steps[west];
    vertical.row(y)[x / word_bits] = not_corners & steps[north] & steps[south];
  });
  column_passages_ = BitPlane(vertical.height(), vertical.width());
  column_passages_.transpose_from(vertical, vertical.bounds());
}

int CornerSet::straight_run(Vertex from, Direction direction, int limit) const {
  const bool is_horizontal = step_y[direction] == 0;
  const Word* line = is_horizontal ? row_passages_.row(from.y) : column_passages_.row(from.x);
  const int start = is_horizontal ? from.x : from.y;
  for (int run = 1;; run += window_bits) {
    const int passed = step_x[direction] + step_y[direction] > 0
                           ? std::countr_one(window(line, start + run) & low_bits(window_bits))
                           : std::countl_one(window(line, start - run + 1 - window_bits) << 8U);
    if (passed < window_bits || run + passed >= limit) return std::min(run + passed, limit);
  }
}

}  // namespace taut::detail
