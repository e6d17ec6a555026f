#include <algorithm>

#include "grid/prefetch.hpp"
#include "index/oracle.hpp"

namespace taut::detail {
namespace {

/// Finds the hubs that the blocks of the two endpoints have in common. It reads the vias of a hub only if its
/// lower bound is below the best length so far.
class BlockOracle final : public Oracle {
 public:
  explicit BlockOracle(const IndexData& data)
      : Oracle(data),
        layout_(static_cast<int>(data.header().width), static_cast<int>(data.header().height),
                metric_.vertices),
        record_of_hub_(tables_.corner_count, no_index) {
    std::size_t longest = 0;
    for (std::size_t block = 0; block < layout_.size(); ++block)
      longest = std::max(longest, tables_.block_hubs[block].size());
    common_hubs_.resize(longest + 1);
  }

  void prefetch(const Terminal& start, const Terminal& goal) const override {
    prefetch_all(hubs_of(start));
    prefetch_all(hubs_of(goal));
  }

  Length shortest(const Terminal& start, const Terminal& goal) override {
    std::span<CommonHub> common_hubs = find_common_hubs(hubs_of(start), hubs_of(goal));
    constexpr std::uint32_t max_bound = ~std::uint32_t{0};
    std::uint32_t least_bound = max_bound;
    for (CommonHub& common : common_hubs) {
      common.lower_bound = record(common.start).lower_bound + record(common.goal).lower_bound;
      least_bound = std::min(least_bound, common.lower_bound);
    }

    // The best hub is nearly always within 16 cells of the least lower bound, so those hubs are tried first.
    // A cell is about 64 units of a bound.
    constexpr std::uint32_t margin = 16 * 64;
    Length best = no_path;
    try_hubs(start, goal, common_hubs, 0, least_bound + margin, best);
    const auto best_bound =
        static_cast<std::uint32_t>(std::min<Length>(best >> BlockHub::bound_shift, max_bound));
    if (best_bound > least_bound + margin)
      try_hubs(start, goal, common_hubs, least_bound + margin + 1, best_bound, best);
    return best;
  }

 private:
  /// A hub of both blocks: the indices of its two `BlockHub` records, and a lower bound on paths through it.
  struct CommonHub {
    std::uint32_t start;
    std::uint32_t goal;
    std::uint32_t lower_bound;
  };

  [[nodiscard]] const BlockHub& record(std::uint32_t index) const { return tables_.block_hubs.items[index]; }
  [[nodiscard]] std::uint32_t index_of(const BlockHub* hub) const {
    return static_cast<std::uint32_t>(hub - tables_.block_hubs.items.data());
  }

  [[nodiscard]] std::span<const BlockHub> hubs_of(const Terminal& end) const {
    const bool is_upper_side = end.is_on_pinch() && end.cell.y < end.vertex.y;
    return tables_.block_hubs[layout_.block_of(end.vertex) + (is_upper_side ? layout_.layer_size() : 0)];
  }

  /// A hash join with the hub as a perfect hash. `record_of_hub_` needs no clearing, since an index from an
  /// earlier query is either still right or outside the range of `of_start`.
  std::span<CommonHub> find_common_hubs(std::span<const BlockHub> of_start,
                                        std::span<const BlockHub> of_goal) {
    std::uint32_t* record_of_hub = record_of_hub_.data();
    const std::uint32_t first = index_of(of_start.data());
    std::uint32_t index = first;
    for (const BlockHub& hub : of_start) record_of_hub[hub.hub] = index++;
    CommonHub* end = common_hubs_.data();
    index = index_of(of_goal.data());
    for (const BlockHub& hub : of_goal) {
      const std::uint32_t other = record_of_hub[hub.hub];
      end->start = other;
      end->goal = index++;
      end += other - first < of_start.size() ? 1 : 0;
    }
    return {common_hubs_.data(), end};
  }

  /// Lowers `best` through the common hubs whose bounds lie from `low` to `high`. It prefetches all their
  /// vias first, so that the cache misses overlap.
  void try_hubs(const Terminal& start, const Terminal& goal, std::span<const CommonHub> common_hubs,
                std::uint32_t low, std::uint32_t high, Length& best) {
    chosen_.resize(common_hubs_.size());
    CommonHub* end = chosen_.data();
    for (const CommonHub& common : common_hubs) {
      *end = common;
      end += common.lower_bound - low <= high - low ? 1 : 0;
    }
    const std::span<const CommonHub> chosen(chosen_.data(), end);
    for (const CommonHub& common : chosen) {
      for (const std::uint32_t index : {common.start, common.goal}) {
        TAUT_PREFETCH(&tables_.vias[record(index).first_via]);
        TAUT_PREFETCH(&tables_.vias[record(index + 1).first_via - 1].turn);
      }
    }
    for (const CommonHub& common : chosen) {
      if (Length{common.lower_bound} << BlockHub::bound_shift >= best) continue;
      const LabelEntry from_start = entry_of(start.vertex, common.start);
      const LabelEntry from_goal = entry_of(goal.vertex, common.goal);
      if (from_start.length + from_goal.length >= best) continue;
      best = from_start.length + from_goal.length;
      start_turn_ = from_start.turn;
      goal_turn_ = from_goal.turn;
      TAUT_PREFETCH(&tables_.turns[start_turn_]);
      TAUT_PREFETCH(&tables_.turns[goal_turn_]);
    }
  }

  /// The vertex's entry for the hub of a record. Its length is `no_path` if there is none.
  [[nodiscard]] TAUT_INLINE LabelEntry entry_of(Vertex vertex, std::uint32_t index) const {
    const Word bit = BlockLayout::bit_of(vertex);
    for (std::uint32_t i = record(index).first_via; i < record(index + 1).first_via; ++i) {
      const Via& via = tables_.vias[i];
      if ((via.vertices & bit) == 0) continue;
      return {record(index).hub, via.turn,
              via.length + metric_.length(metric_.end_point(vertex), metric_.corner_point(via.corner))};
    }
    return {0, 0, no_path};
  }

  void append_label(const Terminal& end, std::vector<LabelEntry>& label) override {
    for (const BlockHub& hub : hubs_of(end)) {
      if (const LabelEntry entry = entry_of(end.vertex, index_of(&hub)); entry.length < no_path)
        label.push_back(entry);
    }
  }

  BlockLayout layout_;
  std::vector<std::uint32_t> record_of_hub_;
  std::vector<CommonHub> common_hubs_;
  std::vector<CommonHub> chosen_;
};

}  // namespace

std::unique_ptr<Oracle> make_block_oracle(const IndexData& data) {
  return std::make_unique<BlockOracle>(data);
}

}  // namespace taut::detail
