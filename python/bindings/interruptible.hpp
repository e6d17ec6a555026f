#pragma once

#include <atomic>
#include <chrono>
#include <exception>
#include <functional>
#include <thread>

#include "common.hpp"
#include "taut/options.hpp"

namespace taut::python {

/// Runs work without the GIL, and lets Ctrl-C, or any exception from Python, stop it.
class Interruptible {
 public:
  /// Once `work` has returned, raises what interrupted it.
  template <class Work>
  void run(Work work) {
    release_gil();
    {
      const GilTaker on_return{*this};
      work();
    }
    if (is_interrupted_) raise();
  }

  /// For the work to call, often and from any thread: whether it should stop.
  bool should_stop();
  [[nodiscard]] CancelCheck cancel_check();

  /// For the work to call from the thread of `run`: runs Python code, and says whether to go on.
  bool call_python(const std::function<void()>& code);

  /// The same even after an interruption, which stays the cause.
  void call_python_anyway(const std::function<void()>& code);

 private:
  using Clock = std::chrono::steady_clock;

  struct GilTaker {
    Interruptible& owner;
    ~GilTaker() { owner.take_gil(); }
  };

  void release_gil();
  void take_gil() noexcept;
  [[noreturn]] void raise();

  PyThreadState* state_ = nullptr;
  std::thread::id thread_;
  Clock::time_point next_look_;
  std::atomic<bool> is_interrupted_ = false;
  std::exception_ptr cause_;
};

inline void raise_pending_signal() {
  if (PyErr_CheckSignals() != 0) throw nb::python_error();
}

}  // namespace taut::python
