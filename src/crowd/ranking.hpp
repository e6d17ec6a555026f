#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "crowd/board.hpp"

namespace taut::detail::crowd {

/// The order in which agents choose their steps: by priority, then those that have been under way for longer,
/// then group by group, and in a group from its front to its rear.
class Ranking {
 public:
  /// Of the agents that have a guide.
  std::span<const AgentId> update(Board& board);

 private:
  struct Entry {
    [[nodiscard]] bool precedes(const Entry& other) const;

    std::int64_t priority;
    AgentId id;
    Time set_out_at;
    std::uint64_t goal;
    double cost;
  };

  std::vector<Entry> entries_;  // of all ids
  std::vector<Entry> displaced_;
  std::vector<AgentId> order_;
};

}  // namespace taut::detail::crowd
