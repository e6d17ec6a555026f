#pragma once

// Hybrid A* (Dolgov, Thrun, Montemerlo and Diebel, 2008): a state is an exact pose, and only the first to
// reach a bin of positions and headings is expanded.
//
// Here there are several levels of bins, each twice as fine as the last and with moves half as long. A pose
// goes on to a finer level when one of its moves is blocked. Each level has an open list of its own, and they
// take turns, so a tight place gets the resolution that it needs and open ground stays coarse.
//
// Turning in a tight place takes many strokes that each gain a little. So a blocked arc is also driven as far
// as it goes. The pose after such a *shunt* has a list of its own, and bins that are fine only in the
// heading.

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "taut/detail/best_first.hpp"
#include "taut/detail/heap.hpp"
#include "vehicle/course.hpp"
#include "vehicle/gates.hpp"
#include "vehicle/guide.hpp"

namespace taut::detail::driving {

/// The moves and the bins of one vehicle's search.
struct Resolution {
  static constexpr int max_levels = 7;

  /// The coarsest level until a search has long been stalled. Then level 0 covers the map with fewer nodes.
  static constexpr std::int8_t usual_level = 1;

  Resolution(const Footprint& body, double turning_radius);

  [[nodiscard]] double step_at(int level) const { return 2 * step / (1 << level); }
  [[nodiscard]] double angle_at(int level) const { return 2 * angle / (1 << level); }

  double angle = full_turn / 16;  ///< Between headings at `usual_level`.
  double step;                    ///< Of a line there.
  int levels = 4;
};

/// A search that grows from the start, or backward in time from the goal.
class PoseTree {
 public:
  struct Node {
    Stance stance;
    Move move;             ///< As it is driven: from the parent, or in a tree from the goal to the parent.
    double remaining = 0;  ///< The heuristic, without its weight.
    std::int8_t gear = 0;  ///< Of the nearest move toward the root that has one.
    std::int8_t level = 0;
    std::int8_t finest_level = 0;   ///< It is a duplicate if its bins are taken up to this level.
    std::int8_t parent_level = -1;  ///< At which `move` was made; -1 once that is known to be clear.
    bool is_shunt = false;          ///< Until it goes on to a finer level.
    bool may_shunt = false;         ///< In its next expansion.
  };

  PoseTree(PassageGraph& graph, Guide& guide, bool is_from_goal);
  PoseTree(const PoseTree&) = delete;
  PoseTree& operator=(const PoseTree&) = delete;
  ~PoseTree() = default;

  /// The arguments must outlive the search.
  void reset(const Driver& driver, const Resolution& resolution, double weight, Observer* observer);
  void add_root(const Stance& stance);

  /// Expands one node whose path may cost less than `bound`. There is none once the tree is exhausted.
  std::optional<NodeId> expand(double bound);

  [[nodiscard]] bool is_from_goal() const { return is_from_goal_; }
  [[nodiscard]] std::size_t size() const { return nodes_.size(); }
  [[nodiscard]] const Node& operator[](NodeId id) const { return nodes_[id]; }
  [[nodiscard]] double g(NodeId id) const { return search_.g(id); }
  [[nodiscard]] NodeId parent(NodeId id) const { return search_.parent(id); }

 private:
  // The parts of the general search. A state is a place in `nodes_`, and so is its own `NodeId`.
  struct Space {
    using State = NodeId;
    using Cost = double;

    static bool is_goal(NodeId /*state*/) { return false; }  // `Rendezvous` ends the search.
    void for_each_successor(NodeId state, auto visit) const;

    PoseTree* tree;
  };

  /// They add the heuristic themselves, since its weight grows.
  class OpenLists {
   public:
    static constexpr bool decreases_keys = true;  // A node is on one list at a time, and its g never changes.

    explicit OpenLists(PoseTree* tree) : tree_(tree) {}

    void clear();
    void push(double g, OpenNode<double> entry);
    bool pop(OpenNode<double>& entry);
    void reorder();  // after the weight has changed
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] bool has_coarse_nodes() const {
      return !heaps_[0].empty() || !heaps_[tree_->coarsest_level_].empty();
    }
    static bool prune_at(double /*cost*/) { return true; }

   private:
    struct Entry {
      double f = infinity;
      NodeId id = ~NodeId{0};

      [[nodiscard]] bool precedes(const Entry& other) const {
        return f != other.f ? f < other.f : id < other.id;
      }
    };

    PoseTree* tree_;
    std::array<Heap<Entry>, Resolution::max_levels + 1> heaps_;  // the last is for shunts
    std::size_t size_ = 0;
    unsigned turn_ = 0;
    unsigned fine_turn_ = 0;
  };

  using Search = BestFirstSearch<Space, ZeroHeuristic<double>, OpenLists>;

  /// A move is tested only when its end comes up for expansion, which most never do.
  struct LazyHybridAStar {
    bool set_vertex(Search& /*search*/, NodeId id) const { return tree->claim(id); }
    static void update_vertex(Search& search, NodeId id, NodeId successor, double price) {
      search.open(successor, id, search.g(id) + price);
    }

    PoseTree* tree;
  };

  /// Appends the node after a move and gives the move's price, unless the node is of no use.
  std::optional<double> add_successor(NodeId id, Move move);
  std::optional<double> add_shunt(NodeId id, Move arc);
  std::optional<double> append(NodeId parent, Node node);
  [[nodiscard]] Node successor(NodeId id, Move move) const;
  [[nodiscard]] double price_of(NodeId parent, const Node& node) const;
  void steer_for_gates(NodeId id);
  bool steer_through(Point middle, Point way, NodeId id, int gear);
  void add_chain(NodeId id, std::span<const Move> moves);
  bool estimate(Node& node);
  bool claim(NodeId id);
  bool find_free_bin(Node& node) const;
  void refine(NodeId id, int level);
  void report(NodeId id) const;
  [[nodiscard]] std::uint64_t bin_of(const Node& node) const;
  [[nodiscard]] bool is_clear(const Stance& parent, const Node& node) const;
  [[nodiscard]] bool is_stalled() const;

  PassageGraph& graph_;
  Guide& guide_;
  Gates gates_{graph_, guide_};
  bool is_from_goal_;
  const Driver* driver_ = nullptr;
  const Resolution* resolution_ = nullptr;
  double weight_ = 1;
  Observer* observer_ = nullptr;

  Search search_;
  std::vector<Node> nodes_;
  NodeIds<std::uint64_t> taken_bins_;
  double bound_ = infinity;
  std::uint8_t coarsest_level_ = 0;
  NodeId expanded_ = 0;
  int expanded_level_ = 0;  // its own may rise while it is expanded
  double least_remaining_ = infinity;
  std::uint64_t expansions_ = 0;
  std::uint64_t expansions_since_progress_ = 0;
  std::uint64_t coarse_expansions_ = 0;
  std::uint64_t fine_expansions_ = 0;  // since any level last gained a step
  double remaining_at_last_gain_ = infinity;
};

}  // namespace taut::detail::driving
