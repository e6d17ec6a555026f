#pragma once

#include <chrono>
#include <cstddef>

#include "taut/batch.hpp"

namespace taut::detail {

/// Calls a `Batch::Progress` on the calling thread only, and at most 50 times a second.
class BatchProgress {
 public:
  using Clock = std::chrono::steady_clock;

  explicit BatchProgress(const Batch::Progress& progress) : progress_(progress) {}

  /// Any thread may call it. It is false once, on thread 0, if the work is to stop.
  bool report(std::size_t thread, std::size_t done, Clock::time_point now) {
    if (thread != 0 || !progress_ || is_canceled_ || now < next_report_) return true;
    next_report_ = now + std::chrono::milliseconds(20);
    is_canceled_ = !progress_(done);
    return !is_canceled_;
  }

  /// For thread 0.
  [[nodiscard]] bool is_canceled() const { return is_canceled_; }

 private:
  const Batch::Progress& progress_;
  Clock::time_point next_report_ = Clock::now();
  bool is_canceled_ = false;
};

}  // namespace taut::detail
