#include "taut/search.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "grid/grid_state.hpp"
#include "search/query/mending.hpp"
#include "search/query/query_run.hpp"

namespace taut {
namespace detail {

/// A query in flight. Its searches read the grid as it is in each slice, so a route may rest on cells that
/// have changed since. Such a route is checked before it is given out, and each break is mended by a short
/// search.
class SlicedSearch {
 public:
  SlicedSearch(const Grid& grid, Endpoint start, std::span<const Goal> goals, Options options)
      : grid_(grid), start_(start), goals_(goals.begin(), goals.end()), options_(std::move(options)) {}

  /// Says whether that already answered the query.
  bool begin(Path& path) {
    if (!QueryRun::accept(request(), path)) return true;
    const AgentSurface surface(grid_.state(), options_, path.vertices);
    return !pose(surface, path);
  }

  /// Says whether the query is answered.
  bool resume(std::uint64_t expansions, Path& path) {
    const AgentSurface surface(grid_.state(), options_, path.vertices);
    if (surface->layout().bounds() != bounds_) {  // the grid was replaced
      breach_.reset();
      if (!pose(surface, path)) return true;
    }
    for (;;) {
      if (path.expansions > patience_) expansions = unlimited;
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

 private:
  [[nodiscard]] Request request() const { return {start_, goals_, options_}; }

  bool pose(const AgentSurface& surface, Path& path) {
    posed_version_ = grid_.version();
    bounds_ = surface->layout().bounds();
    return run_.pose(surface, request(), path);
  }

  /// Takes the route of a search that is over, and either answers the query or poses the next search.
  bool needs_more_searching(const AgentSurface& surface, std::vector<Point> route, Path& path) {
    const bool is_current = !breach_ && grid_.version() == posed_version_;
    if (!is_current) {
      if (patience_ == unlimited) patience_ = 4 * path.expansions + least_patience;
      if (breach_ && !route.empty()) route = close_breach(*breach_, route, run_.problem());
      breach_.reset();
      if (!pose(surface, path)) return false;
      if (route.empty() || route.front() != run_.point(run_.problem().start)) return true;
      breach_ = find_breach(*surface, run_.problem(), route, run_.goal_of(route));
    }
    if (breach_) {
      pose_detour(*breach_);
      return true;
    }
    path.points = std::move(route);
    run_.finish(*surface, path);
    path.optimal = path.optimal && is_current;
    return false;
  }

  void pose_detour(const Breach& breach) {
    Problem& problem = run_.problem();
    problem.start = breach.from;
    if (!breach.to) return;
    problem.goals.clear();
    problem.goals.add(*breach.to, 0);
    problem.goals.seal(problem.start.vertex);
  }

  static constexpr std::uint64_t least_patience = 10000;

  const Grid& grid_;
  Endpoint start_;
  std::vector<Goal> goals_;
  Options options_;
  QueryRun run_{true};
  std::uint64_t posed_version_ = 0;
  Rect bounds_;
  std::optional<Breach> breach_;        // that the search under way is to close
  std::uint64_t patience_ = unlimited;  // the expansions after which a slice runs to the end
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
