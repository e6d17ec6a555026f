#include "fleet/roadmap.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace taut::detail::fleet {

Roadmap::Roadmap(const Movement& movement, bool has_prices)
    : lattice_(movement.lattice()),
      layout_(movement.layout()),
      has_diagonals_(movement.has_diagonals()),
      is_plain_lattice_(!has_diagonals_ && !lattice_.is_hex()),
      numbers_(layout_.size()) {
  for (int y = 0; y < layout_.height(); ++y) {
    for (int x = 0; x < layout_.width(); ++x) {
      if (movement.ground().steps->can_stand({x, y})) places_.emplace_back(Vertex{x, y});
    }
  }
  connect(movement, has_prices);
}

Roadmap::Roadmap(const Movement& movement, std::span<const Vertex> places, bool has_prices)
    : lattice_(movement.lattice()),
      layout_(movement.layout()),
      has_diagonals_(movement.has_diagonals()),
      places_(places.begin(), places.end()),
      numbers_(layout_.size()) {
  connect(movement, has_prices);
}

void Roadmap::connect(const Movement& movement, bool has_prices) {
  const WorldGround& ground = movement.ground();
  has_prices &= !ground.surface->is_uniform() || ground.structure->enabled_link_count() != 0;
  for (Node node = 0; node < size(); ++node) numbers_[layout_.id(vertex(node))] = node + 1;

  std::vector<float> ratios;  // of each edge's cost to that of the cheapest cell
  std::vector<Node>& ends = exits_.ends;
  exits_.firsts.reserve(places_.size() + 1);
  ends.reserve(places_.size() * (has_diagonals_ ? 8 : lattice_.is_hex() ? 6 : 4));
  for (Node node = 0; node < size(); ++node) {
    const Vertex at = vertex(node);
    const std::size_t first = exits_.firsts.emplace_back(static_cast<std::uint32_t>(ends.size()));
    movement.space().for_each_move(at, false, [&](Vertex to, Direction side, const LinkTable::Arc* arc) {
      const Node next = node_at(to);
      if (next == none || next == node) return;
      // Only links and the seams of a narrow map can join two cells twice.
      const bool is_leap = arc != nullptr || lattice_.wrap != Wrap::none;
      const auto place = static_cast<std::size_t>(
          (is_leap ? std::find(ends.begin() + static_cast<std::ptrdiff_t>(first), ends.end(), next)
                   : ends.end()) -
          ends.begin());
      if (place == ends.size()) ends.push_back(next);
      if (is_leap) is_plain_lattice_ &= arc == nullptr && at.step(side) == to;
      if (!has_prices) return;
      const double cost =
          arc != nullptr ? arc->cost : ground.surface->cost({to.x, to.y}) * ground.surface->cost_unit();
      ratios.resize(ends.size(), most_price_ratio);
      ratios[place] = static_cast<float>(std::clamp<double>(cost / ground.least_cost(), 1, ratios[place]));
    });
  }
  exits_.firsts.push_back(static_cast<std::uint32_t>(ends.size()));
  set_prices(ratios);
  const bool may_have_one_way_edges = ground.structure->has_closed_sides() ||
                                      ground.steps->heights() != nullptr ||
                                      ground.structure->enabled_link_count() != 0;
  if (may_have_one_way_edges) find_one_way_edges();
  if (this->has_prices() || !one_way_edges_.empty()) reverse_edges();
  is_plain_lattice_ &= entries_.firsts.empty();
}

/// A tick costs as little as makes the prices whole, since greater prices take larger tables.
void Roadmap::set_prices(std::span<const float> ratios) {
  constexpr int finest_tick_price = 16;
  const auto scaled = [&](float ratio) { return ratio * static_cast<float>(tick_price_); };
  for (const float ratio : ratios) {
    while (tick_price_ < finest_tick_price && scaled(ratio) != std::floor(scaled(ratio))) tick_price_ *= 2;
  }
  for (const float ratio : ratios) {
    exits_.prices.push_back(static_cast<std::uint16_t>(std::ceil(scaled(ratio))));
    most_price_ = std::max<int>(most_price_, exits_.prices.back());
  }
  if (!has_prices()) {
    exits_.prices = {};
    return;
  }
  std::vector<std::uint16_t> prices = exits_.prices;
  const auto middle = prices.begin() + std::ssize(prices) / 2;
  std::nth_element(prices.begin(), middle, prices.end());
  median_price_ = *middle;
}

void Roadmap::find_one_way_edges() {
  for (Node from = 0; from < size(); ++from) {
    for (const Node to : exits_.of(from)) {
      if (!exits_.joins(to, from)) one_way_edges_.push_back({from, to});
    }
  }
}

void Roadmap::reverse_edges() {
  entries_.firsts.assign(exits_.firsts.size(), 0);
  entries_.ends.resize(exits_.ends.size());
  entries_.prices.resize(exits_.prices.size());
  for (const Node to : exits_.ends) ++entries_.firsts[to];
  std::partial_sum(entries_.firsts.begin(), entries_.firsts.end(), entries_.firsts.begin());
  for (Node from = 0; from < size(); ++from) {
    for (const Node& to : exits_.of(from)) {
      const std::uint32_t place = --entries_.firsts[to];
      entries_.ends[place] = from;
      if (has_prices()) entries_.prices[place] = static_cast<std::uint16_t>(exits_.price(to));
    }
  }
}

std::int64_t Roadmap::price_of(const Route& route) const {
  if (!has_prices()) return static_cast<std::int64_t>(route.size()) - 1;
  std::int64_t sum = 0;
  for (std::size_t tick = 1; tick < route.size(); ++tick) {
    const std::span<const Node> ends = exits_.of(route[tick - 1]);
    sum += route[tick] == route[tick - 1] ? tick_price_
                                          : exits_.price(*std::find(ends.begin(), ends.end(), route[tick]));
  }
  return sum;
}

}  // namespace taut::detail::fleet
