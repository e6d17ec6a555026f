#include "grid/half_lattice.hpp"

#include <algorithm>
#include <bit>

namespace taut::detail {
namespace {

constexpr Word center_columns = ~lower_halves[0];

/// Each of the low 32 bits twice.
constexpr Word doubled(Word bits) {
  bits &= lower_halves[5];
  for (unsigned level = 5; level-- != 0;) bits = (bits | bits << (1U << level)) & lower_halves[level];
  return bits * 3;
}

constexpr Rect in_halves(Rect cells) { return {2 * cells.x, 2 * cells.y, 2 * cells.width, 2 * cells.height}; }

}  // namespace

HalfLattice::HalfLattice(int width, int height, double radius)
    : free_(2 * width, 2 * height), clearance_(2 * width, 2 * height, 2 * radius, Vertices::corners) {}

Rect HalfLattice::update(const BitPlane& free, Rect area) {
  const Rect halves = in_halves(area);
  for (int y = halves.y; y < bottom_of(halves); ++y) {
    for (int block = halves.x / word_bits; block < words_for(right_of(halves)); ++block)
      free_.row(y)[block] = doubled(free.row(y / 2)[block / 2] >> (block % 2 * word_bits / 2));
  }
  const Rect points = clearance_.update(free_, halves);
  extent_ = enclosing(extent_, points);
  if (Components* built = components_.if_built()) built->update(ground(), points);
  return grown({points.x / 2, points.y / 2, points.width / 2 + 1, points.height / 2 + 1}, 2);
}

Directions HalfLattice::steps(HalfPoint from) const {
  Directions legal = 0;
  for (Direction d = 0; d < direction_count; ++d) {
    const HalfPoint to = from.step(d);
    if (is_open(to) &&
        (!is_diagonal(d) || clearance_.diagonals().test(std::min(from.x, to.x), std::min(from.y, to.y))))
      legal |= only(d);
  }
  return legal;
}

// A step between a center and any point beside it is nearest to a wall at an end, so it needs no test.
Vertex HalfLattice::owner(HalfPoint at) const {
  for (int y = at.y / 2; y >= (at.y - 1) / 2; --y) {
    for (int x = at.x / 2; x >= (at.x - 1) / 2; --x) {
      if (is_open(half_point({x, y}, Vertices::centers))) return {x, y};
    }
  }
  return {at.x / 2, at.y / 2};
}

std::optional<HalfPoint> HalfLattice::point_for(Vertex center) const {
  const HalfPoint middle = half_point(center, Vertices::centers);
  for (const HalfPoint at : {middle, middle.step(west), middle.step(north), middle.step(north_west)}) {
    if (is_open(at) && owner(at) == center) return at;
  }
  return std::nullopt;
}

Word HalfLattice::points_off_centers(int block, int y) const {
  const BitPlane& open = clearance_.open();
  const int x = block * word_bits;
  Word beside_centers = 0;
  for (int row = (y - 1) | 1; row <= (y | 1); row += 2)
    beside_centers |= (open.bits(x, row) & center_columns) |
                      ((open.bits(x - 1, row) | open.bits(x + 1, row)) & ~center_columns);
  return open.row(y)[block] & ~beside_centers;
}

// The owners of two joined points have an ordinary way between them unless one of the points is off the
// centers, or their step is a diagonal with neither side open.
void HalfLattice::add_gap_steps(Rect area, const Layout& layout, std::uint8_t* table) const {
  const auto add = [&](Vertex from, Vertex to) {
    if (from != to && holds(area, {from.x, from.y}))
      table[layout.id(from)] |= only(direction_of(to.x - from.x, to.y - from.y));
  };
  const BitPlane& open = clearance_.open();
  const Rect halves = in_halves(overlap(grown(area, 2), layout.bounds()));
  for (int y = halves.y; y < bottom_of(halves); ++y) {
    for (int block = halves.x / word_bits; block < words_for(right_of(halves)); ++block) {
      if (open.row(y)[block] == 0) continue;
      const int left = block * word_bits;
      const auto tight_diagonals = [&](int dx) {
        return open.row(y)[block] & open.bits(left + dx, y + 1) & ~open.bits(left + dx, y) &
               ~open.row(y + 1)[block];
      };
      for (Word points = points_off_centers(block, y) | tight_diagonals(-1) | tight_diagonals(1); points != 0;
           points &= points - 1) {
        const HalfPoint at{left + std::countr_zero(points), y};
        for (Directions left_over = steps(at); left_over != 0;) {
          const Vertex other = owner(at.step(take_first(left_over)));
          add(owner(at), other);
          add(other, owner(at));
        }
      }
    }
  }
}

const Components& HalfLattice::components() const {
  Components& components = components_.get(ground(), true);
  components.catch_up();
  return components;
}

}  // namespace taut::detail
