#include "turns.hpp"

#include <algorithm>

#include "interruptible.hpp"

namespace taut::python {

Turn::Turn(Turns& turns, Access access) : turns_(turns), access_(access) {
  std::vector<const Turn*>& line = turns.line_;
  const auto own =
      std::find_if(line.begin(), line.end(), [&](const Turn* turn) { return turn->thread_ == thread_; });
  if (own != line.end() && excludes(**own))
    throw std::runtime_error("a callback or signal handler cannot change what its own thread is using");
  line.insert(own, this);
  try {
    while (!may_go()) wait();
  } catch (const std::exception&) {
    leave();
    throw;
  }
}

bool Turn::may_go() const {
  const auto is_in_the_way = [&](const Turn* turn) { return turn == this || excludes(*turn); };
  return *std::find_if(turns_.line_.begin(), turns_.line_.end(), is_in_the_way) == this;
}

void Turn::wait() {
  const std::uint64_t seen = turns_.departures_;
  Interruptible().run([&] {
    std::unique_lock lock(turns_.mutex_);
    turns_.someone_left_.wait_for(lock, std::chrono::milliseconds(50),
                                  [&] { return turns_.departures_ != seen; });
  });
  raise_pending_signal();
}

void Turn::leave() {
  std::erase(turns_.line_, this);
  if (turns_.line_.empty()) return;
  const std::lock_guard lock(turns_.mutex_);
  ++turns_.departures_;
  turns_.someone_left_.notify_all();
}

}  // namespace taut::python
