#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <future>
#include <vector>

namespace taut::detail {

/// Runs `task(0)` on this thread and `task(1)` to `task(threads - 1)` on new ones, and waits for all. Futures
/// carry an exception back without a `catch`.
inline void run_on_threads(std::size_t threads, const std::function<void(std::size_t)>& task) {
  std::vector<std::future<void>> others;
  others.reserve(threads);
  for (std::size_t i = 1; i < threads; ++i) others.push_back(std::async(std::launch::async, task, i));
  task(0);
  for (std::future<void>& other : others) other.get();
}

/// Chunks grow while they are quick, so that threads seldom contend for the counter. Otherwise they shrink,
/// so that no thread is left with many slow items at the end.
inline std::size_t next_chunk_size(std::size_t size, std::chrono::steady_clock::duration elapsed) {
  constexpr std::size_t max_size = 32;
  return elapsed < std::chrono::microseconds(50) ? std::min(2 * size, max_size) : (size + 1) / 2;
}

/// Calls `body(thread, item)` for each item below `count`, on up to `threads` threads. Thread 0 is the
/// caller's.
///
/// Threads claim consecutive chunks of items. Once a call returns false or throws, no more chunks are
/// claimed, but other chunks that were claimed, and after false its own, are finished. So the items that were
/// done are always the first ones, and the result is their number.
inline std::size_t parallel_for(std::size_t threads, std::size_t count,
                                const std::function<bool(std::size_t thread, std::size_t item)>& body) {
  using Clock = std::chrono::steady_clock;
  struct StopOnExit {
    std::atomic<bool>& is_stopped;
    ~StopOnExit() { is_stopped = true; }
  };

  std::atomic<std::size_t> next = 0;
  std::atomic<bool> is_stopped = false;
  run_on_threads(std::min(threads, count), [&](std::size_t thread) {
    const StopOnExit guard{is_stopped};
    Clock::time_point chunk_start = Clock::now();
    for (std::size_t size = 1; !is_stopped;) {
      const std::size_t first = next.fetch_add(size);
      if (first >= count) return;
      for (std::size_t item = first; item < std::min(first + size, count); ++item) {
        if (!body(thread, item)) is_stopped = true;
      }
      const Clock::time_point now = Clock::now();
      size = next_chunk_size(size, now - chunk_start);
      chunk_start = now;
    }
  });
  return std::min(next.load(), count);
}

}  // namespace taut::detail
