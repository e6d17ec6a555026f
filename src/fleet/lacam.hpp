#pragma once

// LaCAM (Okumura, 2023): a depth-first search over configurations, which makes successors one at a time with
// PIBT. Each time it returns to a configuration, it fixes the moves of some agents in a new way. In the end
// it has tried every successor, so it is complete.

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "fleet/local_guidance.hpp"
#include "fleet/pibt.hpp"
#include "taut/detail/node_ids.hpp"

namespace taut::detail::fleet {

class Lacam {
 public:
  /// With a window, agents follow a `LocalGuidance`.
  Lacam(const Instance& instance, std::uint64_t seed, Lookahead lookahead = {});

  /// Spends steps of single agents from `budget`, and says whether the search is over. It may overrun by one
  /// configuration.
  bool advance(std::int64_t& budget);

  /// A shorter window is quicker. With 0, it goes on without guidance for good.
  void set_window(Tick window) {
    if (window == 0) guidance_.reset();
    if (guidance_) guidance_->set_window(window);
  }

  [[nodiscard]] bool has_plan() const { return goal_.has_value(); }
  [[nodiscard]] Plan plan() const;

  /// About how many bytes it has taken so far.
  [[nodiscard]] std::uint64_t memory() const { return memory_; }

  /// How many successors it has tried.
  [[nodiscard]] std::uint64_t attempts() const { return attempts_; }

 private:
  /// What is known of a configuration.
  struct Record {
    NodeId parent = 0;
    Tick tick = 0;
    bool is_tried = false;
    bool is_exhausted = false;

    // The next successor fixes the move of `order[i]` to be its exit number `moves[i]`, or to wait.
    std::vector<Robot> order;
    std::vector<std::uint32_t> moves;
  };

  bool fix_moves(NodeId id);
  void count_on(NodeId id, std::size_t place);
  void visit(const Configuration& configuration, NodeId parent);
  void put_arrived_last(const Configuration& configuration);

  const Instance& instance_;
  Pibt pibt_;
  std::unique_ptr<LocalGuidance> guidance_;
  Dice dice_;
  NodeIds<Configuration> configurations_;
  std::vector<Record> records_;
  std::vector<NodeId> stack_;
  std::vector<Robot> farthest_first_;
  std::vector<Robot> order_;  // by how long each has been away from its goal
  std::optional<NodeId> goal_;
  std::uint64_t memory_ = 0;
  std::uint64_t attempts_ = 0;
};

}  // namespace taut::detail::fleet
