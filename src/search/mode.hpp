#pragma once

#include "geometry/sight.hpp"
#include "grid/zeroed_array.hpp"
#include "search/paged_array.hpp"
#include "search/problem.hpp"
#include "taut/observer.hpp"

// Every algorithm is compiled in two modes, which find the same path by the same steps.

namespace taut::detail {

/// For a planner's queries: arrays as large as the map, and no trace of an observer.
struct Direct {
  template <class T>
  using Array = ZeroedArray<T, Use::patchy>;
  static constexpr bool is_direct = true;
};

/// For sliced and observed searches: memory only for what is explored, and events if someone listens.
struct Flexible {
  template <class T>
  using Array = PagedArray<T>;
  static constexpr bool is_direct = false;
};

/// Tells the problem's observer, if there is one, what a search does.
template <class Mode>
class Reporter {
 public:
  Reporter() = default;

  /// `unit` is the search's own number for a cost of 1.
  Reporter(const Problem& problem, double unit) : problem_(&problem), unit_(unit) {}

  [[nodiscard]] bool is_on() const { return !Mode::is_direct && problem_->observer != nullptr; }

  /// An event about a vertex, whose weighted estimate is `h`.
  template <class Cost>
  void vertex(EventKind kind, Vertex at, Vertex from, Cost g, Cost h) const {
    if (!is_on()) return;
    const auto in_cells = [&](Cost cost) { return static_cast<double>(cost) / unit_; };
    problem_->observer->on_event(
        {kind, point(at), point(from), in_cells(g), in_cells(h) / problem_->weight, in_cells(g + h)});
  }

  /// An event about a line.
  void line(EventKind kind, Vertex at, Vertex from) const {
    if (is_on()) problem_->observer->on_event({kind, point(at), point(from)});
  }

 private:
  [[nodiscard]] Point point(Vertex vertex) const {
    return plane_point(half_point(vertex, problem_->vertices));
  }

  const Problem* problem_ = nullptr;
  double unit_ = 1;
};

constexpr EventKind opening_event(bool was_seen) {
  return was_seen ? EventKind::improve : EventKind::generate;
}

}  // namespace taut::detail
