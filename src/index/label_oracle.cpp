#include "index/oracle.hpp"
#include "index/prefetch.hpp"
#include "index/reach.hpp"

namespace taut::detail {
namespace {

/// Finds the corners that are linked to each end, and merges their labels.
class LabelOracle final : public Oracle {
 public:
  LabelOracle(const IndexImage& image, const Surface& surface)
      : Oracle(image),
        corners_(image.corners(surface)),
        reach_(surface, corners_),
        best_for_hub_(corners_.size(), Label{0, 0, no_path}) {}

  Length shortest(const Terminal& start, const Terminal& goal) override {
    merge_labels(start);
    Length best = no_path;
    for_each_label(goal, [&](const Label& from_goal) {
      const Label& from_start = best_for_hub_[from_goal.hub];
      if (from_start.length + from_goal.length >= best) return;
      best = from_start.length + from_goal.length;
      start_turn_ = from_start.turn;
      goal_turn_ = from_goal.turn;
    });
    return best;
  }

 private:
  /// Visits the labels of the corners that are linked to an end, with the lengths from that end.
  template <class Visit>
  void for_each_label(const Terminal& end, Visit visit) {
    const std::span<const CornerId> linked = reach_.corners_from(end);
    for (const CornerId corner : linked) TAUT_PREFETCH(tables_.labels[corner].data());
    for (const CornerId corner : linked) {
      const Length link = metric_.length(metric_.end_point(end.vertex), corners_.point(corner));
      for (const Label& label : tables_.labels[corner]) visit({label.hub, label.turn, link + label.length});
    }
  }

  void merge_labels(const Terminal& end) {
    for (const HubId hub : hubs_) best_for_hub_[hub].length = no_path;
    hubs_.clear();
    for_each_label(end, [&](const Label& label) {
      Label& best = best_for_hub_[label.hub];
      if (label.length >= best.length) return;
      if (best.length == no_path) hubs_.push_back(label.hub);
      best = label;
    });
  }

  void add_labels(const Terminal& end, std::vector<Label>& labels) override {
    merge_labels(end);
    for (const HubId hub : hubs_) labels.push_back(best_for_hub_[hub]);
  }

  const CornerSet& corners_;
  CornerReach reach_;
  std::vector<Label> best_for_hub_;
  std::vector<HubId> hubs_;  // those that have a label there
};

}  // namespace

std::unique_ptr<Oracle> make_label_oracle(const IndexImage& image, const Surface& surface) {
  return std::make_unique<LabelOracle>(image, surface);
}

}  // namespace taut::detail
