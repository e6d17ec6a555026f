#pragma once

#include <cstdint>
#include <memory>

#include "geometry/route.hpp"
#include "search/problem.hpp"

namespace taut::detail {

/// An algorithm with its memory, which serves one search after another.
class Engine {
 public:
  virtual ~Engine() = default;

  /// Derives data and claims memory for problems like this one, whose start and goals are not set.
  virtual void warm_up(const Surface& /*surface*/, const Problem& /*problem*/) {}

  /// Starts a search. The problem stays where it is until the search is over.
  virtual void begin(const Surface& surface, const Problem& problem) = 0;

  /// Spends expansions from `budget`, and says whether the search is over. The surface may have been edited
  /// since the last call; the search must then still end, though its answer may be out of date.
  virtual bool advance(const Surface& surface, std::uint64_t& budget) = 0;

  /// Once the search is over: adds the path to a route, from the goal back, if there is one.
  virtual void trace_back(Route& route) = 0;

  /// Once a search with `Problem::interpolates` has found a goal: its g.
  [[nodiscard]] virtual double found_cost() const { return 0; }
};

struct NodeTables;

/// What an engine declares about itself.
struct EngineType {
  /// Whether it can solve a problem, and is worth using for it.
  bool (*supports)(const Surface& surface, const Problem& problem);

  /// Makes one for the storage of this problem. Engines may share the tables, as they never run at once.
  std::unique_ptr<Engine> (*make)(const Problem& problem, NodeTables& tables);
};

/// An `EngineType::make` for an engine that suits any storage.
template <class Concrete>
std::unique_ptr<Engine> make_engine(const Problem& /*problem*/, NodeTables& /*tables*/) {
  return std::make_unique<Concrete>();
}

// On the general search.
extern const EngineType wide_astar, textbook_astar, textbook_jps, textbook_theta, textbook_lazy_theta,
    textbook_exact, tangent_search;

// The accelerators.
extern const EngineType direct_path, cached_jps_4, cached_jps_8, scanning_jps_4, scanning_jps_8,
    batched_canonical_astar, canonical_astar, plateau_jps, tile_astar, batched_astar, uniform_theta,
    uniform_lazy_theta, weighted_theta, weighted_lazy_theta, tuned_exact;

}  // namespace taut::detail
