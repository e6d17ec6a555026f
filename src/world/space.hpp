#pragma once

#include <cstdint>

#include "world/places.hpp"
#include "world/prices.hpp"

namespace taut::detail {

/// What a search has in place of a side for an edge that is no step.
inline constexpr Direction by_link = 8;
inline constexpr Direction by_segment = 9;
inline constexpr Direction as_seed = 10;

/// The state space of a world. A state is a cell and a *layer*, which holds what the rules of movement need
/// to know of the way there: the heading, the parity of its diagonals, and whether it has run into a stop.
class WorldSpace {
 public:
  using Cost = double;
  using State = std::uint32_t;

  /// `side` leads from the state that was asked about to this one, also against the direction of travel.
  struct Edge {
    State to;
    Vertex at;
    Direction side;
    std::uint32_t link;
    double cost;
  };

  static unsigned layer_count(const Options& options) {
    return (options.turn_cost != 0 ? no_heading + 1 : 1) * (options.diagonal.alternates ? 2 : 1) *
           (options.stop.empty() ? 1 : 2);
  }

  /// Lasts until the grid's next edit.
  void bind(const WorldGround& ground, const Options& options, double diagonal);

  [[nodiscard]] const WorldGround& ground() const { return *ground_; }
  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const StepPrices& prices() const { return prices_; }
  [[nodiscard]] const Places& stops() const { return stops_; }

  [[nodiscard]] unsigned layers() const { return layers_; }
  [[nodiscard]] Id cell_of(State state) const { return state / layers_; }
  [[nodiscard]] Vertex vertex(State state) const { return layout_.vertex(cell_of(state)); }
  [[nodiscard]] unsigned parity_of(State state) const { return layer_of(state).parity; }

  /// That of an agent which sets out from a cell.
  [[nodiscard]] State start_at(Id cell) const { return state_at(cell, {first_heading_, 0, 0}); }

  [[nodiscard]] State start_without_heading_at(Id cell) const { return state_at(cell, {no_heading, 0, 0}); }

  /// Calls `visit(next, side, link)` for each step and link from a cell or, reversed, into it. The link is
  /// null for a step.
  TAUT_INLINE void for_each_move(Vertex at, bool is_reversed, auto visit) const {
    const WorldSteps& steps = *ground_->steps;
    const Id id = layout_.id(at);
    const unsigned word = steps.table(is_reversed)[id];
    for (Directions left = word & all_directions; left != 0;) {
      const Direction side = take_first(left);
      const Vertex beside = ground_->lattice.beside(at, side);
      visit((word & WorldSteps::is_on_seam) == 0 ? beside
                                                 : ground_->lattice.neighbor(at, side).value_or(beside),
            side, static_cast<const LinkTable::Arc*>(nullptr));
    }
    if ((word & WorldSteps::has_links) == 0 || (word & WorldSteps::is_open) == 0) return;
    for (const LinkTable::Arc& arc : steps.links(is_reversed).arcs_from(id, id)) {
      if (steps.can_stand(arc.to)) visit(arc.to, by_link, &arc);
    }
  }

  /// Calls `visit(Edge)` for each edge from a state or, reversed, into it.
  void for_each_edge(State state, bool is_reversed, auto visit) const {
    if (is_reversed) return for_each_edge_into(state, visit);
    const Id cell = cell_of(state);
    const Layer layer = layer_of(state);
    if (layer.is_stopped != 0) return;
    for_each_move(layout_.vertex(cell), false, [&](Vertex at, Direction side, const LinkTable::Arc* arc) {
      const Id next = layout_.id(at);
      const State to = state_at(next, {side, layer.parity ^ flips_parity(side), is_stop(next)});
      visit(Edge{to, at, side, arc == nullptr ? 0 : arc->link, price(cell, layer, next, side, arc)});
    });
  }

 private:
  struct Layer {
    Direction heading;  // `no_heading` is also `by_link`
    unsigned parity;
    unsigned is_stopped;
  };

  void for_each_edge_into(State state, auto visit) const {
    const Id cell = cell_of(state);
    const Layer layer = layer_of(state);
    if (layer.is_stopped != is_stop(cell)) return;
    for_each_move(layout_.vertex(cell), true, [&](Vertex at, Direction back, const LinkTable::Arc* arc) {
      const Direction side = arc == nullptr ? opposite(back) : by_link;
      if (headings_ != 1 && side != layer.heading) return;
      for (Direction heading = 0; heading < headings_; ++heading) {
        const Layer before{heading, layer.parity ^ flips_parity(side), 0};
        visit(Edge{state_at(layout_.id(at), before), at, back, arc == nullptr ? 0 : arc->link,
                   price(layout_.id(at), before, cell, side, arc)});
      }
    });
  }

  [[nodiscard]] double price(Id from, Layer layer, Id to, Direction side, const LinkTable::Arc* arc) const {
    return arc != nullptr ? arc->cost * world_unit
                          : prices_.step(from, to, side, layer.parity) + prices_.turn(layer.heading, side);
  }

  [[nodiscard]] unsigned flips_parity(Direction side) const { return side & (parities_ - 1); }
  [[nodiscard]] unsigned is_stop(Id cell) const { return stops_.find(cell) == nullptr ? 0 : 1; }

  [[nodiscard]] State state_at(Id cell, Layer layer) const {
    return cell * layers_ + (layer.is_stopped * parities_ + layer.parity) * headings_ +
           (headings_ == 1 ? 0 : layer.heading);
  }

  [[nodiscard]] Layer layer_of(State state) const {
    if (layers_ == 1) return {0, 0, 0};
    const unsigned layer = state % layers_;
    return {layer % headings_, layer / headings_ & (parities_ - 1), layer / (headings_ * parities_)};
  }

  const WorldGround* ground_ = nullptr;
  Layout layout_;
  StepPrices prices_;
  Places stops_;
  Direction first_heading_ = no_heading;
  unsigned headings_ = 1;
  unsigned parities_ = 1;
  unsigned layers_ = 1;
};

}  // namespace taut::detail
