#include "taut/search.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "query/path_repair.hpp"
#include "query/planning.hpp"
#include "query/short_trip.hpp"

namespace taut {
namespace detail {

/// A query in flight. Its searches read the grid as it is in each slice, so a route may rest on cells that
/// have changed since. Such a route is checked before it is given out, and each break is repaired by a short
/// search.
class SlicedSearch {
 public:
  SlicedSearch(const Grid& grid, Endpoint start, std::span<const Goal> goals, Options options)
      : grid_(grid), start_(start), goals_(goals.begin(), goals.end()), options_(std::move(options)) {}

  /// Says whether that already answered the query.
  bool begin(Path& path) {
    if (!QueryRun::accept(request(), path)) return true;
    path.status = Status::budget_exhausted;
    return false;
  }

  /// Says whether the query is answered.
  bool resume(std::uint64_t expansions, Path& path) {
    if (!(is_in_world() ? resume_in_world(expansions, path) : resume_on_flat_map(expansions, path)))
      return false;
    if (Planning::wants_best_so_far(options_, path))
      Planning(true).find_best_so_far(grid_.state(), request(), path);
    return true;
  }

 private:
  enum class Stage : std::uint8_t { before_short_trip, short_trip, before_search, searching };

  /// Deriving a tile of a view takes about as long as this many expansions.
  static constexpr std::uint64_t expansions_per_tile = 128;

  /// A search that has met a world stays with it, so that a door which opens and shuts cannot starve it.
  bool is_in_world() {
    if (!world_ && request().is_for_world(grid_.state())) {
      world_ = std::make_unique<WorldRun>(true);
      stage_ = Stage::before_search;
    }
    return world_ != nullptr;
  }

  /// A route that edits have broken is searched for again.
  bool resume_in_world(std::uint64_t expansions, Path& path) {
    AgentSurface surface(grid_.state(), options_, request().usage());
    path.status = Status::budget_exhausted;
    if (!derive_within(surface, expansions)) return false;
    const bool is_under_way = std::exchange(stage_, Stage::searching) == Stage::searching;
    if (!is_under_way || !world_->rebind(surface, request())) {
      if (is_under_way) limit_repairs(path);
      if (!world_->set_up(surface, request(), path)) return true;
    }
    while (spend(expansions, path,
                 [&](std::uint64_t& budget) { return world_->search(surface, request(), budget, path); })) {
      if (!world_->is_stale() || world_->answer_after_edits(surface, request(), path)) return true;
      limit_repairs(path);
    }
    return path.expansions == options_.max_expansions;
  }

  bool resume_on_flat_map(std::uint64_t expansions, Path& path) {
    AgentSurface surface(grid_.state(), options_, request().usage());
    if (surface->layout().bounds() != bounds_) {  // the grid is new, or was replaced
      bounds_ = surface->layout().bounds();
      break_.reset();
      stage_ = stage_ == Stage::before_search && ShortTrip::suits(*surface, request())
                   ? Stage::before_short_trip
                   : Stage::before_search;
    }
    if (stage_ == Stage::before_short_trip || stage_ == Stage::short_trip) {
      const ShortTrip::Outcome outcome = resume_short_trip(surface, expansions, path);
      if (outcome == ShortTrip::Outcome::answered) return true;
      if (outcome == ShortTrip::Outcome::under_way) return false;
      stage_ = Stage::before_search;
      if (outcome == ShortTrip::Outcome::to_repeat) repeats_short_trip_at_ = grid_.version();
    }
    path.status = Status::budget_exhausted;
    if (!derive_within(surface, expansions)) return false;
    if (std::exchange(stage_, Stage::searching) == Stage::before_search && !set_up(surface, path))
      return true;
    return search(surface, expansions, path);
  }

  ShortTrip::Outcome resume_short_trip(AgentSurface& surface, std::uint64_t& expansions, Path& path) {
    if (expansions == 0) return ShortTrip::Outcome::under_way;
    if (std::exchange(stage_, Stage::short_trip) == Stage::before_short_trip) {
      set_up_version_ = grid_.version();
      const ShortTrip::Outcome outcome = short_trip_.begin(surface, request(), run_, path);
      if (outcome != ShortTrip::Outcome::under_way) return outcome;
    }
    if (grid_.version() != set_up_version_) return ShortTrip::Outcome::too_long;
    // The slices belong to the search that is observed or limited, so an attempt before it takes none.
    std::uint64_t uncounted = unlimited;
    const bool may_repeat =
        options_.observer != nullptr || options_.max_expansions < ShortTrip::most_expansions;
    return short_trip_.resume(surface, request(), may_repeat ? uncounted : expansions, run_, path);
  }

  /// Derives as much of the view as the expansions pay for, and says whether it is whole.
  bool derive_within(AgentSurface& surface, std::uint64_t& expansions) {
    const std::uint64_t price = surface.blank_tile_count() * expansions_per_tile;
    if (price > expansions) {
      if (expansions == 0) return false;
      surface.derive_blank_tiles(static_cast<std::size_t>((expansions - 1) / expansions_per_tile + 1));
      // Tables that exist grow with the view, a tile at a time.
      if (stage_ != Stage::searching && !world_) run_.warm_up(*surface, request());
      return false;
    }
    if (expansions != unlimited) expansions -= price;
    surface.derive_all();
    return true;
  }

  /// Lets `search(budget)` spend what it may of a slice, and says whether it is over.
  bool spend(std::uint64_t& expansions, Path& path, auto search) {
    const std::uint64_t before = path.expansions;
    if (before > overrun_after_) expansions = unlimited;
    const std::uint64_t granted = std::min(expansions, options_.max_expansions - before);
    std::uint64_t unspent = granted;
    const bool is_over = search(unspent);
    path.expansions = before + (granted - unspent);
    expansions -= granted - unspent;
    return is_over;
  }

  void limit_repairs(const Path& path) {
    if (overrun_after_ == unlimited) overrun_after_ = 4 * path.expansions + least_repair_allowance;
  }

  bool search(const AgentSurface& surface, std::uint64_t expansions, Path& path) {
    std::vector<Point> route;
    while (spend(expansions, path,
                 [&](std::uint64_t& budget) { return run_.search(*surface, budget, route); })) {
      if (!needs_more_searching(surface, std::exchange(route, {}), path)) return true;
    }
    return path.expansions == options_.max_expansions;
  }

  [[nodiscard]] Request request() const {
    return {start_, goals_, options_, repeats_short_trip_at_ == grid_.version()};
  }

  bool set_up(const AgentSurface& surface, Path& path) {
    set_up_version_ = grid_.version();
    return run_.set_up(surface, request(), path);
  }

  /// Takes the route of a search that is over, and either answers the query or sets up the next search.
  bool needs_more_searching(const AgentSurface& surface, std::vector<Point> route, Path& path) {
    const bool is_current = !break_ && grid_.version() == set_up_version_;
    if (!is_current) {
      limit_repairs(path);
      if (break_ && !route.empty()) route = splice_detour(*break_, route, run_.problem());
      break_.reset();
      if (!set_up(surface, path)) return false;
      if (route.empty() || !run_.is_end_for(run_.problem().start, route.front())) return true;
      break_ = find_break(*surface, run_.problem(), route, run_.goal_of(route));
    }
    if (break_) {
      set_up_detour(*break_);
      return true;
    }
    path.points = std::move(route);
    run_.finish(*surface, path);
    path.optimal = path.optimal && is_current;
    return false;
  }

  void set_up_detour(const PathBreak& broken) {
    Problem& problem = run_.problem();
    problem.start = broken.from;
    if (!broken.to) return;
    problem.goals.clear();
    problem.goals.add(*broken.to, 0);
    problem.goals.seal(problem.start.vertex);
  }

  static constexpr std::uint64_t least_repair_allowance = 10000;

  const Grid& grid_;
  Endpoint start_;
  std::vector<Goal> goals_;
  Options options_;
  QueryRun run_{true};
  std::unique_ptr<WorldRun> world_;
  Stage stage_ = Stage::before_search;
  ShortTrip short_trip_;
  std::optional<std::uint64_t> repeats_short_trip_at_;  // a version of the grid
  std::uint64_t set_up_version_ = 0;
  Rect bounds_;
  std::optional<PathBreak> break_;           // that the search under way finds a detour around
  std::uint64_t overrun_after_ = unlimited;  // the expansions after which a slice runs to the end
};

}  // namespace detail

Search::Search(const Grid& grid, Endpoint start, Endpoint goal, const Options& options)
    : Search(grid, start, std::array{Goal{goal}}, options) {}

Search::Search(const Grid& grid, Endpoint start, std::span<const Goal> goals, const Options& options)
    : search_(std::make_unique<detail::SlicedSearch>(grid, start, goals, options)) {
  if (search_->begin(path_)) search_.reset();
  resume(0);
}

Search::Search(Search&& other) noexcept = default;
Search& Search::operator=(Search&& other) noexcept = default;
Search::~Search() = default;

bool Search::resume(std::uint64_t expansions) {
  if (search_ && search_->resume(expansions, path_)) search_.reset();
  return is_done();
}

}  // namespace taut
