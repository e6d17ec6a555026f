#include "query/shared_search.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <utility>

#include "query/resolve.hpp"
#include "query/terminal_finder.hpp"

namespace taut::detail {
namespace {

Vertices vertices_of(const Query& query, const Options& options) {
  const Goal goal{query.goal};
  return Request{query.start, {&goal, 1}, options}.vertices();
}

}  // namespace

bool SharedSearch::suits(const Options& options, Use use) {
  return options.algorithm == Algorithm::automatic && (options.moves != Moves::any || use == Use::matrix) &&
         options.heuristic == Heuristic::automatic && options.weight == 1 && !options.textbook &&
         options.max_expansions == unlimited && options.observer == nullptr;
}

double SharedSearch::margin(std::size_t group_count) {
  constexpr double assumed_threads = 4;
  constexpr double least_margin = 1.25;
  return std::max(assumed_threads / static_cast<double>(group_count), least_margin);
}

SharedSearch::SharedSearch(const Grid& grid, const Options& options) : grid_(grid), options_(options) {
  if (options.moves != Moves::any) options_.algorithm = Algorithm::dijkstra;
}

void SharedSearch::solve(const QueryGroup& group, const Caller& caller) {
  const Surface& map = grid_.state().surface;
  if (group.members.size() < least_members || !grid_.state().lattice().contains(group.common) ||
      !objection_to_agent(options_).empty())
    return;
  group_ = group;
  const Query first = group.query(0);
  const Vertices vertices = vertices_of(first, options_);
  const Vertices lattice = lattice_for(body_of(options_), options_.moves, vertices);
  const bool has_equal_costs =
      AgentSurface(grid_.state(), options_, {options_.moves, vertices, &first.start}, &run_.last_view())
          ->is_uniform();
  const bool is_any_angle = options_.moves == Moves::any;
  // No shared search finds the paths of `exact`, nor those of Theta* between corners.
  if (is_any_angle && (has_equal_costs || lattice == Vertices::corners)) return;

  rank_members(vertices, caller.use);
  SharingEstimate estimate(map,
                           {.common = group.common.cell(),
                            .moves = options_.moves,
                            .lattice = lattice,
                            .has_equal_costs = has_equal_costs,
                            // A single query at any angle has the same work to do on its path.
                            .traces = !is_any_angle && (caller.use == Use::batch || group.common.position),
                            .margin = margin(caller.group_count)});
  if (sample(caller, estimate).members == 0) return;

  struct SurfaceRelease {
    std::optional<AgentSurface>& surface;
    ~SurfaceRelease() { surface.reset(); }
  } const release{surface_};
  if (place_ends(caller.use)) search(estimate.best_plan(distances_), caller);
}

void SharedSearch::rank_members(Vertices vertices, Use use) {
  std::vector<std::pair<double, std::size_t>> by_distance;
  for (std::size_t member = 0; member < group_.members.size(); ++member) {
    const Endpoint& end = group_.members[member];
    if (grid_.state().lattice().contains(end) && vertices_of(group_.query(member), options_) == vertices &&
        (use == Use::matrix || !end.position))
      by_distance.emplace_back(distance(point_of(group_.common, vertices), point_of(end, vertices)), member);
  }
  std::sort(by_distance.begin(), by_distance.end());
  ranked_.clear();
  distances_.clear();
  for (const auto& [length, member] : by_distance) {
    distances_.push_back(length);
    ranked_.push_back(member);
  }
}

void SharedSearch::drop_ranks(const std::function<bool(std::size_t)>& is_dropped) {
  std::size_t kept = 0;
  for (std::size_t rank = 0; rank < ranked_.size(); ++rank) {
    if (is_dropped(ranked_[rank])) continue;
    ranked_[kept] = ranked_[rank];
    distances_[kept++] = distances_[rank];
  }
  ranked_.resize(kept);
  distances_.resize(kept);
}

/// Samples near members first, since they cost least, and goes on outward while the evidence is thin.
SharingEstimate::Plan SharedSearch::sample(const Caller& caller, SharingEstimate& estimate) {
  constexpr int most_failures = 16;
  SharingEstimate::Plan plan;
  int failures = 0;
  for (std::size_t fraction = 16; fraction >= 2 && !plan.is_well_sampled && !ranked_.empty();) {
    const auto rank = static_cast<std::ptrdiff_t>(ranked_.size() / fraction);
    const double length = *(distances_.begin() + rank);
    const Path& path = caller.solve_alone(*(ranked_.begin() + rank));
    ranked_.erase(ranked_.begin() + rank);
    distances_.erase(distances_.begin() + rank);
    if (path.status == Status::refused || path.status == Status::budget_exhausted) return {};
    if (path.status == Status::found) {
      estimate.add_sample(length, path);
      fraction /= 2;
    } else if (++failures == most_failures) {
      fraction = 0;
    }
    plan = estimate.best_plan(distances_);
  }
  return plan;
}

/// Keeps the members that the search can answer. Those that are blocked or cut off need no search at all.
bool SharedSearch::place_ends(Use use) {
  const Query first = group_.query(ranked_.front());
  const Goal goal{first.goal};
  const Request request{first.start, {&goal, 1}, options_};
  const Surface& surface =
      *surface_.emplace(grid_.state(), options_, request.usage(), &run_.last_view()).derive_all();
  if (!resolve(surface, request, problem_).empty()) return false;
  const TerminalFinder terminals(surface, problem_);
  // How a real position joins a path depends on which of the equally cheap paths that is.
  const auto is_plain = [&](const std::optional<Terminal>& end) {
    return end && !end->is_on_pinch() && !end->is_isolated && (use == Use::matrix || !end->position);
  };
  const std::optional<Terminal> common = terminals.for_endpoint(group_.common);
  if (!is_plain(common)) return false;
  problem_.start = *common;
  const std::uint64_t region = terminals.region(*common);
  targets_.clear();
  drop_ranks([&](std::size_t member) {
    const std::optional<Terminal> end = terminals.for_endpoint(group_.members[member]);
    if (!is_plain(end) || end->vertex == common->vertex || terminals.region(*end) != region) return true;
    targets_.push_back(end->vertex);
    return false;
  });
  return true;
}

void SharedSearch::search(const SharingEstimate::Plan& plan, const Caller& caller) {
  using Clock = std::chrono::steady_clock;
  if (plan.members == 0) return;
  const Clock::time_point start = Clock::now();
  // Past the budget the estimate was wrong, and single queries answer the rest.
  const std::uint64_t expansions = search_.run(**surface_, problem_, std::span(targets_).first(plan.members),
                                               plan.budget, options_.cancel);
  const auto is_settled = [&](std::size_t rank) { return std::isfinite(search_.cost(rank)); };
  std::size_t settled = 0;
  for (std::size_t rank = 0; rank < plan.members; ++rank) settled += is_settled(rank) ? 1 : 0;
  if (settled == 0) return;
  expansions_each_ = (expansions + settled - 1) / settled;
  micros_each_ =
      std::chrono::duration<double, std::micro>(Clock::now() - start).count() / static_cast<double>(settled);
  for (taken_rank_ = 0; taken_rank_ < plan.members; ++taken_rank_) {
    // Relaxing a path takes as long as thousands of expansions.
    if (options_.moves == Moves::any && options_.cancel()) return;
    if (is_settled(taken_rank_)) caller.take(ranked_[taken_rank_]);
  }
}

double SharedSearch::cost() {
  if (problem_.moves != Moves::any && problem_.vertices == problem_.endpoint_vertices &&
      !group_.common.position && !group_.members[ranked_[taken_rank_]].position)
    return search_.cost(taken_rank_);
  trace(traced_);
  return traced_.cost;
}

void SharedSearch::trace(Path& path) {
  const Query query = group_.query(ranked_[taken_rank_]);
  const Goal goal{query.goal};
  const Request request{query.start, {&goal, 1}, options_};
  QueryRun::accept(request, path);
  run_.set_up(*surface_, request, path);
  Route to_common(path.points, problem_.vertices);
  search_.trace_back(targets_[taken_rank_], to_common);
  if (!group_.has_common_goal) std::reverse(path.points.begin(), path.points.end());
  std::uint64_t budget = unlimited;
  if (!run_.accept_route(**surface_, budget, path.points)) return;
  path.expansions = expansions_each_;
  run_.finish(**surface_, path);
}

}  // namespace taut::detail
