#include "grid/prefetch.hpp"
#include "index/corner_neighbors.hpp"
#include "index/oracle.hpp"

namespace taut::detail {
namespace {

/// Finds the corners that have an edge to each endpoint, and merges their labels.
class LabelOracle final : public Oracle {
 public:
  LabelOracle(const IndexData& data, const Surface& surface)
      : Oracle(data),
        corners_(data.corners(surface)),
        neighbors_(surface, corners_),
        best_for_hub_(corners_.size(), LabelEntry{0, 0, no_path}) {}

  Length shortest(const Terminal& start, const Terminal& goal) override {
    merge_labels(start);
    Length best = no_path;
    for_each_entry(goal, [&](const LabelEntry& from_goal) {
      const LabelEntry& from_start = best_for_hub_[from_goal.hub];
      if (from_start.length + from_goal.length >= best) return;
      best = from_start.length + from_goal.length;
      start_turn_ = from_start.turn;
      goal_turn_ = from_goal.turn;
    });
    return best;
  }

 private:
  /// Visits the entries of all corners that have an edge to an endpoint, with that edge's length added.
  template <class Visit>
  void for_each_entry(const Terminal& end, Visit visit) {
    const std::span<const CornerId> neighbors = neighbors_.corners_from(end);
    for (const CornerId corner : neighbors) TAUT_PREFETCH(tables_.labels[corner].data());
    for (const CornerId corner : neighbors) {
      const Length edge = metric_.length(metric_.end_point(end.vertex), corners_.point(corner));
      for (const LabelEntry& entry : tables_.labels[corner])
        visit({entry.hub, entry.turn, edge + entry.length});
    }
  }

  void merge_labels(const Terminal& end) {
    for (const HubId hub : hubs_) best_for_hub_[hub].length = no_path;
    hubs_.clear();
    for_each_entry(end, [&](const LabelEntry& entry) {
      LabelEntry& best = best_for_hub_[entry.hub];
      if (entry.length >= best.length) return;
      if (best.length == no_path) hubs_.push_back(entry.hub);
      best = entry;
    });
  }

  void append_label(const Terminal& end, std::vector<LabelEntry>& label) override {
    merge_labels(end);
    for (const HubId hub : hubs_) label.push_back(best_for_hub_[hub]);
  }

  const CornerSet& corners_;
  CornerNeighbors neighbors_;
  std::vector<LabelEntry> best_for_hub_;
  std::vector<HubId> hubs_;  // those that are set in `best_for_hub_`
};

}  // namespace

std::unique_ptr<Oracle> make_label_oracle(const IndexData& data, const Surface& surface) {
  return std::make_unique<LabelOracle>(data, surface);
}

}  // namespace taut::detail
