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

/// Ranks the corners greedily, and adds each as a hub to the labels that its pruned search reaches. Hubs are
/// taken in rounds whose sizes do not depend on the number of threads. The hubs of a round cannot prune each
/// other's searches, which costs a few redundant entries.
class Labeler {
 public:
  Labeler(const CornerGraph& graph, LabelBudget budget, StageRunner& runner)
      : graph_(graph),
        corner_count_(graph.corners.size()),
        budget_(budget),
        runner_(runner),
        searches_(runner.threads()),
        forest_(corner_count_) {
    labels_.ranks.assign(corner_count_, no_index);
    labels_.of_corner.resize(corner_count_);
    // The sample may take as much memory as the labels. A graph with under 1.25 edges a corner is nearly a
    // tree: few sample trees rank it as well as many, and growing many would be most of the work.
    const bool is_nearly_a_tree = 2 * graph.edges.items.size() < 5 * std::size_t{corner_count_};
    const std::uint64_t trees = is_nearly_a_tree ? 4 : 24;
    constexpr std::uint64_t bytes_per_path = 48;
    constexpr std::uint64_t max_paths = std::uint64_t{1} << 28U;
    wanted_paths_ = std::min({trees * corner_count_, budget.bytes / bytes_per_path, max_paths});
    while (std::gcd(root_stride_, corner_count_) != 1) ++root_stride_;
  }

  std::optional<HubLabels> run() {
    while (labels_.hubs.size() < corner_count_) {
      if (needs_samples() && !add_samples()) return std::nullopt;
      if (!add_round_of_hubs() || estimated_bytes() > budget_.bytes) return std::nullopt;
      // Each doubling of the number of hubs takes about the same time.
      runner_.set_share_done(std::log2(static_cast<double>(labels_.hubs.size()) + 1) /
                             std::log2(corner_count_ + 1));
    }
    labels_.work = work_;
    return std::move(labels_);
  }

 private:
  /// A low estimate of the final size: each doubling of the number of hubs adds at least as many entries as
  /// the average one so far.
  [[nodiscard]] std::uint64_t estimated_bytes() const {
    constexpr std::size_t min_hubs_to_extrapolate = 64;
    const std::uint64_t doublings = std::bit_width(labels_.hubs.size());
    const std::uint64_t all_doublings = std::bit_width(corner_count_ / 4);
    if (labels_.hubs.size() < min_hubs_to_extrapolate || doublings >= all_doublings) return labels_.bytes();
    return labels_.bytes() / doublings * all_doublings;
  }

  [[nodiscard]] bool needs_samples() const {
    return roots_drawn_ < corner_count_ && forest_.size() <= wanted_paths_ / 2;
  }

  /// Grows `trees_[i]` from each `roots[i]`, and then calls `finish(i)` on the same thread.
  template <class Finish>
  bool grow_trees(std::span<const CornerId> roots, Finish finish) {
    trees_.assign(roots.size(), {});
    // Roots that lie close together read the same labels, which are then still in the cache.
    std::vector<std::pair<std::uint32_t, std::size_t>> order;
    for (const CornerId root : roots) {
      const Vertex at = graph_.corners.vertex(root).unpack();
      order.emplace_back(PackedVertex({at.x, at.y / 32}).bits, order.size());
    }
    std::sort(order.begin(), order.end());
    return runner_.run(roots.size(), [&](std::size_t thread, std::size_t item) {
      const std::size_t i = order[item].second;
      const std::uint64_t work = searches_.get(thread, graph_, labels_).grow(roots[i], trees_[i]);
      finish(i);
      return (work_ += work) <= budget_.work;
    });
  }

  bool add_samples() {
    forest_.drop_covered();
    std::vector<CornerId> roots;
    while (roots_drawn_ < corner_count_ && forest_.size() <= wanted_paths_) {
      for (roots.clear(); roots.size() < roots_per_batch_ && roots_drawn_ < corner_count_; ++roots_drawn_) {
        const auto root = static_cast<CornerId>(roots_drawn_ * root_stride_ % corner_count_);
        if (labels_.ranks[root] == no_index) roots.push_back(root);
      }
      if (!grow_trees(roots, [](std::size_t) {})) return false;
      const std::size_t before = forest_.size();
      for (const PathTree& tree : trees_) forest_.add(tree);
      const std::uint64_t added = forest_.size() - before;
      if (added < wanted_paths_ / 8) roots_per_batch_ *= 2;
      if (added > wanted_paths_ / 2 && roots_per_batch_ > 2) roots_per_batch_ /= 2;
    }
    forest_.count_paths();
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
      if (labels_.turns.size() + turn_trees[i].turns.size() >= no_index) return false;
      add_labels(static_cast<HubId>(first + i), trees_[i], turn_trees[i]);
    }
    return true;
  }

  void add_labels(HubId hub, const PathTree& tree, const TurnTree& turn_tree) {
    const auto first_turn = static_cast<std::uint32_t>(labels_.turns.size());
    for (const HubTurn turn : turn_tree.turns)
      labels_.turns.push_back({turn.at, turn.next == no_index ? no_index : first_turn + turn.next});
    for (std::size_t i = 0; i < tree.size(); ++i) {
      std::vector<LabelEntry>& label = labels_.of_corner[tree[i].corner];
      // Growth by a quarter, since doubling would leave a third of this memory unused.
      if (label.size() == label.capacity()) label.reserve(label.size() + label.size() / 4 + 8);
      label.push_back({hub, first_turn + turn_tree.turn_of_node[i], tree[i].length});
    }
    labels_.entry_count += tree.size();
    labels_.longest = std::max(labels_.longest, tree.back().length);
  }

  CornerGraph graph_;
  std::uint32_t corner_count_;
  LabelBudget budget_;
  StageRunner& runner_;
  HubLabels labels_;
  PerThread<PrunedSearch> searches_;
  std::vector<PathTree> trees_;
  std::atomic<std::uint64_t> work_ = 0;

  SampleForest forest_;
  std::uint64_t wanted_paths_ = 0;
  std::uint64_t root_stride_ = std::uint64_t{corner_count_} * 618 / 1000 + 1;  // coprime to the count
  std::uint64_t roots_drawn_ = 0;
  std::size_t roots_per_batch_ = 4;
};

}  // namespace

std::optional<HubLabels> label_corners(const CornerGraph& graph, LabelBudget budget, StageRunner& runner) {
  runner.begin_stage("labeling corners");
  return Labeler(graph, budget, runner).run();
}

}  // namespace taut::detail
