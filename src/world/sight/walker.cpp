#include "world/sight/walker.hpp"

#include <limits>

#include "geometry/collision.hpp"
#include "grid/agent.hpp"

namespace taut::detail {
namespace {

constexpr double not_clear = std::numeric_limits<double>::infinity();

/// The first of the one or two columns, or rows, that touch a position.
int first_touching(double position) { return static_cast<int>((in_parts(position) - 1) >> part_bits); }
bool is_on_border(double position) { return in_parts(position) % cell_parts == 0; }

Cell cell_in(const Footing& footing, unsigned bit) {
  return {footing.origin.x + static_cast<int>(bit % 2), footing.origin.y + static_cast<int>(bit / 2)};
}

}  // namespace

SegmentWalker::SegmentWalker(const Surface& surface, const Structure& structure, const Options& agent,
                             int floor)
    : surface_(surface),
      lattice_(structure.lattice()),
      closed_(structure.has_closed_sides() ? structure.closed_exits() : nullptr),
      body_(body_of(agent)),
      width_(agent.size),
      height_(rows_covered(agent)),
      floor_(floor),
      top_(floor * lattice_.floor_pitch()) {}

Footing SegmentWalker::start(Cell cell, Point at) const {
  Footing footing{at, {cell.x, cell.y}};
  note(cell);
  if (!lattice_.is_hex()) settle(footing, at);
  return footing;
}

bool SegmentWalker::follow(Footing& footing, Point to) const {
  const Point from = footing.at;
  double mean = 0;
  if (lattice_.is_hex()) {
    if (from == to) return true;
    mean = cross_hexes(footing, to);
    footing.at = to;
  } else {
    const SegmentAxis x(from.x, to.x);
    const SegmentAxis y(from.y, to.y);
    if (x.span == 0 && y.span == 0) return true;
    mean = x.is_on_edge || y.is_on_edge ? follow_edge(footing, x, y) : cross_squares(footing, x, y);
    if (mean != not_clear) settle(footing, to);
  }
  if (mean == not_clear || !is_body_clear(from, to)) return false;
  if (surface_.is_uniform()) mean = surface_.cost_range().least;
  footing.cost +=
      surface_.cost_unit() *
      (surface_.is_uniform() || !surface_.is_for_rectangle()
           ? mean * distance(from, to)
           : price_rectangle_segment(surface_, lattice_.stacked(from, floor_), lattice_.stacked(to, floor_)));
  return true;
}

bool SegmentWalker::can_end_in(const Footing& footing, Cell cell) const {
  if (footing.may_be_in(cell)) return true;
  for (Directions left = lattice_.is_hex() ? lattice_.sides() : 0; left != 0;) {
    const Direction side = take_first(left);
    if (hex_beside(footing.origin, side) == Cell{cell.x, cell.y}) return can_leave_hex(footing.origin, side);
  }
  return false;
}

bool SegmentWalker::is_body_clear(Point from, Point to) const {
  return body_.is_point() ||
         (keeps_clear(surface_, lattice_.stacked(from, floor_), lattice_.stacked(to, floor_), body_) &&
          (closed_ == nullptr || !body_meets_side(from, to, false)));
}

/// The body must fit there.
Directions SegmentWalker::closed_exits_of_body(Cell place) const {
  Directions closed = 0;
  for (int y = place.y; y < place.y + height_ && closed_ != nullptr; ++y) {
    for (int x = place.x; x < place.x + width_; ++x) closed |= closed_exits({x, y});
  }
  return closed;
}

double SegmentWalker::cross_squares(Footing& footing, const SegmentAxis& x, const SegmentAxis& y) const {
  Cell cell{x.first_cell, y.first_cell};
  if (!footing.may_be_in(cell)) return not_clear;
  const Direction sideways = x.heading > 0 ? east : west;
  const Direction upright = y.heading > 0 ? south : north;
  const bool has_prices = !surface_.is_uniform() && is_empty(transparent_);
  // Negative while the next column comes before the next row.
  std::int64_t order = x.span == 0   ? 1
                       : y.span == 0 ? -1
                                     : x.to_first_border * y.span - y.to_first_border * x.span;
  double sum = 0;
  double done = 0;
  while (cell.x != x.last_cell || cell.y != y.last_cell) {
    const Cell across{cell.x + x.heading, cell.y};
    const Cell down{cell.x, cell.y + y.heading};
    const Cell next{order <= 0 ? across.x : cell.x, order >= 0 ? down.y : cell.y};
    if (order != 0) {
      if (!can_cross(cell, order < 0 ? sideways : upright, next)) return not_clear;
    } else if (can_cross(cell, sideways, across) && can_cross(across, upright, next)) {
      note(across);
    } else if (can_cross(cell, upright, down) && can_cross(down, sideways, next)) {
      note(down);
    } else {
      return not_clear;
    }
    if (has_prices) {
      const double share = order <= 0 ? x.share_at_exit(cell.x) : y.share_at_exit(cell.y);
      sum += (share - std::exchange(done, share)) * price(cell);
    }
    order += cell_parts * ((order <= 0 ? y.span : 0) - (order >= 0 ? x.span : 0));
    note(cell = next);
  }
  footing.origin = cell;
  footing.cells = 1;
  return has_prices ? sum + (1 - done) * price(cell) : 1;
}

/// Along a grid line the agent may be on either side of it, and pays for the cheaper.
double SegmentWalker::follow_edge(Footing& footing, const SegmentAxis& x, const SegmentAxis& y) const {
  const bool is_upright = x.is_on_edge;
  const SegmentAxis& along = is_upright ? y : x;
  const Direction side = is_upright ? direction_of(0, y.heading) : direction_of(x.heading, 0);
  const std::array<unsigned, 2> bits{0, is_upright ? 1U : 2U};

  Footing pair{{}, {x.first_cell - (is_upright ? 1 : 0), y.first_cell - (is_upright ? 0 : 1)}, 0};
  for (const unsigned bit : bits) pair.cells |= footing.may_be_in(cell_in(pair, bit)) ? 1U << bit : 0;
  double sum = 0;
  double done = 0;
  for (int place = along.first_cell; pair.cells != 0; place += along.heading) {
    spread(pair, is_upright, !is_upright);
    double least = std::numeric_limits<float>::max();
    Footing next{{}, {pair.origin.x + step_x[side], pair.origin.y + step_y[side]}, 0};
    for (const unsigned bit : bits) {
      if ((pair.cells >> bit & 1U) == 0) continue;
      note(cell_in(pair, bit));
      least = std::min(least, price(cell_in(pair, bit)));
      if (can_cross(cell_in(pair, bit), side, cell_in(next, bit))) next.cells |= 1U << bit;
    }
    if (place == along.last_cell) {
      footing.origin = pair.origin;
      footing.cells = pair.cells;
      return sum + (1 - done) * least;
    }
    const double share = along.share_at_exit(place);
    sum += (share - std::exchange(done, share)) * least;
    pair = next;
  }
  return not_clear;
}

/// Adds the cells that can be reached over the borders that the footing is on.
void SegmentWalker::spread(Footing& footing, bool across_x, bool across_y) const {
  for (unsigned left = across_x || across_y ? footing.cells : 0; left != 0;) {
    const unsigned bit = take_first(left);
    const auto cross = [&](unsigned other, Direction side) {
      if (has(footing.cells, other) || !can_cross(cell_in(footing, bit), side, cell_in(footing, other)))
        return;
      footing.cells |= only(other);
      left |= only(other);
      note(cell_in(footing, other));
    };
    if (across_x) cross(bit ^ 1U, bit % 2 == 0 ? east : west);
    if (across_y) cross(bit ^ 2U, bit / 2 == 0 ? south : north);
  }
}

/// Moves the footing to a point that its cells touch.
void SegmentWalker::settle(Footing& footing, Point at) const {
  Footing settled{at, {first_touching(at.x), first_touching(at.y)}, 0, footing.cost};
  for (unsigned bit = 0; bit < 4; ++bit)
    settled.cells |= footing.may_be_in(cell_in(settled, bit)) ? only(bit) : 0;
  spread(settled, is_on_border(at.x), is_on_border(at.y));
  footing = settled;
}

}  // namespace taut::detail
