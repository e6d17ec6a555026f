#pragma once

#include "query/query_run.hpp"
#include "taut/observer.hpp"
#include "world/problem.hpp"

namespace taut::detail {

/// A query in a world, put to the engines for flat maps as if there were no closed sides and no links. Where
/// those are few, its path is usually clear, and then it is the best one without a link.
class FlatAttempt final : Observer {
 public:
  explicit FlatAttempt(bool is_sliced) : run_(is_sliced) {}

  /// Takes a problem that is placed.
  static bool suits(const Request& request, const WorldProblem& problem);

  /// Says whether there is anything to search for. The grid must not be edited until the search is over.
  bool set_up(const AgentSurface& surface, const Request& request);

  /// Spends expansions from `budget`, and says whether the search is over.
  bool search(const WorldProblem& problem, std::uint64_t& budget);

  /// The path that a search has found, unless it is not clear in the world.
  [[nodiscard]] const Path& path() const { return path_; }

 private:
  void on_event(const Event& event) override;
  [[nodiscard]] Point on_floor(Point stacked) const { return {stacked.x, stacked.y - top_}; }
  [[nodiscard]] bool is_clear(const WorldProblem& problem) const;

  QueryRun run_;
  Path path_;
  Observer* observer_ = nullptr;
  int floor_ = 0;
  int top_ = 0;  // the stacked row of that floor's first
};

}  // namespace taut::detail
