#include "query/planning.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

#include "grid/lean.hpp"
#include "query/short_trip.hpp"

namespace taut::detail {
namespace {

/// Says whether the query is answered, or canceled. If not, the request says how to go on.
bool try_short_trip(AgentSurface& surface, Request& request, QueryRun& run, Path& path) {
  ShortTrip trip;
  std::uint64_t budget = unlimited;
  ShortTrip::Outcome outcome = trip.begin(surface, request, run, path);
  if (outcome == ShortTrip::Outcome::under_way) outcome = trip.resume(surface, request, budget, run, path);
  request.is_short_trip = outcome == ShortTrip::Outcome::to_repeat;
  if (request.is_short_trip || outcome == ShortTrip::Outcome::too_long) return false;
  // Short trips alone thus make the view whole in the end, and then need not take turns on it.
  surface.derive_blank_tiles(1);
  return true;
}

/// Watches a search for the place with the least h. Among equals, as without a heuristic, that is the nearest
/// to a goal.
class MostPromising final : public Observer {
 public:
  MostPromising(const Lattice& lattice, std::span<const Goal> goals) : lattice_(lattice), goals_(goals) {}

  void on_event(const Event& event) override {
    const bool is_reached = event.kind == EventKind::expand || event.kind == EventKind::generate ||
                            event.kind == EventKind::improve;
    if (!is_reached || event.h > std::get<0>(rank_)) return;
    for (std::size_t number = 0; number < goals_.size(); ++number) {
      const Endpoint& goal = goals_[number].at;
      const Rank rank{
          event.h, std::abs(goal.floor - event.floor),
          distance(event.at, goal.position.value_or(lattice_.center(goal.cell()))) - goals_[number].within,
          event.g};
      if (!(rank < rank_)) continue;
      rank_ = rank;
      place_ = Endpoint::at(event.at, event.floor);
      goal_ = number;
    }
  }

  /// None if the search has come nowhere.
  [[nodiscard]] std::optional<Endpoint> place() const {
    const bool is_center = place_ && place_->position == lattice_.center(lattice_.cell_of(*place_));
    return is_center ? Endpoint(lattice_.cell_of(*place_)) : place_;
  }
  [[nodiscard]] std::size_t goal() const { return goal_; }

 private:
  using Rank = std::tuple<double, int, double, double>;

  const Lattice& lattice_;
  std::span<const Goal> goals_;
  Rank rank_{std::numeric_limits<double>::infinity(), 0, 0, 0};
  std::optional<Endpoint> place_;
  std::size_t goal_ = 0;
};

}  // namespace

void Planning::warm_up(const GridState& grid, const Request& request) {
  if (!objection_to_agent(request.options).empty()) return;
  AgentSurface surface(grid, request.options, {request.moves(), request.options.vertices});
  surface.derive_all();
  if (!request.is_for_world(grid)) return flat_.warm_up(*surface, request);
  if (!is_lean()) world().warm_up(surface, request);
}

void Planning::find(const GridState& grid, const Request& request, Path& path) {
  search(grid, request, path);
  if (wants_best_so_far(request.options, path)) find_best_so_far(grid, request, path);
}

void Planning::find_best_so_far(const GridState& grid, const Request& request, Path& path) {
  MostPromising watcher(grid.lattice(), request.goals);
  Options options = request.options;
  options.observer = &watcher;
  search(grid, {request.start, request.goals, options}, path);
  if (!wants_best_so_far(options, path)) return;

  const Goal place{watcher.place().value_or(path.snapped ? Endpoint(path.first_cell) : request.start)};
  options.observer = nullptr;
  options.max_expansions = unlimited;
  options.vertices = request.vertices();
  search(grid, {request.start, {&place, 1}, options}, path);
  path.expansions = request.options.max_expansions;
  path.goal = watcher.goal();
  path.optimal = false;
  if (path) path.status = Status::partial;
}

void Planning::search(const GridState& grid, Request request, Path& path) {
  if (!QueryRun::accept(request, path)) return;
  const Options& options = request.options;
  AgentSurface surface(grid, options, request.usage(), &flat_.last_view());
  std::uint64_t budget = options.max_expansions;
  if (request.is_for_world(grid)) {
    if (is_lean()) {
      path.refusal = lean_world_refusal;
      return;
    }
    if (!surface.is_whole()) surface.derive_all();
    if (world().set_up(surface, request, path)) world().search(surface, request, budget, path);
  } else {
    // Dense storage caches what it sees, and a lean build has no other for a view that is still being
    // derived.
    if (is_lean() && !surface.is_whole()) surface.derive_all();
    if (ShortTrip::suits(*surface, request) && try_short_trip(surface, request, flat_, path)) return;
    if (!surface.is_whole()) surface.derive_all();
    if (!flat_.set_up(surface, request, path)) return;
    if (flat_.search(*surface, budget, path.points)) flat_.finish(*surface, path);
  }
  path.expansions = options.max_expansions - budget;
}

WorldRun& Planning::world() {
  if (!world_) world_ = std::make_unique<WorldRun>(is_sliced_);
  return *world_;
}

}  // namespace taut::detail
