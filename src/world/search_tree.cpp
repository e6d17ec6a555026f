#include "world/search_tree.hpp"

#include "search/tuned/jps/canonical_path.hpp"

namespace taut::detail {

void SearchTree::name_link(const WorldSpace& space, bool is_reversed, std::uint32_t place) {
  links_.push_back({place, cheapest_link_into(space, is_reversed, place)});
}

void SearchTree::name_links_again(const WorldSpace& space, bool is_reversed) {
  for (NamedLink& named : links_) named.link = cheapest_link_into(space, is_reversed, named.place);
}

std::uint32_t SearchTree::cheapest_link_into(const WorldSpace& space, bool is_reversed,
                                             std::uint32_t place) const {
  const Id from = space.layout().id(entries_[entries_[place].parent].at.unpack());
  const LinkTable::Arc* cheapest = nullptr;
  for (const LinkTable::Arc& arc : space.ground().steps->links(is_reversed).arcs_from(from, from)) {
    if (arc.to == entries_[place].at.unpack() && (cheapest == nullptr || arc.cost < cheapest->cost))
      cheapest = &arc;
  }
  // An edit may have removed it. No link has this number.
  return cheapest == nullptr ? std::numeric_limits<std::uint32_t>::max() : cheapest->link;
}

std::uint32_t SearchTree::link_into(std::uint32_t place) const {
  return std::partition_point(links_.begin(), links_.end(),
                              [&](NamedLink named) { return named.place < place; })
      ->link;
}

const Reached& SearchTree::trace(const Lattice& lattice, Moves moves, bool is_reversed, std::uint32_t place,
                                 WorldRoute& route, std::vector<std::uint32_t>& scratch) const {
  route.begin(entries_[place].at.unpack());
  scratch.clear();
  for (; entries_[place].arrival != as_seed; place = entries_[place].parent) scratch.push_back(place);
  if (!is_reversed) {
    route.begin(entries_[place].at.unpack());
    std::reverse(scratch.begin(), scratch.end());
  }
  for (const std::uint32_t child : scratch) {
    const Reached& entry = entries_[child];
    const Vertex to = (is_reversed ? entries_[entry.parent] : entry).at.unpack();
    if (entry.is_jump) {
      const CanonicalPath path(route.end(), to, moves);
      route.add_steps(path.turn(), path.primary, path.primary_steps);
      route.add_steps(to, direction_of(to.x - route.end().x, to.y - route.end().y), path.straight_steps());
    } else if (entry.arrival < by_link) {
      route.add(lattice, to, is_reversed ? opposite(entry.arrival) : entry.arrival);
    } else {
      route.add(lattice, to, entry.arrival, entry.arrival == by_link ? link_into(child) : 0);
    }
  }
  return entries_[place];
}

}  // namespace taut::detail
