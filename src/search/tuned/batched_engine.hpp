#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "search/tuned/batch.hpp"
#include "search/tuned/batch_queue.hpp"
#include "search/tuned/tuned_engine.hpp"

namespace taut::detail {

/// The loop of the accelerators that expand a batch at a time. A `Member` of a batch is an `Entry`, perhaps
/// with more fields. `Search` also provides:
///
///     Flag is_current(Entry)         whether a popped entry still has the best g of its vertex
///     span close(span<Member>)       closes the members and fills in their other fields; it may drop some
///     void expand(span<Member>)      opens their successors
template <class Search, class Entry, class Storage, class Member = Entry>
class BatchedEngine : public TunedEngine<Search, Entry, Storage, BatchQueue<Entry>> {
 public:
  /// Says whether the open list ran out before the budget. A batch is expanded once all its members are paid
  /// for.
  TAUT_NOINLINE bool run(std::uint64_t& budget) {
    do {
      const auto paid = static_cast<std::size_t>(std::min<std::uint64_t>(budget, size_ - paid_));
      for (std::size_t i = 0; this->reporter().is_on() && i < paid; ++i)
        this->report(EventKind::expand, members_[paid_ + i]);
      budget -= paid;
      paid_ += paid;
      if (paid_ != size_) return false;
      this->search().expand(std::span(members_.data(), size_));
    } while (pop_batch());
    return true;
  }

 protected:
  using Cost = decltype(Entry::g);

  /// `bucketing` suits a heuristic that never overestimates, and the cheapest step costs `least_step`.
  void start(const Surface& surface, const Problem& problem, const Entry& first, double least_step,
             Bucketing bucketing) {
    const double unit = least_step / problem.costs.least;
    GoalDistance<Cost> heuristic(problem.goals, problem.heuristic, least_step * problem.weight);
    surcharge_.measure(surface, problem, unit);
    heuristic.add(surcharge_);
    size_ = paid_ = 0;
    if (problem.overestimates()) {
      // The weight allows each step to lose (weight - 1) of its cost. Narrower buckets lose less than that,
      // so the path stays within its bound though nothing is reopened.
      const double allowance = problem.weight > 1 ? problem.weight - 1 : 1;
      bucketing = {allowance < 1.0 / 32 ? 0 : least_step * allowance / 4};
    }
    this->open_list().reset(
        BatchedEngine::TunedEngine::start(problem, first, heuristic, unit / surface.cost_unit()), bucketing,
        problem.overestimates());
  }

 private:
  TAUT_INLINE bool pop_batch() {
    size_ = paid_ = 0;
    if (this->is_settled()) return false;
    const std::span<const Entry> popped = this->open_list().pop_batch(batch_size);
    if (popped.empty()) return false;
    FilterBuffer current(members_.data());
    bool may_hold_end = this->has_incumbent();
    for (const Entry& entry : popped) {
      static_cast<Entry&>(current.next()) = entry;
      current.keep_if(this->search().is_current(entry));
      may_hold_end |= this->goals().may_hold(entry.at.unpack());
    }
    const std::span<Member> closed = this->search().close(current.items());
    const auto is_left_out = [this](const Entry& entry) { return !this->admit(entry); };
    size_ = may_hold_end ? static_cast<std::size_t>(
                               std::remove_if(closed.begin(), closed.end(), is_left_out) - closed.begin())
                         : closed.size();
    return true;
  }

  GoalSurcharge<double> surcharge_;
  std::array<Member, batch_size> members_{};
  std::size_t size_ = 0;
  std::size_t paid_ = 0;
};

}  // namespace taut::detail
