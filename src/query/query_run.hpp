#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "geometry/relaxation.hpp"
#include "query/contest.hpp"
#include "query/placement.hpp"
#include "query/request.hpp"
#include "search/engine_choice.hpp"
#include "taut/path.hpp"

namespace taut::detail {

/// The stages of one query after another: `set_up`, then `search` until it is over, then `finish`.
/// Between the last two, the path holds the bare route between the problem's start and one of its goals.
class QueryRun {
 public:
  explicit QueryRun(bool is_sliced) : is_sliced_(is_sliced) {}

  /// Readies a path for the answer to a request. It is false if the request is refused on any grid.
  static bool accept(const Request& request, Path& path);

  /// Lets landmarks, which must outlive this, guide the searches that gain by them.
  void guide_by(Landmarks* landmarks) { landmarks_ = landmarks; }

  void warm_up(const Surface& surface, const Request& request);

  /// Sets the problem, and says whether there is anything to search for. If not, the path has the reason.
  bool set_up(const AgentSurface& surface, const Request& request, Path& path);

  /// Spends expansions from `budget`, and says whether the search is over. If so, `route` is the route, or
  /// empty.
  bool search(const Surface& surface, std::uint64_t& budget, std::vector<Point>& route);

  /// Takes a route of vertices that was found some other way, and goes on as `search` would from there.
  bool accept_route(const Surface& surface, std::uint64_t& budget, std::vector<Point>& route);

  /// Whether the problem has a route that no engine is needed for. If so, `search` gives it.
  [[nodiscard]] bool is_trivial(const Surface& surface);

  /// Turns the route in the path's points into the answer.
  void finish(const Surface& surface, Path& path);

  /// Whether a route may end at this point for a terminal.
  [[nodiscard]] bool is_end_for(const Terminal& terminal, Point end) const;

  /// The goal on which a route ends, or null.
  [[nodiscard]] const Goals::Goal* goal_of(const std::vector<Point>& route) const;

  /// It may be changed between `set_up` and the first `search`.
  [[nodiscard]] Problem& problem() { return problem_; }

  [[nodiscard]] LastView& last_view() { return last_view_; }

 private:
  bool warm_up_engines(const Surface& surface, const Request& request);
  Engine& engine_for(const Surface& surface, Problem& problem);

  /// Where the algorithm's own routes end for a terminal.
  [[nodiscard]] Point point(const Terminal& terminal) const;
  [[nodiscard]] bool is_already_on(const Terminal& goal) const;
  bool route_without_search(const Surface& surface, std::vector<Point>& points);
  bool run_engine(const Surface& surface, Problem& problem, std::uint64_t& budget, std::vector<Point>& route);
  bool judge_round(const Surface& surface, std::vector<Point>& route);
  [[nodiscard]] bool loses_steps(const Surface& surface, std::span<const Point> route) const;
  void thread_gaps_of(const Surface& surface, std::vector<Point>& route);

  bool is_sliced_;
  Landmarks* landmarks_ = nullptr;
  CancelCheck cancel_;
  Problem problem_;
  Placement placement_;
  LastView last_view_;
  EnginePool engines_;
  std::optional<Vertex> last_start_;
  Engine* engine_ = nullptr;      // null until the search has begun
  bool needs_smoothing_ = false;  // an any-angle one that has single steps in it
  bool is_relaxed_ = false;
  std::vector<Point> rough_points_;
  Relaxation relaxation_;
  Contest contest_;
};

}  // namespace taut::detail
