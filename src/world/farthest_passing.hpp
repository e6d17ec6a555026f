#pragma once

#include <algorithm>
#include <cstddef>

namespace taut::detail {

/// Looks for the greatest index up to `last` that passes a test, given that `first` does. It doubles its
/// stride and then halves it, so the index that it gives is the last one that it saw pass.
std::size_t farthest_passing(std::size_t first, std::size_t last, auto passes) {
  std::size_t stride = 1;
  for (; first != last && passes(std::min(first + stride, last)); stride *= 2)
    first = std::min(first + stride, last);
  for (std::size_t failed = std::min(first + stride, last); failed - first > 1;) {
    const std::size_t middle = first + (failed - first) / 2;
    (passes(middle) ? first : failed) = middle;
  }
  return first;
}

}  // namespace taut::detail
