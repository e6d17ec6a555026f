#pragma once

// How a group comes to rest around its target. A member that can get no nearer because of settled agents is
// *settled* too. It pushes no one and makes way for all, and stays settled while it is within the `reach` of
// its guide. So an agent that passes through a group does not set all of it moving.

#include <span>

#include "crowd/board.hpp"

namespace taut::detail::crowd {

void settle(Member& member);

/// Whether an agent that is under way has come up against its group.
[[nodiscard]] bool has_met_group(Board& board, const Member& member);

/// Settles the agents that are on their targets. Sets under way those that are out of reach, and the nearest
/// one to each target that no mate covers.
void review_settled(Board& board, std::span<const AgentId> ids);

/// Moves a settled agent to a free place that is nearer to its target, if there is one beside it.
void close_up(Board& board, Member& member);

}  // namespace taut::detail::crowd
