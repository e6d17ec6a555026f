#pragma once

#include <array>
#include <cstdint>

#include "grid/structure.hpp"
#include "grid/world_tiles.hpp"
#include "taut/options.hpp"

namespace taut::detail {

class Surface;

/// What decides an agent's legal steps, beside its surface and the grid's structure.
struct Gait {
  Moves moves = Moves::eight;  // never `any`
  int width = 1;
  int height = 1;
  StepLimit max_step;
  bool minds_heights = false;

  friend bool operator==(const Gait&, const Gait&) = default;
};

/// Finds the legal steps of one tile of a world. It works on a copy with a margin, in which borders that wrap
/// and the agent's size are already resolved, so that its loops have no branches.
class StepPatch {
 public:
  StepPatch(const Surface& surface, const Structure& structure, const Gait& gait, Rect tile);

  /// The place of a stacked cell of the tile in the arrays. Those of a row follow each other.
  [[nodiscard]] std::size_t place_of(Vertex at) const {
    const int place = (at.y - tile_.y + margin) * stride + at.x - tile_.x + margin;
    return static_cast<std::size_t>(place);
  }

 private:
  /// The entries of a cell are the exits of its neighbors, which depend on theirs.
  static constexpr int margin = 2;
  static constexpr int stride = WorldTiles::side + 2 * margin;
  static constexpr int size = stride * stride;
  static constexpr int inner_begin = stride + 1;  // the places that have all their neighbors
  static constexpr int inner_end = size - inner_begin;

 public:
  using Bytes = std::array<std::uint8_t, size>;

  Bytes open{};     // 0xff where the agent can stand
  Bytes exits{};    // the sides by which it can leave
  Bytes entries{};  // those by which it can come in
  Bytes rims{};     // not 0 within one cell of a closed side or of another height
  std::array<float, size> heights{};

 private:
  void gather(const Surface& surface, const Structure& structure, Vertex first, int count, int place);
  void find_square_exits(const Surface& surface);
  void limit_by_heights(Direction side, int offset, std::uint8_t parity);
  void for_each_side(auto visit) const;

  Lattice lattice_;
  Gait gait_;
  Rect tile_;
  Bytes closed_{};
  Bytes parities_{};
  Bytes clear_diagonals_{};  // see `Ground::diagonal_clearance`
};

}  // namespace taut::detail
