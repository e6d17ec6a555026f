#pragma once

#include <memory>
#include <span>

#include "taut/coordinates.hpp"
#include "taut/grid.hpp"
#include "taut/options.hpp"
#include "taut/path.hpp"

namespace taut {

namespace detail {
class Replanning;
}

/// Plans again and again for one agent that moves while the grid changes, with D* Lite. It keeps its search,
/// sees every edit by itself, and repairs only what the edits changed. The grid must outlive it and stay
/// where it is. It holds memory only for what it has explored.
///
/// Each answer has the status that `Planner` would give with the same algorithm and, between cell centers,
/// the same cost, though it may be another of the equally cheap paths. D* Lite is an incremental A*, so a
/// path names `astar`, or `astar_ps` under `Moves::any`, where it is smoothed. On equal costs, `automatic`
/// uses `jps` for as long as that is quicker. Other algorithms, corners, a heuristic that overestimates,
/// `textbook` and an observer are refused. After `max_expansions` run out, the next call goes on from there.
class Replanner {
 public:
  Replanner(const Grid& grid, Endpoint goal, const Options& options = {});
  Replanner(Grid&&, Endpoint, const Options& = {}) = delete;

  /// Plans to the cheapest of several goals, as in `Planner::find_cheapest`.
  Replanner(const Grid& grid, std::span<const Goal> goals, const Options& options = {});
  Replanner(Grid&&, std::span<const Goal>, const Options& = {}) = delete;

  Replanner(Replanner&& other) noexcept;
  Replanner& operator=(Replanner&& other) noexcept;
  ~Replanner();

  /// The path from where the agent is now, which need not be on its last path, on the grid as it is now.
  /// `Path::expansions` counts the work of this call alone.
  [[nodiscard]] Path find(Endpoint start);

  /// The same into a path that is reused.
  void find(Endpoint start, Path& path);

  /// The search grows from the goals, so it starts again unless one of them stays.
  void set_goal(Endpoint goal);
  void set_goals(std::span<const Goal> goals);

  /// Replaces `Options::avoid`. The cells that differ count as edits.
  void set_avoid(std::span<const Cell> cells);

 private:
  std::unique_ptr<detail::Replanning> replanning_;
};

}  // namespace taut
