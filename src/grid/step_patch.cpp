#include "grid/step_patch.hpp"

#include <cmath>

#include "grid/surface.hpp"

namespace taut::detail {
namespace {

constexpr std::uint8_t byte_mask(bool holds) { return static_cast<std::uint8_t>(-static_cast<int>(holds)); }
constexpr std::uint8_t side_bit(Direction side) { return static_cast<std::uint8_t>(only(side)); }

}  // namespace

/// Calls `visit(side, offset, parity)` for each step of the moves, from the cells of each parity.
void StepPatch::for_each_side(auto visit) const {
  const std::uint8_t parities = lattice_.is_hex() ? 2 : 1;
  for (std::uint8_t parity = 0; parity < parities; ++parity) {
    for (Directions left = lattice_.is_hex() ? lattice_.sides() : directions_of(gait_.moves); left != 0;) {
      const Direction side = take_first(left);
      const Direction offset = lattice_.offset(parity, side);
      visit(side, step_y[offset] * stride + step_x[offset], parity);
    }
  }
}

StepPatch::StepPatch(const Surface& surface, const Structure& structure, const Gait& gait, Rect tile)
    : lattice_(structure.lattice()), gait_(gait), tile_(tile) {
  const int top = lattice_.vertex({0, 0, lattice_.floor_of({tile.x, tile.y})}).y;
  const auto wrapped = [](int at, int count) { return (at + margin * count) % count; };
  const Rect padded = grown(tile, margin);
  const Rect inside = overlap(padded, {0, top, lattice_.width, lattice_.height});
  for (int y = padded.y; y < bottom_of(padded); ++y) {
    const int row = top + wrapped(y - top, lattice_.height);
    if (row != y && !lattice_.wraps_y()) continue;
    const int first = (y - padded.y) * stride - padded.x;
    gather(surface, structure, {inside.x, row}, inside.width, first + inside.x);
    for (int x = padded.x; x < right_of(padded) && lattice_.wraps_x(); ++x) {
      if (x < 0 || x >= lattice_.width)
        gather(surface, structure, {wrapped(x, lattice_.width), row}, 1, first + x);
    }
  }

  if (!lattice_.is_hex()) find_square_exits(surface);
  for_each_side([&](Direction side, int offset, std::uint8_t parity) {
    const std::uint8_t bit = side_bit(side);
    if (lattice_.is_hex()) {
      for (int i = inner_begin; i < inner_end; ++i)
        exits[i] |= open[i] & open[i + offset] & ~closed_[i] & byte_mask(parities_[i] == parity) & bit;
    }
    if (gait.minds_heights && structure.heights() != nullptr) limit_by_heights(side, offset, parity);
  });
  for_each_side([&](Direction side, int offset, std::uint8_t parity) {
    const std::uint8_t bit = side_bit(side);
    const std::uint8_t back = side_bit(opposite(side));
    for (int i = inner_begin; i < inner_end; ++i)
      entries[i] |= byte_mask((exits[i + offset] & back) != 0) & byte_mask(parities_[i] == parity) & bit;
  });
  if (lattice_.is_hex()) return;
  for (int offset = -stride; offset <= stride; offset += stride) {
    for (int i = inner_begin; i < inner_end; ++i)
      rims[i] |= closed_[i + offset - 1] | closed_[i + offset] | closed_[i + offset + 1];
  }
  if (!gait.minds_heights || structure.heights() == nullptr) return;
  for (Direction d = 0; d < direction_count; ++d) {
    const int offset = step_y[d] * stride + step_x[d];
    for (int i = inner_begin; i < inner_end; ++i)
      rims[i] |= open[i + offset] & byte_mask(heights[i + offset] != heights[i]);
  }
}

/// Copies the places of a run of stacked cells.
void StepPatch::gather(const Surface& surface, const Structure& structure, Vertex first, int count,
                       int place) {
  const Ground ground = surface.ground();
  const auto expand = [&](const BitPlane& plane, Bytes& bytes) {
    const Word bits = plane.bits(first.x, first.y);
    if ((~bits & low_bits(count)) == 0) return static_cast<void>(std::fill_n(&bytes[place], count, 0xff));
    for (int i = 0; i < count; ++i) bytes[place + i] = byte_mask((bits >> i & 1U) != 0);
  };
  expand(*ground.open, open);
  if (ground.diagonal_clearance != nullptr) expand(*ground.diagonal_clearance, clear_diagonals_);
  for (int i = 0; i < count && lattice_.is_hex(); ++i)
    parities_[place + i] = static_cast<std::uint8_t>(lattice_.parity({first.x + i, first.y}));

  const Layout& layout = surface.layout();
  const std::uint8_t* const closed = structure.has_closed_sides() ? structure.closed_exits() : nullptr;
  const float* const own_heights = gait_.minds_heights ? structure.heights() : nullptr;
  if (own_heights != nullptr) std::copy_n(own_heights + layout.id(first), count, &heights[place]);
  if (closed == nullptr && own_heights == nullptr) return;
  // The agent does not fit where its cells would leave the map, so those need not be read.
  for (int dy = 0; dy < std::min(gait_.height, layout.height() - first.y); ++dy) {
    for (int dx = 0; dx < std::min(gait_.width, layout.width() - first.x); ++dx) {
      const Id id = layout.id(first.x + dx, first.y + dy);
      const int length = std::min(count, layout.width() - first.x - dx);
      for (int i = 0; i < length && own_heights != nullptr; ++i)
        heights[place + i] = std::max(heights[place + i], own_heights[id + i]);
      if (closed == nullptr) continue;
      for (int i = 0; i < length; ++i) closed_[place + i] |= closed[id + i];
      for (const Direction side : {east, south}) {
        if (side == east ? dx + 1 == gait_.width : dy + 1 == gait_.height) continue;
        for (int i = 0; i < length; ++i) {
          const bool is_wall =
              has(closed[id + i], side) && has(closed[id + i + layout.offset(side)], opposite(side));
          open[place + i] &= byte_mask(!is_wall);
        }
      }
    }
  }
}

/// The loops write to a local array, which the compiler knows to overlap none that they read.
void StepPatch::find_square_exits(const Surface& surface) {
  const bool has_clearance = surface.has_clearance();
  const std::uint8_t any_middle = byte_mask(has_clearance || gait_.moves == Moves::eight_squeeze);
  const std::uint8_t one_way_will_do = byte_mask(!has_clearance && gait_.moves != Moves::eight);
  const std::uint8_t needs_no_clearance = byte_mask(!has_clearance);
  Bytes found{};
  for (Direction side = east; side < direction_count; side += 2) {
    const std::uint8_t bit = side_bit(side);
    const int offset = step_y[side] * stride + step_x[side];
    for (int i = inner_begin; i < inner_end; ++i) found[i] |= open[i] & open[i + offset] & ~closed_[i] & bit;
  }
  for (Direction side = south_east; side < direction_count && gait_.moves != Moves::four; side += 2) {
    const std::uint8_t bit = side_bit(side);
    const int across = step_x[side];
    const int down = step_y[side] * stride;
    const std::uint8_t sideways = side_bit(across > 0 ? east : west);
    const std::uint8_t upright = side_bit(down > 0 ? south : north);
    const int square = std::min(across, 0) + std::min(down, 0);
    for (int i = inner_begin; i < inner_end; ++i) {
      const auto first_closed =
          static_cast<std::uint8_t>((closed_[i] & sideways) | (closed_[i + across] & upright));
      const auto second_closed =
          static_cast<std::uint8_t>((closed_[i] & upright) | (closed_[i + down] & sideways));
      const std::uint8_t first_way = byte_mask(first_closed == 0) & (open[i + across] | any_middle);
      const std::uint8_t second_way = byte_mask(second_closed == 0) & (open[i + down] | any_middle);
      const std::uint8_t ways = (first_way & second_way) | ((first_way | second_way) & one_way_will_do);
      found[i] |= open[i] & open[i + across + down] & ways &
                  (clear_diagonals_[i + square] | needs_no_clearance) & bit;
    }
  }
  exits = found;
}

void StepPatch::limit_by_heights(Direction side, int offset, std::uint8_t parity) {
  for (int i = inner_begin; i < inner_end; ++i) {
    const double from = heights[i];
    const double to = heights[i + offset];
    // A rise from 0.1 to 0.4 is within 0.3, though not as floats.
    const double slack = (std::abs(from) + std::abs(to)) * 0x1p-23;
    const bool is_too_steep =
        std::max(to - from - gait_.max_step.up, from - to - gait_.max_step.down) > slack;
    exits[i] &= ~(byte_mask(is_too_steep) & byte_mask(parities_[i] == parity) & side_bit(side));
  }
}

}  // namespace taut::detail
