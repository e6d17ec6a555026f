#include "query/world/field_repair.hpp"

#include "world/engine.hpp"

namespace taut::detail {

bool FieldRepair::begin(SearchTree& tree, std::array<EditLog::Mark, 2>& marks) {
  tree_ = &tree;
  to_check_.clear();
  to_offer_.clear();
  open_.clear();
  tree.name_links_again(problem_.space, problem_.is_reversed);
  const bool are_few = problem_.ground.for_each_edited(marks, tree.size() / 4 + 256, !problem_.is_reversed,
                                                       [&](Vertex at) { to_check_.push_back(at); });
  to_offer_ = to_check_;
  return are_few;
}

bool FieldRepair::advance(std::uint64_t& budget) {
  const auto take_last = [](std::vector<Vertex>& list) {
    const Vertex last = list.back();
    list.pop_back();
    return last;
  };
  for (; budget != 0; --budget) {
    if (!to_check_.empty()) {
      erase_if_changed(take_last(to_check_));
    } else if (!to_offer_.empty()) {
      offer_best_way(take_last(to_offer_));
    } else if (!open_.empty()) {
      accept(open_.pop().entry);
    } else {
      return true;
    }
  }
  return false;
}

void FieldRepair::erase_if_changed(Vertex at) {
  if (!cells_.is_reached(at)) return;
  const std::uint32_t place = cells_.place_of(at);
  const Reached& entry = (*tree_)[place];
  if (entry.arrival == as_seed) return;
  const Reached& parent = (*tree_)[entry.parent];
  bool still_holds = false;
  problem_.space.for_each_edge(parent.state, problem_.is_reversed, [&](const WorldSpace::Edge& edge) {
    still_holds |= edge.to == entry.state && edge.side == entry.arrival &&
                   std::abs(parent.g + edge.cost - entry.g) <= entry.g * 0x1p-50;
  });
  if (still_holds && cells_.is_reached(parent.at.unpack())) return;
  cells_.erase(at);
  to_offer_.push_back(at);
  problem_.space.for_each_move(at, problem_.is_reversed, [&](Vertex next, Direction, const LinkTable::Arc*) {
    if (!cells_.is_reached(next)) return;
    const Reached& other = (*tree_)[cells_.place_of(next)];
    if (other.arrival != as_seed && (*tree_)[other.parent].state == entry.state) to_check_.push_back(next);
  });
}

void FieldRepair::offer_best_way(Vertex at) {
  const Id id = problem_.space.layout().id(at);
  Offer best;
  if (const Place* const seed = problem_.seeds.find(id))
    best = {{seed->price, seed->at, id, seed->number, as_seed, false, false}};
  problem_.space.for_each_edge(id, !problem_.is_reversed, [&](const WorldSpace::Edge& edge) {
    if (!cells_.is_reached(edge.at)) return;
    const std::uint32_t parent = cells_.place_of(edge.at);
    const auto arrival = static_cast<std::uint16_t>(edge.side == by_link ? by_link : opposite(edge.side));
    const Offer other{{(*tree_)[parent].g + edge.cost, PackedVertex(at), id, parent, arrival, false, false}};
    if (other.precedes(best)) best = other;
  });
  if (best.entry.g != Field::unreached && improves(best.entry)) open_.push(best);
}

/// A cell follows its parent even where the gain is lost in rounding, so that none leads to an old entry.
bool FieldRepair::improves(const Reached& entry) const {
  if (!cells_.is_reached(entry.at.unpack())) return true;
  const Reached& old = (*tree_)[cells_.place_of(entry.at.unpack())];
  const bool has_same_parent = old.arrival != as_seed && old.arrival == entry.arrival &&
                               (*tree_)[old.parent].state == (*tree_)[entry.parent].state;
  return entry.g < old.g * (1 - tie_tolerance) ||
         (has_same_parent && entry.parent > old.parent && entry.g <= old.g);
}

void FieldRepair::accept(const Reached& entry) {
  if (!improves(entry)) return;
  const std::uint32_t place = tree_->size();
  *tree_->room_for(1) = entry;
  tree_->keep(1);
  if (entry.arrival == by_link) tree_->name_link(problem_.space, problem_.is_reversed, place);
  cells_.erase(entry.at.unpack());
  cells_.write(place, place + 1);
  problem_.space.for_each_edge(entry.state, problem_.is_reversed, [&](const WorldSpace::Edge& edge) {
    const Reached next{entry.g + edge.cost,
                       PackedVertex(edge.at),
                       edge.to,
                       place,
                       static_cast<std::uint16_t>(edge.side),
                       false,
                       false};
    if (improves(next)) open_.push({next});
  });
}

}  // namespace taut::detail
