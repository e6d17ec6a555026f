#include "index/stage_runner.hpp"

#include "parallel/parallel_for.hpp"
#include "taut/batch.hpp"

namespace taut::detail {

StageRunner::StageRunner(const PrepareOptions& options)
    : options_(&options), threads_(options.threads == 0 ? Batch::cores() : options.threads) {}

void StageRunner::begin_stage(std::string_view name) {
  stage_ = name;
  share_done_ = 0;
  next_report_ = {};
  report(0);
}

bool StageRunner::run(std::size_t items, const Body& body, double share) {
  if (is_canceled_) return false;
  std::atomic<bool> has_failed = false;
  parallel_for(threads_, items, [&](std::size_t thread, std::size_t item) {
    if (has_failed) return false;
    if (thread == 0) report(share_done_ + share * static_cast<double>(item) / static_cast<double>(items));
    if ((thread == 0 && is_canceled_) || !body(thread, item)) has_failed = true;
    return !has_failed;
  });
  share_done_ += share;
  return !has_failed;
}

void StageRunner::report(double share) {
  constexpr std::chrono::milliseconds interval(20);
  if (!options_->progress || is_canceled_ || Clock::now() < next_report_) return;
  is_canceled_ = !options_->progress(stage_, std::min(share, 1.0));
  next_report_ = Clock::now() + interval;
}

}  // namespace taut::detail
