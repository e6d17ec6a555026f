#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>

#include "search/bucket_queue.hpp"
#include "search/engine.hpp"
#include "search/goal_distance.hpp"
#include "search/tuned/batch.hpp"

namespace taut::detail {

/// The best-first loop, which every algorithm runs. `Search` derives from it and provides:
///
///     void bind(const Surface&)      takes its pointers into the surface, anew for each slice
///     Vertex parent_of(Entry)        for events
///     bool settle(Entry&)            whether a popped entry is still to be expanded
///     void expand_start(Entry)       opens the successors of the start
///     bool expand(Entry&)            opens its successors; true if it put one in its place, to expand next
///     void trace(Entry, Route&)      the path back from an entry
///
/// An `Entry` has a cost `g` and a packed vertex `at`. A search off the lattice needs no `at` or `parent_of`
/// if it hides `estimate_of`, `is_goal` and `announce` with its own.
///
/// A search that names a `Member`, which is an `Entry` with room for notes, expands a wave of them at a time:
///
///     Flag is_current(Entry)         whether a popped entry joins the wave
///     span settle(span<Member>)      fills in the notes, and may drop members
///     void expand(span<Member>)
template <class Search, class Entry, class Mode, class Member = void>
class BestFirst : public Engine {
  static constexpr bool takes_waves = !std::is_void_v<Member>;
  using Open = OpenList<Entry, std::conditional_t<takes_waves, BucketArrays<Entry>, BucketStacks<Entry>>>;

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
    if (!run(hand_, budget)) return false;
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
  void start(const Problem& problem, const Entry& first, double least_step, double unit, Ordering ordering,
             const GoalSurcharge<double>* surcharge = nullptr) {
    problem_ = &problem;
    estimate_ = GoalDistance<Cost>(problem.goals, problem.heuristic, least_step * problem.weight);
    if (surcharge != nullptr) estimate_.add(*surcharge);
    reporter_ = Reporter<!Mode::is_dense>(problem, unit);
    open_.reset(search().estimate_of(first),
                problem.needs_strict_order() && !ordering.is_greedy ? Ordering{} : ordering);
    first_ = first;
    is_started_ = false;
    hand_.clear();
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

  /// A search may move an entry on by up to `most` expansions that are too plain for the loop to matter. It
  /// gives their number.
  static std::uint64_t coast(Entry& /*entry*/, std::uint64_t /*most*/) { return 0; }

  [[nodiscard]] const Problem& problem() const { return *problem_; }
  [[nodiscard]] const Goals& goals() const { return problem_->goals; }
  [[nodiscard]] const Reporter<!Mode::is_dense>& reporter() const { return reporter_; }
  [[nodiscard]] TAUT_INLINE Cost estimate(Vertex from) const { return estimate_(from); }
  [[nodiscard]] Open& open_list() { return open_; }

 private:
  /// What has left the open list, and waits for the budget to be expanded.
  struct Single {
    void clear() { is_held = false; }

    Entry entry{};
    bool is_held = false;
  };

  struct Wave {
    void clear() { size = paid = 0; }

    std::array<std::conditional_t<takes_waves, Member, Entry>, longest_wave> room{};
    std::size_t size = 0;
    std::size_t paid = 0;
  };

  Search& search() { return static_cast<Search&>(*this); }

  TAUT_NOINLINE bool run(Single& single, std::uint64_t& budget) {
    std::uint64_t left = budget;
    Entry entry = single.entry;
    bool is_held = single.is_held;
    while (is_held || take_next(entry)) {
      if (left == 0) [[unlikely]] {
        single = {entry, true};
        budget = 0;
        return false;
      }
      --left;
      report(EventKind::expand, entry);
      if (!reporter_.is_on()) left -= search().coast(entry, left);
      is_held = search().expand(entry);
    }
    single.clear();
    budget = left;
    return true;
  }

  TAUT_NOINLINE bool run(Wave& wave, std::uint64_t& budget) {
    do {
      const auto due = static_cast<std::size_t>(std::min<std::uint64_t>(budget, wave.size - wave.paid));
      for (std::size_t i = 0; reporter_.is_on() && i < due; ++i)
        report(EventKind::expand, wave.room[wave.paid + i]);
      budget -= due;
      wave.paid += due;
      if (wave.paid != wave.size) return false;
      search().expand(std::span(wave.room.data(), wave.size));
    } while (take_next(wave));
    return true;
  }

  TAUT_INLINE bool take_next(Entry& entry) {
    while (search().pop(entry)) {
      if (search().settle(entry) && admit(entry)) return true;
    }
    return false;
  }

  TAUT_INLINE bool take_next(Wave& wave) {
    wave.clear();
    const std::span<const Entry> popped = open_.pop_wave(longest_wave);
    if (popped.empty()) return false;
    Shortlist current(wave.room.data());
    bool may_end = open_.has_bound();
    for (const Entry& entry : popped) {
      static_cast<Entry&>(current.next()) = entry;
      current.keep_if(search().is_current(entry));
      may_end |= goals().may_hold(entry.at.unpack());
    }
    const auto members = search().settle(current.items());
    const auto is_left_out = [this](const Entry& entry) { return !admit(entry); };
    wave.size = may_end ? static_cast<std::size_t>(
                              std::remove_if(members.begin(), members.end(), is_left_out) - members.begin())
                        : members.size();
    return true;
  }

  /// Whether an entry is worth expanding. A goal is not, and becomes the bound on all the others.
  TAUT_INLINE bool admit(const Entry& entry) {
    if (open_.has_bound() && entry.g + search().estimate_of(entry) >= open_.bound()) return false;
    if (!search().is_goal(entry)) [[likely]] {
      return true;
    }
    best_ = entry;
    open_.lower_bound_to(entry.g);
    return false;
  }

  const Problem* problem_ = nullptr;
  GoalDistance<Cost> estimate_;
  Reporter<!Mode::is_dense> reporter_;
  Open open_;
  Entry first_{};
  std::conditional_t<takes_waves, Wave, Single> hand_;
  std::optional<Entry> best_;
  bool is_started_ = false;
};

}  // namespace taut::detail
