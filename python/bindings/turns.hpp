#pragma once

#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <thread>
#include <vector>

namespace taut::python {

class Turn;

enum class Access : std::uint8_t { shared, exclusive };

/// The line of threads that use one object. They go in order of arrival, with neighboring readers together,
/// so neither readers nor writers can starve.
class Turns {
  friend Turn;

  std::vector<const Turn*> line_;  // guarded by the GIL
  std::mutex mutex_;
  std::condition_variable someone_left_;
  std::uint64_t departures_ = 0;  // written with both the GIL and the mutex
};

/// One use of the object. It begins and ends with the GIL held, and waits without it, open to Ctrl-C.
///
/// A callback or a signal handler may read what its own thread is reading. Any other nesting would wait for
/// itself, and raises instead.
class Turn {
 public:
  Turn(Turns& turns, Access access);
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
  ~Turn() { leave(); }

 private:
  [[nodiscard]] bool excludes(const Turn& other) const {
    return access_ == Access::exclusive || other.access_ == Access::exclusive;
  }
  [[nodiscard]] bool may_go() const;
  void wait();
  void leave();

  Turns& turns_;
  Access access_;
  std::thread::id thread_ = std::this_thread::get_id();
};

}  // namespace taut::python
