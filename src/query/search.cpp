#include "taut/search.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "query/path_repair.hpp"
#include "query/query_run.hpp"
#include "query/resolve.hpp"
#include "query/short_trip.hpp"

namespace taut {
namespace detail {

namespace {

/// Has the surface keep the tables that a request will read, so that they grow with its view a tile at a
/// time.
void prepare_tables(const Surface& surface, const Request& request) {
  Problem problem;
  resolve(surface, request, problem);
  static_cast<void>(surface.regions(problem.moves));
  static_cast<void>(surface.columns());
  if (problem.algorithm != Algorithm::exact) static_cast<void>(surface.steps(problem.rule()));
  if (problem.has_gap_steps) static_cast<void>(surface.steps(StepRule::strict));
  const bool may_jump =
      problem.algorithm == Algorithm::jps || (request.options.algorithm == Algorithm::automatic &&
                                              problem.moves != Moves::any && surface.is_uniform());
  if (!may_jump || problem.moves == Moves::any || problem.vertices != Vertices::centers) return;
  static_cast<void>(surface.jumps(problem.moves));
  static_cast<void>(surface.open_columns());
}

}  // namespace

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
    AgentSurface surface(grid_.state(), options_, request().usage());
    if (surface->layout().bounds() != bounds_) {  // the grid is new, or was replaced
      bounds_ = surface->layout().bounds();
      break_.reset();
      stage_ = stage_ == Stage::unposed && ShortTrip::suits(surface, request()) ? Stage::unposed_short_trip
                                                                                : Stage::unposed;
    }
    if (stage_ == Stage::unposed_short_trip || stage_ == Stage::short_trip) {
      const ShortTrip::Outcome outcome = resume_short_trip(surface, expansions, path);
      if (outcome != ShortTrip::Outcome::needs_whole_view) return outcome == ShortTrip::Outcome::answered;
      stage_ = Stage::unposed;
    }
    path.status = Status::budget_exhausted;
    if (!derive_within(surface, expansions)) return false;
    if (std::exchange(stage_, Stage::searching) == Stage::unposed && !pose(surface, path)) return true;
    return search(surface, expansions, path);
  }

 private:
  enum class Stage : std::uint8_t { unposed_short_trip, short_trip, unposed, searching };

  /// Deriving a tile of a view takes about as long as this many expansions.
  static constexpr std::uint64_t expansions_a_tile = 128;

  ShortTrip::Outcome resume_short_trip(AgentSurface& surface, std::uint64_t& expansions, Path& path) {
    if (expansions == 0) return ShortTrip::Outcome::under_way;
    if (std::exchange(stage_, Stage::short_trip) == Stage::unposed_short_trip) {
      posed_version_ = grid_.version();
      const ShortTrip::Outcome outcome = short_trip_.begin(surface, request(), run_, path);
      if (outcome != ShortTrip::Outcome::under_way) return outcome;
    }
    if (grid_.version() != posed_version_) return ShortTrip::Outcome::needs_whole_view;
    const std::uint64_t before = path.expansions;
    const ShortTrip::Outcome outcome = short_trip_.resume(surface, request(), expansions, run_, path);
    if (expansions != unlimited) expansions -= std::min(expansions, ShortTrip::most_expansions - before);
    return outcome;
  }

  /// Derives as much of the view as the expansions pay for, and says whether it is whole.
  bool derive_within(AgentSurface& surface, std::uint64_t& expansions) {
    const std::uint64_t price = surface.blank_tile_count() * expansions_a_tile;
    if (price > expansions) {
      if (expansions == 0) return false;
      surface.derive_blank_tiles(static_cast<std::size_t>((expansions - 1) / expansions_a_tile + 1));
      prepare_tables(*surface, request());
      return false;
    }
    if (expansions != unlimited) expansions -= price;
    surface.derive_all();
    return true;
  }

  bool search(const AgentSurface& surface, std::uint64_t expansions, Path& path) {
    for (;;) {
      if (path.expansions > overrun_after_) expansions = unlimited;
      const std::uint64_t granted = std::min(expansions, options_.max_expansions - path.expansions);
      std::uint64_t unspent = granted;
      std::vector<Point> route;
      const bool is_over = run_.search(*surface, unspent, route);
      path.expansions += granted - unspent;
      expansions -= granted - unspent;
      if (!is_over) return path.expansions == options_.max_expansions;
      if (!needs_more_searching(surface, std::move(route), path)) return true;
    }
  }

  [[nodiscard]] Request request() const { return {start_, goals_, options_}; }

  bool pose(const AgentSurface& surface, Path& path) {
    posed_version_ = grid_.version();
    return run_.pose(surface, request(), path);
  }

  /// Takes the route of a search that is over, and either answers the query or poses the next search.
  bool needs_more_searching(const AgentSurface& surface, std::vector<Point> route, Path& path) {
    const bool is_current = !break_ && grid_.version() == posed_version_;
    if (!is_current) {
      if (overrun_after_ == unlimited) overrun_after_ = 4 * path.expansions + least_repair_allowance;
      if (break_ && !route.empty()) route = splice_detour(*break_, route, run_.problem());
      break_.reset();
      if (!pose(surface, path)) return false;
      if (route.empty() || !run_.is_end_for(run_.problem().start, route.front())) return true;
      break_ = find_break(*surface, run_.problem(), route, run_.goal_of(route));
    }
    if (break_) {
      pose_detour(*break_);
      return true;
    }
    path.points = std::move(route);
    run_.finish(*surface, path);
    path.optimal = path.optimal && is_current;
    return false;
  }

  void pose_detour(const PathBreak& broken) {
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
  Stage stage_ = Stage::unposed;
  ShortTrip short_trip_;
  std::uint64_t posed_version_ = 0;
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
