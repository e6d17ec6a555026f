#include "taut/replanner.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "grid/grid_state.hpp"
#include "search/query/query_run.hpp"
#include "search/replanner/d_star_lite.hpp"

namespace taut {
namespace detail {

/// A query that is posed anew for each start. Endpoints are placed and paths finished as in any other query,
/// and only the search between them is D* Lite's.
class Replanning {
 public:
  Replanning(const Grid& grid, std::span<const Goal> goals, Options options)
      : grid_(grid), goals_(goals.begin(), goals.end()), options_(std::move(options)) {
    if (options_.algorithm == Algorithm::automatic)
      options_.algorithm = options_.moves == Moves::any ? Algorithm::astar_ps : Algorithm::astar;
  }

  void set_goals(std::span<const Goal> goals) { goals_.assign(goals.begin(), goals.end()); }

  void set_avoid(std::span<const Cell> cells) {
    // An agent that avoids nothing has another view, so a cell outside the map keeps it on the one it had.
    const bool keeps_view = cells.empty() && !options_.avoid.empty();
    options_.avoid.assign(cells.begin(), cells.end());
    if (keeps_view) options_.avoid.push_back({-1, -1});
  }

  void find(Endpoint start, Path& path) {
    const Request request{start, goals_, options_};
    if (!QueryRun::accept(request, path)) return;
    path.refusal = objection(path.vertices);
    if (!path.refusal.empty()) return;
    const AgentSurface surface(grid_.state(), options_, path.vertices);
    if (!run_.pose(surface, request, path)) return;

    const Problem& problem = run_.problem();
    Route route(path.points, path.vertices);
    if (problem.goals.holds(problem.start.vertex)) {
      route.add(problem.start.vertex);
    } else {
      std::uint64_t budget = options_.max_expansions;
      const bool is_over = search_.plan(*surface, problem, options_.cancel, budget, route);
      path.expansions = options_.max_expansions - budget;
      if (!is_over) return;
    }
    run_.finish(*surface, path);
  }

 private:
  [[nodiscard]] std::string_view objection(Vertices vertices) const {
    if (options_.algorithm != Algorithm::astar && options_.algorithm != Algorithm::astar_ps)
      return "the replanner is an incremental A*; use the algorithm auto, astar or astar-ps";
    if (vertices == Vertices::corners)
      return "the replanner runs between cell centers; name no corner, or use a planner";
    const Problem guided{.moves = options_.moves, .heuristic = options_.heuristic, .weight = options_.weight};
    if (guided.overestimates())
      return "the replanner needs a heuristic that never overestimates; use auto, and a weight of at most 1";
    if (options_.textbook || options_.observer != nullptr)
      return "the replanner has no textbook form and reports no events; use a planner or a search";
    return {};
  }

  const Grid& grid_;
  std::vector<Goal> goals_;
  Options options_;
  QueryRun run_{true};
  DStarLite search_;
};

}  // namespace detail

Replanner::Replanner(const Grid& grid, Endpoint goal, const Options& options)
    : Replanner(grid, std::array{Goal{goal}}, options) {}

Replanner::Replanner(const Grid& grid, std::span<const Goal> goals, const Options& options)
    : replanning_(std::make_unique<detail::Replanning>(grid, goals, options)) {}

Replanner::Replanner(Replanner&& other) noexcept = default;
Replanner& Replanner::operator=(Replanner&& other) noexcept = default;
Replanner::~Replanner() = default;

Path Replanner::find(Endpoint start) {
  Path path;
  find(start, path);
  return path;
}

void Replanner::find(Endpoint start, Path& path) { replanning_->find(start, path); }

void Replanner::set_goal(Endpoint goal) { set_goals(std::array{Goal{goal}}); }
void Replanner::set_goals(std::span<const Goal> goals) { replanning_->set_goals(goals); }
void Replanner::set_avoid(std::span<const Cell> cells) { replanning_->set_avoid(cells); }

}  // namespace taut
