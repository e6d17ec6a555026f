#pragma once

#include <cstdint>
#include <vector>

#include "fleet/roadmap.hpp"

namespace taut::detail::fleet {

/// Finds the cycles among items that each lead to at most one other.
class Cycles {
 public:
  /// Gives the items of all cycles, each cycle in its order. `next(item)` is below `count`, or `none`.
  const std::vector<std::uint32_t>& find(std::size_t count, auto next) {
    members_.clear();
    reached_from_.assign(count, none);
    for (std::uint32_t first = 0; first < count; ++first) {
      std::uint32_t item = first;
      for (; item != none && reached_from_[item] == none; item = next(item)) reached_from_[item] = first;
      if (item == none || reached_from_[item] != first) continue;
      members_.push_back(item);
      for (std::uint32_t other = next(item); other != item; other = next(other)) members_.push_back(other);
    }
    return members_;
  }

 private:
  std::vector<std::uint32_t> reached_from_;
  std::vector<std::uint32_t> members_;
};

}  // namespace taut::detail::fleet
