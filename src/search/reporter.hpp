#pragma once

#include "grid/lean.hpp"
#include "search/problem.hpp"
#include "taut/observer.hpp"

namespace taut::detail {

/// Tells the problem's observer, if there is one, what a search does. Without `CanReport` it compiles to
/// nothing, except in a lean build.
template <bool CanReport>
class Reporter {
 public:
  Reporter() = default;

  /// `unit` is the search's own number for a cost of 1.
  Reporter(const Problem& problem, double unit) : problem_(&problem), unit_(unit) {}

  [[nodiscard]] bool is_on() const { return (CanReport || is_lean()) && problem_->observer != nullptr; }

  /// An event about a node, whose weighted heuristic value is `h`.
  template <class Cost>
  void node(EventKind kind, Point at, Point from, Cost g, Cost h) const {
    if (!is_on()) return;
    const auto in_cells = [&](Cost cost) { return static_cast<double>(cost) / unit_; };
    const double unused_weight = problem_->asked_weight / problem_->weight;
    problem_->observer->on_event({kind, at, from, in_cells(g), in_cells(h) / problem_->weight,
                                  in_cells(g + h) + (unused_weight - 1) * in_cells(h)});
  }

  template <class Cost>
  void vertex(EventKind kind, Vertex at, Vertex from, Cost g, Cost h) const {
    node(kind, point(at), point(from), g, h);
  }

  /// An event about a line. Nothing in a lean build listens for those.
  void line(EventKind kind, Vertex at, Vertex from) const {
    if (!is_lean() && is_on()) problem_->observer->on_event({kind, point(at), point(from)});
  }

 private:
  [[nodiscard]] Point point(Vertex vertex) const { return plane_point(vertex, problem_->vertices); }

  const Problem* problem_ = nullptr;
  double unit_ = 1;
};

constexpr EventKind opening_event(bool was_seen) {
  return was_seen ? EventKind::improve : EventKind::generate;
}

}  // namespace taut::detail
