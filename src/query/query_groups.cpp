#include "query/query_groups.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <utility>

namespace taut::detail {
namespace {

/// The same for two ends on a map exactly when they are the same end of a query.
std::uint64_t end_key(const Endpoint& end, bool is_goal) {
  return static_cast<std::uint64_t>(end.floor) << 48U | static_cast<std::uint64_t>(end.x) << 32U |
         static_cast<std::uint64_t>(end.y) << 4U | static_cast<std::uint64_t>(end.corner) << 1U |
         (is_goal ? 1U : 0U);
}

bool is_between_cells(const Query& query) {
  const auto is_cell = [](const Endpoint& end) {
    return !end.position && std::min({end.x, end.y, end.floor}) >= 0 &&
           std::max({end.x, end.y, end.floor}) < Grid::max_side;
  };
  return is_cell(query.start) && is_cell(query.goal);
}

/// Counts keys by their hashes, so a count may be too high. It spares a batch without groups the sorting.
class KeyCounts {
 public:
  explicit KeyCounts(std::size_t keys)
      : counts_(std::bit_ceil(std::max<std::size_t>(2 * keys, 1024))),
        shift_(64 - std::countr_zero(counts_.size())) {}

  void add(std::uint64_t key) {
    std::uint16_t& count = counts_[slot(key)];
    if (count != std::numeric_limits<std::uint16_t>::max()) ++count;
  }
  [[nodiscard]] std::size_t of(std::uint64_t key) const { return counts_[slot(key)]; }

 private:
  [[nodiscard]] std::size_t slot(std::uint64_t key) const {
    constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;
    const std::uint64_t mixed = key * golden_ratio;
    return static_cast<std::size_t>((mixed ^ mixed >> 32U) * golden_ratio >> shift_);
  }

  std::vector<std::uint16_t> counts_;
  int shift_;
};

}  // namespace

std::vector<GroupOfPlaces> group_queries(std::span<const Query> queries, std::size_t least_size,
                                         bool groups_goals) {
  if (queries.size() < least_size) return {};
  KeyCounts counts(2 * queries.size());
  for (const Query& query : queries) {
    if (!is_between_cells(query)) continue;
    counts.add(end_key(query.start, false));
    if (groups_goals) counts.add(end_key(query.goal, true));
  }
  std::vector<std::pair<std::uint64_t, std::size_t>> keyed;
  for (std::size_t place = 0; place < queries.size(); ++place) {
    if (!is_between_cells(queries[place])) continue;
    const std::uint64_t start = end_key(queries[place].start, false);
    const std::uint64_t goal = end_key(queries[place].goal, true);
    // A goal must lead by more than colliding hashes add, or a square table would split into rows and
    // columns.
    const std::uint64_t key = groups_goals && 2 * counts.of(goal) > 3 * counts.of(start) ? goal : start;
    if (counts.of(key) >= least_size) keyed.emplace_back(key, place);
  }
  std::sort(keyed.begin(), keyed.end());

  std::vector<GroupOfPlaces> groups;
  for (std::size_t first = 0, end = 0; first < keyed.size(); first = end) {
    while (end < keyed.size() && keyed[end].first == keyed[first].first) ++end;
    if (end - first < least_size) continue;
    GroupOfPlaces& group = groups.emplace_back();
    group.has_common_goal = (keyed[first].first & 1U) != 0;
    for (std::size_t i = first; i < end; ++i) group.places.push_back(keyed[i].second);
  }
  std::sort(groups.begin(), groups.end(), [](const GroupOfPlaces& a, const GroupOfPlaces& b) {
    return a.places.front() < b.places.front();
  });
  return groups;
}

}  // namespace taut::detail
