#include "interruptible.hpp"

namespace taut::python {

bool Interruptible::should_stop() {
  // Taking the GIL can mean a wait of 5 ms for another thread, so it is done seldom and never in short work.
  constexpr std::chrono::milliseconds between_looks(50);
  if (is_interrupted_ || std::this_thread::get_id() != thread_) return is_interrupted_;
  if (Clock::now() < next_look_) return false;
  if (next_look_ != Clock::time_point()) call_python(raise_pending_signal);
  next_look_ = Clock::now() + between_looks;
  return is_interrupted_;
}

CancelCheck Interruptible::cancel_check() {
  return {[](void* self) { return static_cast<Interruptible*>(self)->should_stop(); }, this};
}

bool Interruptible::call_python(const std::function<void()>& code) {
  if (!is_interrupted_) call_python_anyway(code);
  return !is_interrupted_;
}

void Interruptible::call_python_anyway(const std::function<void()>& code) {
  take_gil();
  try {
    code();
  } catch (const std::exception&) {
    if (!is_interrupted_) cause_ = std::current_exception();
    is_interrupted_ = true;
  }
  state_ = PyEval_SaveThread();
}

void Interruptible::release_gil() {
  thread_ = std::this_thread::get_id();
  next_look_ = {};
  is_interrupted_.store(false, std::memory_order_relaxed);
  state_ = PyEval_SaveThread();
}

void Interruptible::take_gil() noexcept {
  try {
    PyEval_RestoreThread(state_);
  } catch (...) {
    // Python is exiting and ends this daemon thread by unwinding it, which would abort the process.
    for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

void Interruptible::raise() { std::rethrow_exception(std::exchange(cause_, nullptr)); }

}  // namespace taut::python
