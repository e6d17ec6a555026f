#pragma once

#include <chrono>
#include <optional>

#include "taut/fleet.hpp"

namespace taut::detail::fleet {

/// Keeps the time of one call, reports its progress, and hears whether it is canceled. Only the calling
/// thread may ask it.
class Watch {
 public:
  explicit Watch(const FleetOptions& options) : options_(options) {}

  /// Once it is true, it stays so.
  bool says_stop() {
    constexpr double seconds_between_reports = 0.02;
    const double now = seconds();
    is_stopped_ = is_stopped_ || (options_.seconds && now >= *options_.seconds) || options_.movement.cancel();
    if (!is_stopped_ && options_.progress && now >= next_report_) {
      next_report_ = now + seconds_between_reports;
      is_stopped_ = !options_.progress(progress);
    }
    return is_stopped_;
  }

  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(Clock::now() - start_).count();
  }

  FleetProgress progress;

 private:
  using Clock = std::chrono::steady_clock;

  const FleetOptions& options_;
  Clock::time_point start_ = Clock::now();
  double next_report_ = 0;
  bool is_stopped_ = false;
};

}  // namespace taut::detail::fleet
