#pragma once

#include "search/bucket_queue.hpp"
#include "search/tuned/tuned_engine.hpp"

namespace taut::detail {

/// The loop of the accelerators that expand one entry at a time. `Search` also provides:
///
///     bool is_current(Entry)             whether a popped entry still has the best g of its vertex
///     bool expand(Entry&, budget)        opens its successors
///
/// `expand` may put one successor in the entry's place, unopened, and return true: that one is expanded next.
/// It may also go on for more expansions, and take them out of the budget.
template <class Search, class Entry, class Storage>
class SerialEngine : public TunedEngine<Search, Entry, Storage, SerialQueue<Entry>> {
 public:
  /// Says whether the open list ran out before the budget.
  TAUT_NOINLINE bool run(std::uint64_t& budget) {
    std::uint64_t left = budget;
    Entry entry = pending_.value_or(Entry{});
    bool has_entry = pending_.has_value();
    while (has_entry || pop_next(entry)) {
      if (left == 0) [[unlikely]] {
        pending_ = entry;
        budget = 0;
        return false;
      }
      --left;
      this->report(EventKind::expand, entry);
      has_entry = this->search().expand(entry, left);
    }
    pending_.reset();
    budget = left;
    return true;
  }

 protected:
  using Cost = decltype(Entry::g);

  /// Buckets need an f that hardly ever falls along a path, so a heuristic that overestimates gets a strict
  /// order.
  void start(const Problem& problem, const Entry& first, const GoalDistance<Cost>& heuristic, double unit,
             Bucketing bucketing, bool f_seldom_falls = false) {
    pending_.reset();
    this->open_list().reset(SerialEngine::TunedEngine::start(problem, first, heuristic, unit),
                            problem.overestimates() && !f_seldom_falls ? Bucketing{} : bucketing);
  }

 private:
  TAUT_INLINE bool pop_next(Entry& entry) {
    while (!this->is_settled() && this->open_list().pop(entry)) {
      if (this->search().is_current(entry) && this->admit(entry)) return true;
    }
    return false;
  }

  std::optional<Entry> pending_;  // popped, and waiting for the next slice
};

}  // namespace taut::detail
