#pragma once

#include <cstdint>
#include <limits>
#include <tuple>
#include <type_traits>

#include "taut/detail/heap.hpp"

namespace taut::detail {

/// An open list in strict order of f. Ties go to the greater g, and then to the newer entry.
template <class Entry>
class StrictOpenList {
 public:
  using Cost = decltype(Entry::g);

  void clear() {
    heap_.clear();
    pushes_ = 0;
  }

  [[nodiscard]] bool empty() const { return heap_.empty(); }
  [[nodiscard]] const Cost& least_f() const { return heap_.top().f; }
  [[nodiscard]] const Entry& top() const { return heap_.top().entry; }

  void push(const Cost& f, const Entry& entry) { heap_.push({f, ++pushes_, entry}); }

  bool pop(Entry& entry) {
    if (empty()) return false;
    entry = heap_.pop().entry;
    return true;
  }

  /// Nothing that is left can beat a goal that came out first.
  static bool prune_at(const Cost& /*cost*/) { return false; }

 private:
  struct Ranked {
    Cost f = std::numeric_limits<Cost>::has_infinity ? std::numeric_limits<Cost>::infinity()
                                                     : std::numeric_limits<Cost>::max();
    std::uint64_t serial = 0;  // 0 only in the heap's default entries
    Entry entry{};

    [[nodiscard]] bool precedes(const Ranked& other) const {
      if constexpr (std::is_arithmetic_v<Cost>) {
        if (f != other.f) [[likely]] {
          return f < other.f;
        }
      }
      if (serial == 0 || other.serial == 0) return serial != 0;
      return std::tie(f, other.entry.g, other.serial) < std::tie(other.f, entry.g, serial);
    }
  };

  Heap<Ranked> heap_;
  std::uint64_t pushes_ = 0;
};

}  // namespace taut::detail
