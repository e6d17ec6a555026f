#pragma once

#include <atomic>
#include <memory>
#include <mutex>

namespace taut::detail {

/// A value that the first reader builds, on whichever thread. Changing or dropping it is exclusive.
template <class T>
class Lazy {
 public:
  Lazy() = default;
  Lazy(const Lazy& /*other*/) {}  // a copy builds its own
  Lazy& operator=(const Lazy&) = delete;
  ~Lazy() = default;

  /// The value, constructed from the arguments if there is none yet.
  template <class... Arguments>
  T& get(const Arguments&... arguments) const {
    if (T* ready = ready_.load(std::memory_order_acquire)) [[likely]] {
      return *ready;
    }
    const std::lock_guard lock(mutex_);
    if (!value_) {
      value_ = std::make_unique<T>(arguments...);
      ready_.store(value_.get(), std::memory_order_release);
    }
    return *value_;
  }

  /// True only on the first call, and only if the value is not built: that caller may try a cheaper way
  /// first.
  [[nodiscard]] bool is_first_use() const {
    return ready_.load(std::memory_order_relaxed) == nullptr &&
           !was_used_.exchange(true, std::memory_order_relaxed);
  }

  [[nodiscard]] T* if_built() { return value_.get(); }

  void drop() {
    ready_.store(nullptr, std::memory_order_relaxed);
    value_.reset();
  }

 private:
  mutable std::atomic<T*> ready_ = nullptr;
  mutable std::atomic<bool> was_used_ = false;
  mutable std::unique_ptr<T> value_;
  mutable std::mutex mutex_;
};

}  // namespace taut::detail
