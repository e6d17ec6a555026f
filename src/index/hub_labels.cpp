#include "index/hub_labels.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cmath>
#include <numeric>
#include <utility>

#include "index/pruned_search.hpp"
#include "index/sample_forest.hpp"
#include "index/turn_tree.hpp"

namespace taut::detail {
namespace {

/// Makes one corner after another a hub. They are taken in rounds whose sizes do not depend on the number of
/// threads. The hubs of a round cannot prune each other's searches, which costs a few needless labels.
class Labeler {
 public:
  Labeler(const CornerGraph& graph, Allowance allowance, Crew& crew)
      : graph_(graph),
        corner_count_(graph.corners.size()),
        allowance_(allowance),
        crew_(crew),
        searches_(crew.threads()),
        forest_(corner_count_) {
    labels_.ranks.assign(corner_count_, nothing);
    labels_.of_corner.resize(corner_count_);
    // The samples get about as much memory as the labels, if they need it. Where the graph is nearly a tree,
    // a few of them tell as much as many, and drawing them would be most of the work.
    const bool is_like_a_tree = 2 * graph.links.items.size() < 5 * std::size_t{corner_count_};
    const std::uint64_t trees = is_like_a_tree ? 4 : 24;
    constexpr std::uint64_t bytes_per_path = 48;
    constexpr std::uint64_t most_paths = std::uint64_t{1} << 28U;
    wanted_paths_ = std::min({trees * corner_count_, allowance.bytes / bytes_per_path, most_paths});
    while (std::gcd(root_stride_, corner_count_) != 1) ++root_stride_;
  }

  std::optional<HubLabels> run() {
    while (labels_.hubs.size() < corner_count_) {
      if (needs_samples() && !add_samples()) return std::nullopt;
      if (!add_round_of_hubs() || foreseen_bytes() > allowance_.bytes) return std::nullopt;
      // Each doubling of the hubs takes about as long.
      crew_.set_share_done(std::log2(static_cast<double>(labels_.hubs.size()) + 1) /
                           std::log2(corner_count_ + 1));
    }
    labels_.work = work_;
    return std::move(labels_);
  }

 private:
  /// Each doubling of the hubs adds about as many labels as the first few did, or more.
  [[nodiscard]] std::uint64_t foreseen_bytes() const {
    constexpr std::size_t telling_hubs = 64;
    const std::uint64_t doublings = std::bit_width(labels_.hubs.size());
    const std::uint64_t all_doublings = std::bit_width(corner_count_ / 4);
    if (labels_.hubs.size() < telling_hubs || doublings >= all_doublings) return labels_.bytes();
    return labels_.bytes() / doublings * all_doublings;
  }

  [[nodiscard]] bool needs_samples() const {
    return roots_drawn_ < corner_count_ && forest_.size() <= wanted_paths_ / 2;
  }

  /// Grows a tree from each root, and calls `finish(i)` for each on its thread.
  template <class Finish>
  bool grow_trees(std::span<const CornerId> roots, Finish finish) {
    trees_.assign(roots.size(), {});
    // Roots that lie close together read the same labels, which are then still in the cache.
    std::vector<std::pair<std::uint32_t, std::size_t>> order;
    for (const CornerId root : roots) {
      const Vertex at = graph_.corners.site(root).unpack();
      order.emplace_back(PackedVertex({at.x, at.y / 32}).bits, order.size());
    }
    std::sort(order.begin(), order.end());
    return crew_.run(roots.size(), [&](std::size_t thread, std::size_t turn) {
      const std::size_t i = order[turn].second;
      const std::uint64_t work = searches_.get(thread, graph_, labels_).grow(roots[i], trees_[i]);
      finish(i);
      return (work_ += work) <= allowance_.work;
    });
  }

  bool add_samples() {
    forest_.drop_covered();
    std::vector<CornerId> roots;
    while (roots_drawn_ < corner_count_ && forest_.size() <= wanted_paths_) {
      for (roots.clear(); roots.size() < roots_at_once_ && roots_drawn_ < corner_count_; ++roots_drawn_) {
        const auto root = static_cast<CornerId>(roots_drawn_ * root_stride_ % corner_count_);
        if (labels_.ranks[root] == nothing) roots.push_back(root);
      }
      if (!grow_trees(roots, [](std::size_t) {})) return false;
      const std::size_t before = forest_.size();
      for (const PathTree& tree : trees_) forest_.add(tree);
      const std::uint64_t added = forest_.size() - before;
      if (added < wanted_paths_ / 8) roots_at_once_ *= 2;
      if (added > wanted_paths_ / 2 && roots_at_once_ > 2) roots_at_once_ /= 2;
    }
    forest_.tally();
    return true;
  }

  bool add_round_of_hubs() {
    const std::size_t first = labels_.hubs.size();
    do {
      const std::optional<CornerId> hub = forest_.take_best();
      if (!hub) break;
      labels_.ranks[*hub] = static_cast<HubId>(labels_.hubs.size());
      labels_.hubs.push_back(*hub);
    } while (labels_.hubs.size() < first + first / 16 + 2 && !needs_samples());

    std::vector<TurnTree> turn_trees(labels_.hubs.size() - first);
    if (!grow_trees(std::span(labels_.hubs).subspan(first),
                    [&](std::size_t i) { turn_trees[i] = TurnTree(graph_.corners, trees_[i]); })) {
      return false;
    }
    for (std::size_t i = 0; i < trees_.size(); ++i) {
      if (labels_.turns.size() + turn_trees[i].turns.size() >= nothing) return false;
      add_labels(static_cast<HubId>(first + i), trees_[i], turn_trees[i]);
    }
    return true;
  }

  void add_labels(HubId hub, const PathTree& tree, const TurnTree& turn_tree) {
    const auto first_turn = static_cast<std::uint32_t>(labels_.turns.size());
    for (const HubTurn turn : turn_tree.turns)
      labels_.turns.push_back({turn.at, turn.next == nothing ? nothing : first_turn + turn.next});
    for (std::size_t i = 0; i < tree.size(); ++i) {
      std::vector<Label>& labels = labels_.of_corner[tree[i].corner];
      // Doubling would leave a third of the largest table unused.
      if (labels.size() == labels.capacity()) labels.reserve(labels.size() + labels.size() / 4 + 8);
      labels.push_back({hub, first_turn + turn_tree.turn_of_branch[i], tree[i].length});
    }
    labels_.label_count += tree.size();
    labels_.longest = std::max(labels_.longest, tree.back().length);
  }

  CornerGraph graph_;
  std::uint32_t corner_count_;
  Allowance allowance_;
  Crew& crew_;
  HubLabels labels_;
  PerThread<PrunedSearch> searches_;
  std::vector<PathTree> trees_;
  std::atomic<std::uint64_t> work_ = 0;

  SampleForest forest_;
  std::uint64_t wanted_paths_ = 0;
  std::uint64_t root_stride_ = std::uint64_t{corner_count_} * 618 / 1000 + 1;  // scatters the roots
  std::uint64_t roots_drawn_ = 0;
  std::size_t roots_at_once_ = 4;
};

}  // namespace

std::optional<HubLabels> label_corners(const CornerGraph& graph, Allowance allowance, Crew& crew) {
  crew.begin_stage("labeling corners");
  return Labeler(graph, allowance, crew).run();
}

}  // namespace taut::detail
