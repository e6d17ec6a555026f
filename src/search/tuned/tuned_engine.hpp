#pragma once

#include <cstdint>
#include <limits>
#include <optional>

#include "search/goal_distance.hpp"
#include "search/reporter.hpp"
#include "search/tuned/storage.hpp"

namespace taut::detail {

/// What all accelerators share: the heuristic, the open list, and the best path so far, which is the
/// incumbent. They derive from `SerialEngine` or `BatchedEngine`, which add the loop.
///
/// Where the general search keeps a node for each state, an accelerator keeps only what it needs, and an
/// `Entry` of the open list carries the rest: at least its cost `g` and a packed vertex `at`. `Search`
/// provides:
///
///     void bind(const Surface&)      takes its pointers into the surface, anew for each slice
///     void expand_start(Entry)       opens the successors of the start
///     Vertex parent_of(Entry)        for events
///     void trace(Entry, Route&)      the path back from an entry
///
/// A search off the lattice needs no `at` or `parent_of` if it has its own `heuristic_of`, `is_goal` and
/// `announce`.
template <class Search, class Entry, class Storage, class Queue>
class TunedEngine : public Engine {
 public:
  using Cost = decltype(Entry::g);

  bool advance(const Surface& surface, std::uint64_t& budget) final {
    search().bind(surface);
    if (!is_started_) {
      if (budget == 0) return false;
      --budget;
      is_started_ = true;
      report(EventKind::expand, first_);
      search().expand_start(first_);
    }
    if (!search().run(budget)) return false;
    if (!incumbent_) return true;
    // As in the papers, the goal is expanded last.
    if (budget == 0) return false;
    --budget;
    report(EventKind::expand, *incumbent_);
    return true;
  }

  void trace_back(Route& route) final {
    if (incumbent_) search().trace(*incumbent_, route);
  }

 protected:
  /// Starts a search in which a cost of 1 is `unit`, and gives the start's f. The queue is the caller's to
  /// reset.
  Cost start(const Problem& problem, const Entry& first, const GoalDistance<Cost>& heuristic, double unit) {
    problem_ = &problem;
    heuristic_ = heuristic;
    reporter_ = Reporter<!Storage::is_dense>(problem, unit);
    first_ = first;
    is_started_ = is_settled_ = false;
    incumbent_.reset();
    report(EventKind::generate, first);
    return search().heuristic_of(first);
  }

  /// Whether an entry is worth expanding. A goal is not: it becomes the incumbent, which the others must
  /// beat.
  TAUT_INLINE bool admit(const Entry& entry) {
    if (incumbent_ && entry.g + search().heuristic_of(entry) >= incumbent_->g) return false;
    if (!search().is_goal(entry)) [[likely]] {
      return true;
    }
    incumbent_ = entry;
    is_settled_ = !queue_.prune_at(entry.g);
    return false;
  }

  [[nodiscard]] bool has_incumbent() const { return incumbent_.has_value(); }
  [[nodiscard]] Cost incumbent_cost() const {
    return incumbent_ ? incumbent_->g : std::numeric_limits<Cost>::max();
  }

  /// Whether nothing in the queue is worth popping any more.
  [[nodiscard]] bool is_settled() const { return is_settled_; }

  TAUT_INLINE void report(EventKind kind, const Entry& entry) {
    if (reporter_.is_on()) search().announce(kind, entry);
  }

  [[nodiscard]] TAUT_INLINE Cost heuristic(Vertex from) const { return heuristic_(from); }
  [[nodiscard]] TAUT_INLINE Cost heuristic_of(const Entry& entry) const {
    return heuristic_(entry.at.unpack());
  }
  [[nodiscard]] TAUT_INLINE bool is_goal(const Entry& entry) const {
    return goals().holds(entry.at.unpack());
  }
  void announce(EventKind kind, const Entry& entry) {
    reporter_.vertex(kind, entry.at.unpack(), search().parent_of(entry), entry.g, heuristic_of(entry));
  }

  [[nodiscard]] const Problem& problem() const { return *problem_; }
  [[nodiscard]] const Goals& goals() const { return problem_->goals; }
  [[nodiscard]] const Reporter<!Storage::is_dense>& reporter() const { return reporter_; }
  [[nodiscard]] Queue& open_list() { return queue_; }
  Search& search() { return static_cast<Search&>(*this); }

 private:
  const Problem* problem_ = nullptr;
  GoalDistance<Cost> heuristic_;
  Reporter<!Storage::is_dense> reporter_;
  Queue queue_;
  Entry first_{};
  std::optional<Entry> incumbent_;
  bool is_started_ = false;
  bool is_settled_ = false;
};

}  // namespace taut::detail
