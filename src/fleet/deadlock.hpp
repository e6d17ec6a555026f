#pragma once

#include <cstddef>
#include <vector>

#include "fleet/instance.hpp"

namespace taut::detail::fleet {

/// The agents of one region who cannot all reach their goals even if there were no others; empty if none are
/// found. The search for a whole fleet would try every way for the others to move before it gave up on these.
/// It spends steps of single agents from `budget`, on the smallest regions first.
std::vector<std::size_t> find_deadlock(const Movement& movement, const Instance& instance,
                                       std::int64_t& budget);

}  // namespace taut::detail::fleet
