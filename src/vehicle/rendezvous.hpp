#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "vehicle/pose_tree.hpp"

namespace taut::detail::driving {

/// Grows a tree from each end by turns, and joins them with a curve where they come near.
///
/// Leaving a tight place takes a search little time, and arriving in one at a given heading takes long. This
/// way both ends are left.
class Rendezvous {
 public:
  /// It bounds the memory, at about 160 bytes a node.
  static constexpr std::size_t max_nodes = std::size_t{1} << 20U;

  explicit Rendezvous(PassageGraph& graph);

  /// The arguments must outlive the search.
  void reset(const Driver& driver, const Options& options, const Stance& start,
             std::span<const Stance> goals);

  /// One expansion, or about as much work on the guides. It says whether the search is over.
  bool step();

  [[nodiscard]] std::uint64_t expansions() const { return expansions_; }

  /// Once it is over: `found`, `unreachable` or `budget_exhausted`.
  [[nodiscard]] Status status() const { return price_ < infinity ? Status::found : failure_; }
  [[nodiscard]] Course course() const;

 private:
  static constexpr NodeId vacant = ~NodeId{0};

  /// One end's search, with its cheapest node for each of eight headings in each square of the map.
  struct Side {
    Side(PassageGraph& graph, bool is_goal) : guide(graph, !is_goal), tree(graph, guide, is_goal) {}

    Guide guide;  // to the other end
    PoseTree tree;
    NodeIds<std::uint32_t> squares;
    std::vector<std::array<NodeId, 8>> delegates;
    std::vector<PassageGraph::Node> root_places;
  };

  bool march();
  void enlist(Side& side, NodeId id) const;
  void reach_for_other(const Side& side, NodeId id);
  void try_joining(NodeId first, NodeId last);
  [[nodiscard]] std::uint32_t square_of(Point point, int right, int down) const;

  PassageGraph& graph_;
  Side from_start_;
  Side from_goal_;
  const Driver* driver_ = nullptr;
  std::optional<Resolution> resolution_;
  Stance start_;
  std::span<const Stance> goals_;
  bool has_roots_ = false;
  double square_side_ = 1;
  std::uint64_t expansions_ = 0;
  std::uint64_t max_expansions_ = 0;
  Status failure_ = Status::unreachable;

  // The best path so far.
  double price_ = infinity;
  NodeId first_ = 0;
  NodeId last_ = 0;
  Curve joint_;
};

}  // namespace taut::detail::driving
