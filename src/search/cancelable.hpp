#pragma once

#include <algorithm>
#include <cstdint>

#include "taut/options.hpp"

namespace taut::detail {

/// Gives what `advance(budget)` would: whether the search is over. With a check, it spends the budget a slice
/// at a time and stops early if canceled.
template <class Advance>
bool advance_unless_canceled(CancelCheck cancel, std::uint64_t& budget, Advance advance) {
  if (cancel.is_canceled == nullptr) return advance(budget);
  for (;;) {
    std::uint64_t slice = std::min(budget, CancelCheck::interval);
    budget -= slice;
    const bool is_over = advance(slice);
    budget += slice;
    if (is_over || budget == 0 || cancel()) return is_over;
  }
}

}  // namespace taut::detail
