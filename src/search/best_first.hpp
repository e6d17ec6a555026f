#pragma once

#include <cstdint>
#include <optional>

#include "search/engine.hpp"
#include "search/estimate.hpp"
#include "search/open_list.hpp"

namespace taut::detail {

/// The best-first loop, which every algorithm runs. `Search` derives from it and provides:
///
///     void bind(const Surface&)      takes its pointers into the surface, anew for each slice
///     Vertex parent_of(Entry)        for events
///     bool settle(Entry&)            whether a popped entry is still to be expanded
///     bool expand(Entry&)            opens its successors; true if it put one in its place, to expand next
///     void trace(Entry, Route&)      the path back from an entry
///
/// An `Entry` has a cost `g` and a packed vertex `at`. A search off the lattice needs no `at` or `parent_of`
/// if it hides `estimate_of`, `is_goal` and `announce` with its own.
template <class Search, class Entry, class Mode>
class BestFirst : public Engine {
 public:
  using Cost = decltype(Entry::g);

  bool advance(const Surface& surface, std::uint64_t& budget) final {
    search().bind(surface);
    if (!is_started_) {
      if (budget == 0) return false;
      --budget;
      is_started_ = true;
      report(EventKind::expand, held_);
      search().expand_start(held_);
    }
    if (!run(budget)) return false;
    if (!best_) return true;
    if (budget == 0) return false;
    --budget;
    report(EventKind::expand, *best_);
    return true;
  }

  void trace_back(Route& route) final {
    if (best_) search().trace(*best_, route);
  }

 protected:
  /// Starts a search in which a straight step through the cheapest cell costs `least_step`, and a cost of 1
  /// is `unit`.
  void start(const Problem& problem, const Entry& first, double least_step, double unit, Ordering ordering) {
    problem_ = &problem;
    estimate_ = Estimate<Cost>(problem.goals, problem.heuristic, least_step * problem.weight);
    reporter_ = Reporter<Mode>(problem, unit);
    open_.reset(search().estimate_of(first), problem.needs_strict_order() ? Ordering{} : ordering);
    held_ = first;
    is_holding_ = is_started_ = false;
    best_.reset();
    report(EventKind::generate, first);
  }

  TAUT_INLINE void report(EventKind kind, const Entry& entry) {
    if (reporter_.is_on()) search().announce(kind, entry);
  }

  [[nodiscard]] TAUT_INLINE Cost estimate_of(const Entry& entry) const {
    return estimate_(entry.at.unpack());
  }
  [[nodiscard]] TAUT_INLINE bool is_goal(const Entry& entry) const {
    return goals().holds(entry.at.unpack());
  }
  void announce(EventKind kind, const Entry& entry) {
    reporter_.vertex(kind, entry.at.unpack(), search().parent_of(entry), entry.g, estimate_of(entry));
  }

  /// A search may put its own in place of this.
  TAUT_INLINE bool pop(Entry& entry) { return open_.pop(entry); }

  [[nodiscard]] const Problem& problem() const { return *problem_; }
  [[nodiscard]] const Goals& goals() const { return problem_->goals; }
  [[nodiscard]] const Reporter<Mode>& reporter() const { return reporter_; }
  [[nodiscard]] TAUT_INLINE Cost estimate(Vertex from) const { return estimate_(from); }
  [[nodiscard]] OpenList<Entry>& open_list() { return open_; }

 private:
  Search& search() { return static_cast<Search&>(*this); }

  TAUT_NOINLINE bool run(std::uint64_t& budget) {
    std::uint64_t left = budget;
    Entry entry = held_;
    bool is_holding = is_holding_;
    while (is_holding || take_next(entry)) {
      if (left == 0) [[unlikely]] {
        held_ = entry;
        is_holding_ = true;
        budget = 0;
        return false;
      }
      --left;
      report(EventKind::expand, entry);
      is_holding = search().expand(entry);
    }
    is_holding_ = false;
    budget = left;
    return true;
  }

  /// Pops until it has an entry to expand. A goal that it meets becomes the bound on all the others.
  TAUT_INLINE bool take_next(Entry& entry) {
    while (search().pop(entry)) {
      if (!search().settle(entry)) continue;
      if (open_.has_bound() && entry.g + search().estimate_of(entry) >= open_.bound()) continue;
      if (!search().is_goal(entry)) [[likely]] {
        return true;
      }
      best_ = entry;
      open_.lower_bound_to(entry.g);
    }
    return false;
  }

  const Problem* problem_ = nullptr;
  Estimate<Cost> estimate_;
  Reporter<Mode> reporter_;
  OpenList<Entry> open_;
  Entry held_{};  // the entry to expand when the search resumes
  std::optional<Entry> best_;
  bool is_holding_ = false;
  bool is_started_ = false;
};

}  // namespace taut::detail
