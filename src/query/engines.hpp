#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>

#include "search/clutter.hpp"
#include "search/engine.hpp"
#include "search/tuned/exact/exact.hpp"

namespace taut::detail {

/// Picks the engine that runs a problem, and keeps each one that it made, with its memory.
template <class Mode>
class Engines {
 public:
  Engine& for_problem(const Surface& surface, const Problem& problem) {
    if (!first_start_) first_start_ = problem.start.vertex;
    expects_more_ |= first_start_ != problem.start.vertex;
    const Kind kind = kind_for(surface, problem);
    if (!engines_[kind]) engines_[kind] = make(kind);
    return *engines_[kind];
  }

  /// Says that many problems will follow. A second start says so too; the same query again must not, or it
  /// would allocate.
  void expect_more() { expects_more_ = true; }

 private:
  enum Kind : std::uint8_t {
    astar,
    canonical_astar,
    speckled_astar,
    plain_way,
    jps_4,
    jps_8,
    jps_cutting,
    keeping_jps_4,
    keeping_jps_8,
    stepping_jps,
    theta,
    lazy_theta,
    plain_theta,
    plain_lazy_theta,
    exact,
    tangent_search,
    wide_astar,
    textbook_astar,
    textbook_theta,
    textbook_lazy_theta,
    kind_count
  };

  [[nodiscard]] Kind kind_for(const Surface& surface, const Problem& problem) const {
    const bool is_plain = Mode::is_dense && surface.is_uniform() && problem.body.is_point();
    if (problem.needs_wide_costs) return wide_astar;
    switch (problem.algorithm) {
      case Algorithm::jps:
        return kind_of_jps(surface, problem);
      case Algorithm::theta:
        return problem.is_textbook ? textbook_theta : is_plain ? plain_theta : theta;
      case Algorithm::lazy_theta:
        return problem.is_textbook ? textbook_lazy_theta : is_plain ? plain_lazy_theta : lazy_theta;
      case Algorithm::exact:
        return problem.body.is_point() ? exact : tangent_search;
      default:
        break;
    }
    if (problem.is_textbook) return textbook_astar;
    // Between corners, the path that would replace a pruned one of orthogonal steps may meet a pinch.
    const bool has_canonical_paths =
        surface.is_uniform() && !(problem.moves == Moves::four && problem.vertices == Vertices::corners);
    if (!has_canonical_paths || problem.has_gap_steps || problem.needs_strict_order()) return astar;
    // Among dense specks runs are short. Without diagonals so are waves, since most ties are never expanded.
    return !problem.is_short_trip && has_dense_specks(surface) && problem.moves != Moves::four
               ? speckled_astar
               : canonical_astar;
  }

  [[nodiscard]] Kind kind_of_jps(const Surface& surface, const Problem& problem) const {
    if (problem.is_textbook) return stepping_jps;
    if (has_plain_way(surface, problem)) return plain_way;
    // A single search would spend more on keeping jumps among many corners than it saves.
    const bool keeps_jumps = Mode::is_dense && !surface.has_clearance() &&
                             (has_sparse_corners(surface) || (expects_more_ && has_few_corners(surface)));
    if (problem.steps() == Moves::four) return keeps_jumps ? keeping_jps_4 : jps_4;
    if (problem.steps() != Moves::eight || surface.has_clearance()) return jps_cutting;
    return keeps_jumps ? keeping_jps_8 : jps_8;
  }

  std::unique_ptr<Engine> make(Kind kind) {
    switch (kind) {
      case astar:
        return make_astar(nodes_);
      case canonical_astar:
        return make_canonical_astar(nodes_);
      case speckled_astar:
        return make_speckled_astar(nodes_);
      case plain_way:
        return make_plain_way();
      case jps_4:
        return make_scanning_jps(nodes_, Moves::four);
      case jps_8:
        return make_scanning_jps(nodes_, Moves::eight);
      case jps_cutting:
        return make_scanning_jps(nodes_, Moves::eight_cut);
      case keeping_jps_4:
        return make_keeping_jps(Moves::four);
      case keeping_jps_8:
        return make_keeping_jps(Moves::eight);
      case plain_theta:
      case plain_lazy_theta:
        return make_plain_theta(kind == plain_lazy_theta);
      case stepping_jps:
        return make_stepping_jps(nodes_);
      case tangent_search:
        return make_tangent_search(Mode::is_dense);
      case wide_astar:
        return make_wide_astar();
      case textbook_astar:
        return make_textbook_astar();
      case textbook_theta:
        return make_textbook_theta();
      case textbook_lazy_theta:
        return make_textbook_lazy_theta();
      case exact:
        return make_exact<Mode>();
      default:
        return make_theta<Mode>(kind == lazy_theta);
    }
  }

  NodeTable<Mode> nodes_;
  std::optional<Vertex> first_start_;
  bool expects_more_ = false;
  std::array<std::unique_ptr<Engine>, kind_count> engines_;
};

}  // namespace taut::detail
