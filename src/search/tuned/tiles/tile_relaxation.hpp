#pragma once

#include <algorithm>
#include <numbers>

#include "grid/lean.hpp"
#include "search/goal_distance.hpp"
#include "search/tuned/tiles/vector.hpp"

namespace taut::detail {

/// The costs of the steps between each row of a tile and the next; infinite for those that are not legal.
struct RowSteps {
  TileValues straight;  // [y][x] joins (x, y) and (x, y + 1)
  TileValues falling;   // (x, y) and (x + 1, y + 1)
  TileValues rising;    // (x + 1, y) and (x, y + 1)
};

/// A way that starts `share` of the distance from a straight neighbor to a diagonal one, and is `length`
/// long.
struct Slant {
  double share;
  double length;

  /// The g that it gives is (1 - share) * straight neighbor + share * (diagonal neighbor + diagonal step)
  /// + this * straight step.
  [[nodiscard]] constexpr double straight_steps() const { return length - share * std::numbers::sqrt2; }
};

/// At 16° and 28°, which leaves no direction more than 1.1% too dear.
inline constexpr std::array<Slant, 2> slants{{{7.0 / 24, 25.0 / 24}, {8.0 / 15, 17.0 / 15}}};

/// Goes across a tile from row to row.
template <int Lanes, bool Interpolates>
class TileSweep {
 public:
  TAUT_VECTOR_INLINE explicit TileSweep(const TileRow& first) {
    TAUT_UNROLLED for (int i = 0; i < vectors; ++i) before_[i] = V::load(&first[i * Lanes]);
  }

  /// Relaxes the three steps into each vertex of a row from the row before. A diagonal's cost is in the
  /// column of its left end.
  TAUT_VECTOR_INLINE void relax(TileRow& g, const TileRow& straight_steps, const TileRow& rightward,
                                const TileRow& leftward) {
    V from_left = V::infinite();
    V gain = V::all(0);
    TAUT_UNROLLED for (int i = 0; i < vectors; ++i) {
      const int x = i * Lanes;
      const V to_right = before_[i] + V::load(&rightward[x]);
      const V from_right = before_[i].template joined<1>(i + 1 < vectors ? before_[i + 1] : V::infinite()) +
                           V::load(&leftward[x]);
      const V by_diagonal = from_left.template joined<Lanes - 1>(to_right).min(from_right);
      const V straight = V::load(&straight_steps[x]);
      const V old = V::load(&g[x]);
      V best = old.min(before_[i] + straight);
      if constexpr (Interpolates) {
        TAUT_UNROLLED for (const Slant& slant : slants) {
          best = best.min(before_[i] * (1 - slant.share) + straight * slant.straight_steps() +
                          by_diagonal * slant.share);
        }
      }
      before_[i] = best.min(by_diagonal);
      before_[i].store(&g[x]);
      gain = gain.max(old - before_[i]);
      from_left = to_right;
    }
    gain_ = gain_.max(gain);
  }

  [[nodiscard]] TAUT_VECTOR_INLINE bool has_gained(double tolerance) const {
    return gain_.greatest() > tolerance;
  }

 private:
  using V = Vector<Lanes>;
  static constexpr int vectors = tile_side / Lanes;

  std::array<V, vectors> before_;
  V gain_ = V::all(0);
};

template <int Lanes, bool Interpolates, bool IsDirected = false>
class TileRelaxation {
 public:
  TAUT_VECTOR_INLINE TileBits run(const TileSteps& steps, Vertex origin, Directions sweeps, double tolerance,
                                  TileValues& g) {
    tolerance_ = tolerance;
    sweeps_ = sweeps;
    read_costs(steps, origin);
    if constexpr (IsDirected) {
      price_directed_steps(steps, origin);
    } else {
      price_steps(steps, origin);
    }
    for (std::size_t way = 0; way < ways; ++way) {
      transpose_tile<Lanes>(rows_[way].falling, columns_[way].falling);
      transpose_tile<Lanes>(rows_[ways - 1 - way].rising, columns_[way].rising);
      transpose_tile<Lanes>(way == 0 ? g_ : transposed_g_, columns_[way].straight);
    }
    // A sweep along the rows is one down the columns of the transposed tile.
    for (int y = 0; y < tile_side; ++y) {
      TAUT_UNROLLED for (int x = 0; x < tile_side; x += Lanes) V::load(&g[y][x]).store(&g_[y][x]);
    }
    for (bool is_transposed = false; sweeps_ != 0; is_transposed = !is_transposed) {
      const Direction ahead = is_transposed ? east : south;
      if ((sweeps_ & (only(ahead) | only(opposite(ahead)))) == 0) continue;
      if (is_transposed) transpose_tile<Lanes>(g_, transposed_g_);
      const bool has_gained =
          sweep_both_ways(is_transposed ? transposed_g_ : g_, is_transposed ? columns_ : rows_, ahead);
      if (is_transposed && has_gained) transpose_tile<Lanes>(transposed_g_, g_);
    }
    return keep_gains(g);
  }

 private:
  using V = Vector<Lanes>;
  using Sweep = TileSweep<Lanes, Interpolates>;

  /// The steps toward the last row, and then those toward the first unless they are the same.
  static constexpr std::size_t ways = IsDirected ? 2 : 1;
  using BothWays = std::array<RowSteps, ways>;

  /// The vector that starts one vertex after x in a row.
  TAUT_VECTOR_INLINE static V next_after(const double* row, int x) {
    return x + Lanes < tile_side ? V::load(row + x + 1) : V::load(row + x).template joined<1>(V::infinite());
  }

  /// Nothing steps from the margin. What is read past it belongs to the next row, and is never reached.
  static Id row_id(const TileSteps& steps, Vertex origin, int y) {
    return steps.layout.id(origin.x, std::min(origin.y + y, steps.layout.height()));
  }

  /// Puts the costs of the cells where the pricing reads them.
  TAUT_VECTOR_INLINE void read_costs(const TileSteps& steps, Vertex origin) {
    for (int y = 0; y < tile_side; ++y) {
      if (steps.costs == nullptr) {
        costs()[y].fill(steps.least_cost);
      } else {
        std::copy_n(steps.costs + row_id(steps, origin, y), tile_side, costs()[y].begin());
      }
      if (!IsDirected) TAUT_PREFETCH(steps.legal + row_id(steps, origin, y));
    }
  }
  TAUT_VECTOR_INLINE TileValues& costs() { return columns_.front().straight; }

  /// Sets `rows_`, and `g_` to the costs of the steps to the east.
  TAUT_VECTOR_INLINE void price_steps(const TileSteps& steps, Vertex origin) {
    RowSteps& rows = rows_.front();
    // Half of a diagonal's length, which is infinite under moves 4.
    const double diagonal = steps.directions == orthogonals ? double{blocked} : diagonal_step / 2.0;
    for (int y = 0; y < tile_side; ++y) {
      const std::uint8_t* const legal = steps.legal + row_id(steps, origin, y);
      const double* const above = costs()[y].data();
      const double* const below = costs()[std::min(y + 1, tile_pitch)].data();
      TAUT_UNROLLED for (int x = 0; x < tile_side; x += Lanes) {
        const V own = V::load(above + x);
        const V right = next_after(above, x);
        const V down = V::load(below + x);
        ((own + right) * (straight_step / 2.0)).if_set(legal + x, east).store(&g_[y][x]);
        ((own + down) * (straight_step / 2.0)).if_set(legal + x, south).store(&rows.straight[y][x]);
        ((own + next_after(below, x)) * diagonal).if_set(legal + x, south_east).store(&rows.falling[y][x]);
        ((right + down) * diagonal).if_set(legal + x + 1, south_west).store(&rows.rising[y][x]);
      }
    }
  }

  /// The same, and `transposed_g_` to the costs of the steps to the west.
  TAUT_VECTOR_INLINE void price_directed_steps(const TileSteps& steps, Vertex origin) {
    const DirectedSteps& directed = *steps.directed;
    TileBytes entries{};
    directed.read_entries(origin, entries);
    const auto [leaving, entering] = directed.shares;
    for_each_pair(costs(), [&, left = leaving, entered = entering](const Pair& pair) TAUT_VECTOR_LAMBDA {
      const double length = directed.lengths[pair.side % 2];
      const std::uint8_t* const at_second =
          &entries[pair.y + step_y[pair.side]][pair.first_x + step_x[pair.side]];
      ((pair.first * left + pair.second * entered) * length)
          .if_set(at_second, opposite(pair.side))
          .store(pair.forth);
      ((pair.second * left + pair.first * entered) * length)
          .if_set(&entries[pair.y][pair.first_x], pair.side)
          .store(pair.back);
    });
    if (directed.heights == nullptr) return;
    for (int y = 0; y < tile_side; ++y)
      std::copy_n(directed.heights + row_id(steps, origin, y), tile_side, costs()[y].begin());
    for_each_pair(costs(), [&](const Pair& pair) TAUT_VECTOR_LAMBDA {
      const V rise = pair.second - pair.first;
      (V::load(pair.forth) + V::all(0).max(rise * directed.climb.up).max(rise * -directed.climb.down))
          .store(pair.forth);
      (V::load(pair.back) + V::all(0).max(rise * directed.climb.down).max(rise * -directed.climb.up))
          .store(pair.back);
    });
  }

  /// The values of some vertices and of their neighbors on one side, and where the steps between are priced.
  struct Pair {
    V first;
    V second;
    int first_x;
    int y;
    Direction side;
    double* forth;
    double* back;
  };

  TAUT_VECTOR_INLINE void for_each_pair(const TileValues& values, const auto& visit) {
    auto& [down, up] = rows_;
    for (int y = 0; y < tile_side; ++y) {
      const double* const above = values[y].data();
      const double* const below = values[std::min(y + 1, tile_pitch)].data();
      TAUT_UNROLLED for (int x = 0; x < tile_side; x += Lanes) {
        const V own = V::load(above + x);
        const V right = next_after(above, x);
        const V under = V::load(below + x);
        visit(Pair{own, right, x, y, east, &g_[y][x], &transposed_g_[y][x]});
        visit(Pair{own, under, x, y, south, &down.straight[y][x], &up.straight[y][x]});
        visit(Pair{own, next_after(below, x), x, y, south_east, &down.falling[y][x], &up.falling[y][x]});
        visit(Pair{right, under, x + 1, y, south_west, &down.rising[y][x], &up.rising[y][x]});
      }
    }
  }

  /// Runs those of the two sweeps that are due, side by side, since each waits for its own last row. A gain
  /// makes the three other sweeps due.
  TAUT_VECTOR_INLINE bool sweep_both_ways(TileValues& g, const BothWays& both, Direction down) {
    const RowSteps& steps = both.front();
    const RowSteps& back = both.back();
    const Direction up = opposite(down);
    const bool goes_down = has(sweeps_, down);
    const bool goes_up = has(sweeps_, up);
    Sweep downward(g.front());
    Sweep upward(g.back());
    for (int y = 1; y < tile_side; ++y) {
      const int mirrored = tile_pitch - y;
      if (goes_down) downward.relax(g[y], steps.straight[y - 1], steps.falling[y - 1], steps.rising[y - 1]);
      if (goes_up)
        upward.relax(g[mirrored], back.straight[mirrored], back.rising[mirrored], back.falling[mirrored]);
    }
    const Directions after_down = downward.has_gained(tolerance_) ? orthogonals & ~only(down) : 0;
    const Directions after_up = upward.has_gained(tolerance_) ? orthogonals & ~only(up) : 0;
    sweeps_ = (sweeps_ & ~only(down) & ~only(up)) | after_down | after_up;
    return (after_down | after_up) != 0;
  }

  /// Copies the values that fell by more than the tolerance.
  TAUT_VECTOR_INLINE TileBits keep_gains(TileValues& g) const {
    static constexpr auto bit_values = [] {
      std::array<double, tile_side> values{};
      for (unsigned x = 0; x < tile_side; ++x) values[x] = 1U << x;
      return values;
    }();
    TileBits improved;
    for (int y = 0; y < tile_side; ++y) {
      V bits = V::all(0);
      TAUT_UNROLLED for (int x = 0; x < tile_side; x += Lanes) {
        const V old = V::load(&g[y][x]);
        const V relaxed = V::load(&g_[y][x]);
        const V worth_it = relaxed + V::all(tolerance_);
        worth_it.where_less(old, relaxed, old).store(&g[y][x]);
        bits = bits + worth_it.where_less(old, V::load(&bit_values[x]), V::all(0));
      }
      improved[y] = static_cast<std::uint32_t>(bits.sum());
    }
    return improved;
  }

  BothWays rows_;
  BothWays columns_;
  TileValues g_;
  TileValues transposed_g_;
  double tolerance_ = 0;
  Directions sweeps_ = 0;  // that are due
};

template <int Lanes>
TAUT_VECTOR_INLINE TileBits relax_in_lanes(const TileSteps& steps, Vertex origin, Directions sweeps,
                                           double tolerance, TileValues& g) {
  if (!is_lean() && steps.directed != nullptr) {
    TileRelaxation<Lanes, false, true> relaxation;
    return relaxation.run(steps, origin, sweeps, tolerance, g);
  }
  if (steps.interpolates) {
    TileRelaxation<Lanes, true> relaxation;
    return relaxation.run(steps, origin, sweeps, tolerance, g);
  }
  TileRelaxation<Lanes, false> relaxation;
  return relaxation.run(steps, origin, sweeps, tolerance, g);
}

}  // namespace taut::detail
