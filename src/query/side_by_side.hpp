#pragma once

#include <cstddef>
#include <functional>
#include <future>
#include <vector>

namespace taut::detail {

/// Runs `job(0)` on this thread and the others beside it. Futures carry an exception back without a `catch`.
inline void run_side_by_side(std::size_t threads, const std::function<void(std::size_t)>& job) {
  std::vector<std::future<void>> others;
  others.reserve(threads);
  for (std::size_t i = 1; i < threads; ++i) others.push_back(std::async(std::launch::async, job, i));
  job(0);
  for (std::future<void>& other : others) other.get();
}

}  // namespace taut::detail
