#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "fleet/movement.hpp"
#include "taut/crowd.hpp"

namespace taut::detail::crowd {

/// The grid as the agents of one size find it. It holds until the grid's next edit.
class SizedGround {
 public:
  SizedGround(const GridState& grid, const Options& valid_options)
      : movement_(grid, valid_options), least_price_(movement_.ground().least_cost() * world_unit) {}

  [[nodiscard]] const Movement& movement() const { return movement_; }
  [[nodiscard]] bool can_stand(Vertex at) const { return movement_.ground().steps->can_stand(at); }

  /// False only if every move can be taken back.
  [[nodiscard]] bool has_one_way_moves() const {
    const WorldGround& ground = movement_.ground();
    return !ground.structure->is_flat() || ground.steps->heights() != nullptr;
  }

  /// Of a place where the agents can stand.
  [[nodiscard]] std::uint32_t region(Vertex at) const { return movement_.ground().steps->regions().of(at); }

  /// Whether some way leads from one such place to another.
  [[nodiscard]] bool connects(Vertex from, Vertex to);

  /// The price of the cheapest straight step, and that of one on the ground at a place.
  [[nodiscard]] double least_price() const { return least_price_; }
  [[nodiscard]] double price_at(Vertex at) const { return price(at, at, east, nullptr); }

  /// A link takes a tick, so it costs at least a step.
  [[nodiscard]] double price(Vertex from, Vertex to, Direction side, const LinkTable::Arc* arc) const {
    const Layout& layout = movement_.layout();
    return arc != nullptr ? std::max(arc->cost * world_unit, least_price_)
                          : movement_.space().prices().step(layout.id(from), layout.id(to), side);
  }

  /// Calls `visit(next, side, link)` for each step and link from a place.
  TAUT_INLINE void for_each_move(Vertex at, auto visit) const {
    movement_.space().for_each_move(at, false, visit);
  }

 private:
  void find_components();

  Movement movement_;
  double least_price_;
  std::vector<std::uint32_t> components_;  // by region: its strongly connected component, once needed
  Reachable reachable_;
  std::optional<std::uint32_t> reachable_from_;  // a component
};

/// A `SizedGround` for each size that is asked for, with the cells of pinned agents as walls.
class Grounds {
 public:
  Grounds(const Grid& grid, Options options) : grid_(grid), options_(std::move(options)) {}

  /// Why agents of this size cannot move on the grid under the options; empty if they can.
  [[nodiscard]] std::string_view objection(int size);

  [[nodiscard]] SizedGround& of(int size) {
    std::unique_ptr<SizedGround>& ground = grounds_[static_cast<std::size_t>(size)];
    if (!ground) ground = make(size, pinned_options_ ? *pinned_options_ : options_);
    return *ground;
  }

  /// Whether a body fits among the walls, whatever is pinned there.
  [[nodiscard]] bool fits(Cell at, int size) {
    return make(size, options_)->movement().ground().can_stand(at);
  }

  void set_pinned(std::span<const Cell> cells);

  /// Must be called before the grid can be edited or replaced. The grid keeps what was derived.
  void release() { grounds_ = {}; }

 private:
  [[nodiscard]] std::unique_ptr<SizedGround> make(int size, const Options& options) const;

  const Grid& grid_;
  Options options_;  // of a point, between calls
  std::optional<Options> pinned_options_;
  std::array<std::unique_ptr<SizedGround>, CrowdAgent::max_size + 1> grounds_;
};

}  // namespace taut::detail::crowd
