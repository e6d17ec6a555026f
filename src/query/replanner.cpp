#include "taut/replanner.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "grid/lean.hpp"
#include "query/planning.hpp"
#include "query/resolve.hpp"
#include "search/replanner/grid_plan.hpp"
#include "taut/option_table.hpp"

namespace taut {
namespace detail {

/// A query that is set up anew for each start. Endpoints are placed and paths finished as in any other query,
/// and only the search between them is D* Lite's.
///
/// Where Jump Point Search serves, a search from scratch is usually quicker than a repair, and hundreds of
/// times quicker than D* Lite's first plan. So `automatic` runs JPS until those searches together have cost
/// about as much as a first plan would.
class Replanning {
 public:
  Replanning(const Grid& grid, std::span<const Goal> goals, Options options)
      : grid_(grid),
        goals_(goals.begin(), goals.end()),
        options_(std::move(options)),
        may_jump_(options_.algorithm == Algorithm::automatic && options_.max_expansions == unlimited) {
    if (options_.algorithm == Algorithm::automatic)
      options_.algorithm = options_.moves == Moves::any ? Algorithm::astar_ps : Algorithm::astar;
  }

  void set_goals(std::span<const Goal> goals) {
    const auto is_same = [](const Goal& a, const Goal& b) { return a.at.cell() == b.at.cell(); };
    if (std::find_first_of(goals.begin(), goals.end(), goals_.begin(), goals_.end(), is_same) == goals.end())
      long_searches_ = 0;
    unfinished_start_.reset();
    goals_.assign(goals.begin(), goals.end());
  }

  void set_avoid(std::span<const Cell> cells) {
    has_avoided_ |= !options_.avoid.empty();
    if (!std::equal(cells.begin(), cells.end(), options_.avoid.begin(), options_.avoid.end()))
      unfinished_start_.reset();
    options_.avoid.assign(cells.begin(), cells.end());
  }

  void find(Endpoint start, Path& path) {
    const Request request{start, goals_, options_};
    plan(request, path);
    if (Planning::wants_best_so_far(options_, path))
      Planning(true).find_best_so_far(grid_.state(), request, path);
  }

 private:
  /// A repair takes about as long as this many expansions of a fresh search.
  static constexpr std::uint64_t long_search = 500;

  void plan(const Request& request, Path& path) {
    if (!QueryRun::accept(request, path)) return;
    path.refusal = objection(path.vertices);
    if (!path.refusal.empty()) return;
    // A plan can be repaired only on the view that it was made on.
    AgentSurface::Usage usage = request.usage();
    usage.may_avoid_cells = has_avoided_;
    AgentSurface surface(grid_.state(), options_, usage);
    surface.derive_all();
    std::uint64_t budget = options_.max_expansions;
    if (request.is_for_world(grid_.state())) {
      plan_in_world(surface, request, budget, path);
    } else if (run_.set_up(surface, request, path) &&
               (should_jump(*surface, request) ? jump(*surface, budget, path)
                                               : repair(*surface, budget, path))) {
      run_.finish(*surface, path);
    }
    path.expansions = options_.max_expansions - budget;
  }

  /// What D* Lite cannot honor is searched for afresh. That search too goes on after its budget ran out.
  void plan_in_world(const AgentSurface& surface, const Request& request, std::uint64_t& budget, Path& path) {
    if (is_lean()) {
      path.refusal = lean_world_refusal;
      return;
    }
    if (!world_) world_ = std::make_unique<World>();
    WorldRun& run = world_->run;
    if (std::exchange(unfinished_start_, std::nullopt) == request.start && run.rebind(surface, request) &&
        !run.is_stale()) {
      path = world_->unfinished;
    } else if (!run.set_up(surface, request, path)) {
      return;
    }
    const bool jumps = may_jump_ && options_.heuristic == Heuristic::automatic &&
                       options_.diagonal.length < 2 && is_jumping_quicker(*surface) &&
                       pays_to_jump(run.problem());
    if (!jumps && WorldPlan::suits(run.problem())) {
      run.repair(surface, request, world_->plan, budget, path);
      return;
    }
    if (jumps) run.jump(path);
    if (!run.search(surface, request, budget, path)) {
      unfinished_start_ = request.start;
      world_->unfinished = path;
    }
    long_searches_ += options_.max_expansions - budget > long_search ? 1 : 0;
  }

  /// A first plan expands every cell where Jump Point Search expands the corners.
  [[nodiscard]] bool is_jumping_quicker(const Surface& surface) const {
    const std::size_t free_cells = cells_in(surface.layout().bounds()) - surface.wall_count();
    return long_searches_ * surface.corner_count() < free_cells;
  }

  [[nodiscard]] bool should_jump(const Surface& surface, const Request& request) {
    return may_jump_ && is_jumping_quicker(surface) && is_worth_jumping(surface, request, run_.problem());
  }

  /// An any-angle path is smoothed afterward, whichever search found its steps.
  bool jump(const Surface& surface, std::uint64_t& budget, Path& path) {
    run_.problem().algorithm = Algorithm::jps;
    const bool is_over = run_.search(surface, budget, path.points);
    if (path.moves != Moves::any) path.algorithm = Algorithm::jps;
    long_searches_ += options_.max_expansions - budget > long_search ? 1 : 0;
    // Only D* Lite can go on where it was canceled.
    may_jump_ = is_over;
    return is_over;
  }

  bool repair(const Surface& surface, std::uint64_t& budget, Path& path) {
    if (run_.is_trivial(surface)) return run_.search(surface, budget, path.points);
    Route route(path.points, path.vertices);
    return plan_.repair(surface, run_.problem(), options_.cancel, budget, route) &&
           run_.accept_route(surface, budget, path.points);
  }

  [[nodiscard]] std::string_view objection(Vertices vertices) const {
    if (options_.algorithm != Algorithm::astar && options_.algorithm != Algorithm::astar_ps)
      return "the replanner is an incremental A*; use the algorithm auto, astar or astar-ps";
    if (vertices == Vertices::corners)
      return "the replanner runs between cell centers; name no corner, or use a planner";
    const Problem guided{.moves = options_.moves, .heuristic = options_.heuristic, .weight = options_.weight};
    if (guided.overestimates())
      return "the replanner needs a heuristic that never overestimates; use auto, and a weight of at most 1";
    if (options_.observer != nullptr) return "the replanner reports no events; use a planner or a search";
    return objection_of(&OptionFacts::replanner, options_);
  }

  const Grid& grid_;
  std::vector<Goal> goals_;
  Options options_;
  bool may_jump_;
  bool has_avoided_ = false;
  std::size_t long_searches_ = 0;
  QueryRun run_{true};
  GridPlan plan_;

  struct World {
    WorldRun run{true};
    WorldPlan plan;
    Path unfinished;
  };

  std::unique_ptr<World> world_;
  std::optional<Endpoint> unfinished_start_;  // of a fresh search in a world that can go on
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
