#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "query/query_run.hpp"
#include "taut/observer.hpp"

namespace taut::detail {

/// A query in a world with few links and closed sides, answered by the engines for flat maps.
///
/// A *leg* leads from the start or a link to the goal or another link. Each counts as open ground until it is
/// on the best route, and only then is it searched (Dellin and Srinivasa, 2016). Closed sides only make paths
/// dearer, so if the best route crosses none it is the answer.
class FlatLegs final : Observer {
 public:
  explicit FlatLegs(bool is_sliced) : run_(is_sliced) {}

  /// Takes a request that is not refused.
  static bool suits(const AgentSurface& surface, const Request& request);

  void warm_up(const Surface& surface, const Request& request) { run_.warm_up(surface, request); }

  /// The grid must not be edited until the search is over.
  void begin(const AgentSurface& surface, const Request& request);

  /// Spends expansions from `budget`, and says whether the search is over.
  bool search(const AgentSurface& surface, const Request& request, std::uint64_t& budget);

  /// Says whether a search that is over has found the answer, and if so puts it in the path.
  bool answer(const AgentSurface& surface, const Options& options, Path& path) const;

 private:
  static constexpr std::size_t most_links = 8;
  static constexpr std::size_t most_searches = 16;

  /// A link in one direction. The first leads from the goal to the start.
  struct Arc {
    Endpoint from;
    Endpoint to;
    double cost = 0;
    std::size_t link = 0;
  };

  /// From the end of one arc to the beginning of another.
  struct Leg {
    std::size_t after = 0;
    std::size_t before = 0;

    friend bool operator==(Leg, Leg) = default;
  };

  struct SearchedLeg {
    Leg leg;
    Path path;  // in stacked cells
  };

  void on_event(const Event& event) override;
  [[nodiscard]] double least_cost_of(Leg leg) const;
  [[nodiscard]] const Path* path_of(Leg leg) const;
  bool choose_route();
  bool begin_leg(const AgentSurface& surface, const Options& options, Leg leg);

  QueryRun run_;
  Lattice lattice_;
  Moves moves_ = Moves::eight;
  double least_cost_ = 0;  // of a cell
  Observer* observer_ = nullptr;
  std::vector<Arc> arcs_;
  std::vector<Leg> route_;  // empty if there is none
  std::array<SearchedLeg, most_searches> searched_;
  std::size_t searched_count_ = 0;
  std::size_t searches_allowed_ = 0;
  bool is_searching_ = false;  // the last of `searched_`
};

}  // namespace taut::detail
