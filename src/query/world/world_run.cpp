#include "query/world/world_run.hpp"

#include <algorithm>

#include "query/world/goal_cells.hpp"
#include "query/world/real_ends.hpp"
#include "query/world/world_placement.hpp"
#include "search/cancelable.hpp"
#include "search/textbook/post_smoothing.hpp"
#include "world/path_reader.hpp"
#include "world/ties.hpp"

namespace taut::detail {
namespace {

/// No path has a lower mean length for its diagonals, but for half a step in all.
double least_diagonal(const Options& options) {
  return options.moves == Moves::four ? 2 : options.diagonal.alternates ? 1.5 : options.diagonal.length;
}

/// The length of a diagonal in a heuristic.
double estimated_diagonal(const Options& options) {
  if (options.heuristic == Heuristic::automatic) return least_diagonal(options);
  return options.heuristic == Heuristic::manhattan   ? 2
         : options.heuristic == Heuristic::chebyshev ? 1
                                                     : Diagonal().length;
}

/// Jumps need a diagonal to be shorter than two straight steps, and two diagonals to be longer.
double diagonal_for_jumps(double length) { return std::clamp(length, 1 + 0x1p-24, 2 - 0x1p-24); }

}  // namespace

void WorldRun::warm_up(const AgentSurface& surface, const Request& request) {
  if (!objection_in_world(surface.grid().structure, request.options, request.vertices()).empty()) return;
  problem_.options = &request.options;
  problem_.bind(surface, moves_in_world(surface.grid().lattice(), request.options));
  problem_.goals.clear();
  Path path;
  choose_algorithm(request, path);
  engines_.engine_for(problem_).warm_up(problem_);
  const Goal anywhere;
  if (FlatLegs::suits(surface, {anywhere.at, {&anywhere, 1}, request.options}))
    legs_.warm_up(*surface, request);
}

bool WorldRun::set_up(const AgentSurface& surface, const Request& request, Path& path) {
  const GridState& grid = surface.grid();
  path.moves = moves_in_world(grid.lattice(), request.options);
  path.refusal = objection_in_world(grid.structure, request.options, request.vertices());
  path.status = path.refusal.empty() ? Status::budget_exhausted : Status::refused;
  if (!path.refusal.empty()) return false;
  version_ = grid.version;
  is_stale_ = false;
  if (!FlatLegs::suits(surface, request) || !may_be_connected(surface, request))
    return place(surface, request, path);
  stage_ = Stage::legs;
  path.snapped = false;
  legs_.begin(surface, request);
  return true;
}

/// Whether the start leads to the only goal, or the flat engines will find out without a search that it does
/// not.
bool WorldRun::may_be_connected(const AgentSurface& surface, const Request& request) {
  const Structure& structure = surface.grid().structure;
  if (!structure.has_closed_sides() && structure.enabled_link_count() == 0) return true;
  const WorldGround ground(surface, request.options, request.options.moves);
  const Cell start = cell_in_world(ground, request.start);
  const Cell goal = cell_in_world(ground, request.goals.front().at);
  if (!ground.can_stand(start) || !ground.can_stand(goal)) return false;
  reachable_.begin(ground.steps->regions(), ground.lattice.vertex(start));
  return reachable_.holds(ground.lattice.vertex(goal));
}

/// Sets the problem, and says whether there is anything to search for.
bool WorldRun::place(const AgentSurface& surface, const Request& request, Path& path) {
  stage_ = Stage::before_engine;
  has_route_ = false;
  problem_.options = &request.options;
  problem_.diagonal = request.options.diagonal.length;
  problem_.may_use_tiles = true;
  problem_.bind(surface, path.moves);
  placement_ = place_in_world(surface, request, reachable_, problem_);
  if (!placement_.has_goals()) problem_.goals.clear();
  choose_algorithm(request, path);
  path.snapped = placement_.has_snapped;
  if (path.snapped) path.first_cell = problem_.ground.lattice.cell(problem_.seeds.all().front().at.unpack());
  path.status = placement_.has_goals() ? Status::budget_exhausted : placement_.status;
  if (placement_.has_goals()) aim(request);
  return placement_.has_goals();
}

void WorldRun::choose_algorithm(const Request& request, Path& path) {
  const Options& options = request.options;
  const Algorithm asked = options.algorithm;
  const bool is_named = options.heuristic != Heuristic::automatic && options.heuristic != Heuristic::zero;
  const bool may_choose =
      asked == Algorithm::automatic || (asked == Algorithm::astar_ps && !options.textbook);
  if (asked == Algorithm::jps || asked == Algorithm::theta || asked == Algorithm::lazy_theta) {
    problem_.algorithm = asked;
  } else {
    problem_.algorithm =
        may_choose && !is_named && pays_to_jump(problem_) ? Algorithm::jps : Algorithm::astar;
  }
  path.algorithm = asked != Algorithm::automatic ? asked
                   : path.moves == Moves::any    ? Algorithm::astar_ps
                                                 : problem_.algorithm;
  problem_.is_strict = options.textbook || is_named;
  problem_.has_dense_storage = !is_sliced_ && options.observer == nullptr;
  // The accelerators gain nothing by a weight, and `ties` chooses among the cheapest paths.
  const bool is_general =
      is_any_angle(problem_.algorithm) || (problem_.is_strict && problem_.algorithm != Algorithm::jps);
  problem_.weight = is_general && !problem_.keeps_ties() ? options.weight : 1;
  if (problem_.algorithm == Algorithm::jps) jump(path);
}

void WorldRun::jump(Path& path) {
  problem_.algorithm = Algorithm::jps;
  if (path.moves != Moves::any) path.algorithm = Algorithm::jps;
  if (diagonal_for_jumps(problem_.diagonal) == problem_.diagonal) return;
  problem_.diagonal = diagonal_for_jumps(problem_.diagonal);
  problem_.space.bind(problem_.ground, *problem_.options, problem_.diagonal);
}

void WorldRun::aim(const Request& request) {
  const Options& options = request.options;
  const bool is_blind = options.algorithm == Algorithm::dijkstra || options.heuristic == Heuristic::zero;
  const double least_cost = is_blind ? 0 : problem_.ground.least_cost();
  const bool is_own = options.heuristic == Heuristic::automatic && options.moves != Moves::four &&
                      !options.diagonal.alternates;
  const double diagonal = is_own ? problem_.diagonal : estimated_diagonal(options);
  problem_.metric = {least_cost * world_unit, least_cost * StepPrices::diagonal_in(world_unit, diagonal),
                     options.heuristic == Heuristic::euclidean ||
                         (options.heuristic == Heuristic::automatic && is_any_angle(problem_.algorithm))};
  is_admissible_ =
      is_blind || (estimated_diagonal(options) <= least_diagonal(options) && problem_.weight <= 1);
  const Vertex start = problem_.seeds.all().front().at.unpack();
  problem_.distance.aim(problem_.ground, problem_.metric, problem_.goals.all(), false, &start);
}

bool WorldRun::rebind(const AgentSurface& surface, const Request& request) {
  const GridState& grid = surface.grid();
  is_stale_ = grid.version != version_;
  if (is_stale_ && (stage_ != Stage::engine || grid.lattice() != problem_.ground.lattice ||
                    !objection_in_world(grid.structure, request.options, request.vertices()).empty()))
    return false;
  if (stage_ != Stage::legs) problem_.bind(surface, moves_in_world(grid.lattice(), request.options));
  return true;
}

bool WorldRun::search(const AgentSurface& surface, const Request& request, std::uint64_t& budget,
                      Path& path) {
  if (stage_ == Stage::legs) {
    if (!legs_.search(surface, request, budget)) return false;
    if (legs_.answer(surface, request.options, path) || !place(surface, request, path)) return true;
  }
  if (!run_engine(budget) || (aims_short_of_stops(surface, request) && !run_engine(budget))) return false;
  if (!is_stale_) finish(request, path);
  return true;
}

bool WorldRun::run_engine(std::uint64_t& budget) {
  const auto advance = [&](std::uint64_t& slice) { return engine_->advance(slice); };
  for (;;) {
    if (std::exchange(stage_, Stage::engine) == Stage::before_engine) {
      has_route_ = follow_promises();
      if (has_route_) return true;
      engine_ = &engines_.engine_for(problem_);
      engine_->begin(problem_);
    }
    if (!advance_unless_canceled(problem_.options->cancel, budget, advance)) return false;
    if (is_stale_ || !engine_->has_lost_way()) break;
    problem_.may_use_tiles = false;
    stage_ = Stage::before_engine;
  }
  has_route_ = trace_route();
  return true;
}

/// If stops have cut off the goals of a search for the `nearest` place, sets up another, and says so.
bool WorldRun::aims_short_of_stops(const AgentSurface& surface, const Request& request) {
  if (has_route_ || is_stale_ || !request.options.nearest) return false;
  placement_ = place_in_world(surface, request, reachable_, problem_, Reachability::by_flood);
  aim(request);
  stage_ = Stage::before_engine;
  return true;
}

/// On open ground the heuristic is exact, and ties can be broken without the search that they would slow.
bool WorldRun::follow_promises() {
  const Options& options = *problem_.options;
  if (!problem_.keeps_ties() || problem_.is_strict || problem_.metric.straight == 0) return false;
  const Place& start = problem_.seeds.all().front();
  const double steps = problem_.distance(start.at.unpack()) / problem_.metric.straight;
  const CheapestWays::Edge first{problem_.space.start_at(start.id), start.at,
                                 static_cast<Direction>(options.heading), 0};
  return break_ties(PromisedWays(problem_), problem_.ground.lattice, options.ties, first, route_,
                    static_cast<std::size_t>(std::min(64 + 24 * steps, 1e6)));
}

bool WorldRun::trace_route() {
  const std::optional<std::uint32_t> goal = engine_->goal();
  if (!goal) return false;
  const SearchTree& tree = engine_->tree();
  const Lattice& lattice = problem_.ground.lattice;
  if (problem_.keeps_ties() && !is_stale_) {
    const auto total = [&](const Reached& entry) {
      const Place* const place = problem_.goals.find(problem_.space.cell_of(entry.state));
      return place == nullptr ? std::numeric_limits<double>::infinity() : entry.g + place->price;
    };
    const double most = total(tree[*goal]) * (1 + tie_tolerance);
    std::vector<Reached> ends;
    std::copy_if(tree.all().begin(), tree.all().end(), std::back_inserter(ends),
                 [&](const Reached& entry) { return total(entry) <= most; });
    if (break_ties_toward(WaysToSeeds(problem_, tree), ends, lattice, *problem_.options, route_)) return true;
  }
  tree.trace(lattice, problem_.ground.steps->gait().moves, false, *goal, route_, scratch_);
  return true;
}

bool WorldRun::answer_after_edits(const AgentSurface& surface, const Request& request, Path& path) {
  const bool had_route = has_route_;
  version_ = surface.grid().version;
  is_stale_ = false;
  if (!place(surface, request, path)) return true;
  if (!had_route || route_.start() != problem_.seeds.all().front().at.unpack() ||
      problem_.goals.find(problem_.space.layout().id(route_.end())) == nullptr)
    return false;
  Path walked{.moves = path.moves};
  route_.write(problem_.ground.lattice, walked);
  if (PathReader(problem_.ground, request.options, walked).first_blocked()) return false;
  has_route_ = true;
  finish(request, path);
  path.optimal = false;
  return true;
}

bool WorldRun::repair(const AgentSurface& surface, const Request& request, WorldPlan& plan,
                      std::uint64_t& budget, Path& path) {
  if (path.moves != Moves::any) path.algorithm = Algorithm::astar;
  if (!plan.repair(problem_, budget)) return false;
  has_route_ = plan.trace(route_);
  if (aims_short_of_stops(surface, request) && !run_engine(budget)) return false;
  finish(request, path);
  return true;
}

void WorldRun::finish(const Request& request, Path& path) {
  const Options& options = request.options;
  path.status = has_route_ ? placement_.status : Status::unreachable;
  if (!has_route_) return;
  const WorldGround& ground = problem_.ground;
  route_.write(ground.lattice, path);
  path.goal = problem_.goals.find(ground.layout().id(route_.end()))->number;
  const Goal& goal = request.goals[path.goal];
  const std::optional<Point> start = path.snapped ? std::nullopt : request.start.position;
  const std::optional<Point> end =
      goal.is_region() || path.status == Status::partial ? std::nullopt : goal.at.position;
  path.optimal = is_admissible_ && path.moves != Moves::any &&
                 start.value_or(path.points.front()) == path.points.front() &&
                 end.value_or(path.points.back()) == path.points.back();
  if (path.moves != Moves::any) path.cost = route_.cost(ground, options);
  join_real_ends(ground, options, start, end, path);
  if (path.moves != Moves::any) return;

  if (!is_any_angle(problem_.algorithm) && path.floors.empty() && path.links.empty())
    report_rough_path(options.observer, path.points);
  tightening_.run(ground, options, path,
                  options.textbook
                      ? (is_any_angle(problem_.algorithm) ? Tightness::as_it_is : Tightness::shortcuts)
                      : Tightness::taut);
}

}  // namespace taut::detail
