#pragma once

#include <cstddef>
#include <optional>
#include <vector>

namespace taut::detail {

/// One `T` for each thread, made when that thread first needs it.
template <class T>
class PerThread {
 public:
  explicit PerThread(std::size_t threads) : slots_(threads) {}

  template <class... Arguments>
  T& get(std::size_t thread, const Arguments&... arguments) {
    std::optional<T>& slot = slots_[thread].value;
    return slot ? *slot : slot.emplace(arguments...);
  }

 private:
  /// Aligned against false sharing.
  struct alignas(128) Slot {
    std::optional<T> value;
  };

  std::vector<Slot> slots_;
};

}  // namespace taut::detail
