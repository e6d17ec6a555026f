#include "fleet/goal_distances.hpp"

#include <bit>

namespace taut::detail::fleet {

GoalDistances BucketFlood::measure(Node start, Node goal) {
  GoalDistances table;
  if (goal == none) {
    table.words.resize(roadmap_.size() * table.bits / word_bits + 1);
    return table;
  }
  count_ticks(goal, roadmap_.has_prices() ? start : none);
  table.ticks_from_start = static_cast<std::int64_t>(distances_[start]);
  if (roadmap_.has_prices()) add_prices(goal);
  table.from_start = static_cast<std::int64_t>(distances_[start]);
  pack(table);
  return table;
}

/// A breadth-first search that stops at `last`.
void BucketFlood::count_ticks(Node goal, Node last) {
  distances_.assign(roadmap_.size(), unreached);
  queue_.resize(distances_.size() + 1);
  const Roadmap::Edges& entries = roadmap_.entries();
  std::uint64_t* const distances = distances_.data();
  Node* end = queue_.data();
  distances[*end++ = goal] = 0;
  for (const Node* node = queue_.data(); node != end && *node != last; ++node) {
    const std::uint64_t distance = distances[*node] + 1;
    for (const Node from : entries.of(*node)) {
      // Without a branch, which would be mispredicted.
      *end = from;
      end += distances[from] == unreached ? 1 : 0;
      distances[from] = std::min(distances[from], distance);
    }
  }
}

void BucketFlood::add_prices(Node goal) {
  distances_.assign(roadmap_.size(), unreached);
  ring_.resize(std::bit_ceil(static_cast<std::size_t>(roadmap_.most_price()) + 1));
  const auto bucket = [mask = ring_.size() - 1, ring = ring_.data()](
                          std::uint64_t distance) -> std::vector<Node>& { return ring[distance & mask]; };
  const Roadmap::Edges& entries = roadmap_.entries();
  std::uint64_t* const distances = distances_.data();
  distances[goal] = 0;
  bucket(0).push_back(goal);
  for (std::uint64_t distance = 0, farthest = 0; distance <= farthest; bucket(distance++).clear()) {
    for (const Node node : bucket(distance)) {
      if (distances[node] != distance) continue;
      for (const Node& from : entries.of(node)) {
        const std::uint64_t further = distance + static_cast<std::uint64_t>(entries.price(from));
        if (further >= distances[from]) continue;
        distances[from] = further;
        bucket(further).push_back(from);
        farthest = std::max(farthest, further);
      }
    }
  }
}

void BucketFlood::pack(GoalDistances& table) const {
  // Along an edge that also goes back, the distance changes by at most a price.
  auto most_rise = static_cast<std::uint64_t>(roadmap_.most_price());
  for (const auto& [from, to] : roadmap_.one_way_edges()) {
    if (distances_[from] == unreached) continue;
    if (distances_[to] == unreached) {
      table.traps.push_back(to);
    } else if (distances_[to] > distances_[from]) {
      most_rise = std::max(most_rise, distances_[to] - distances_[from]);
    }
  }
  sort_by(table.traps, std::less());
  table.bits = std::bit_ceil(static_cast<unsigned>(std::bit_width(most_rise)) + 1);

  const std::size_t per_word = word_bits / table.bits;
  const Word mask = low_bits(static_cast<int>(table.bits));
  table.words.resize(distances_.size() / per_word + 1);
  for (std::size_t first = 0, place = 0; first < distances_.size(); first += per_word, ++place) {
    Word word = 0;
    for (std::size_t i = 0; i < std::min(per_word, distances_.size() - first); ++i)
      word |= (distances_[first + i] & mask) << i * table.bits;
    table.words[place] = word;
  }
}

}  // namespace taut::detail::fleet
