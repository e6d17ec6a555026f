#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "query/world/flat_legs.hpp"
#include "world/engine.hpp"
#include "world/plan.hpp"
#include "world/sight/tightening.hpp"

namespace taut::detail {

/// A `QueryRun` for worlds: `set_up`, and then `search` until it is over. The surface must be whole.
class WorldRun {
 public:
  explicit WorldRun(bool is_sliced) : is_sliced_(is_sliced), legs_(is_sliced) {}

  void warm_up(const AgentSurface& surface, const Request& request);

  /// Takes a path that is accepted, and says whether there is anything to search for. If not, the path has
  /// the reason.
  bool set_up(const AgentSurface& surface, const Request& request, Path& path);

  /// Call it before a search goes on with another `AgentSurface`, or after edits. It is false if the search
  /// must be set up again.
  bool rebind(const AgentSurface& surface, const Request& request);

  /// Spends expansions from `budget`, and says whether the search is over. If so, the path is the answer,
  /// unless the grid was edited meanwhile: see `answer_after_edits`.
  bool search(const AgentSurface& surface, const Request& request, std::uint64_t& budget, Path& path);

  /// Whether the grid was edited since the search was set up.
  [[nodiscard]] bool is_stale() const { return is_stale_; }

  /// Gives the route of a stale search as the answer, if it is still one. If not, the search is set up again.
  /// It says whether the path is the answer.
  bool answer_after_edits(const AgentSurface& surface, const Request& request, Path& path);

  /// Lets a search that has not begun run by Jump Point Search, which must pay.
  void jump(Path& path);

  /// The same as `search`, with a plan that `suits` the problem in place of an engine.
  bool repair(const AgentSurface& surface, const Request& request, WorldPlan& plan, std::uint64_t& budget,
              Path& path);

  [[nodiscard]] const WorldProblem& problem() const { return problem_; }

 private:
  enum class Stage : std::uint8_t { legs, before_engine, engine };

  bool may_be_connected(const AgentSurface& surface, const Request& request);
  bool place(const AgentSurface& surface, const Request& request, Path& path);
  void choose_algorithm(const Request& request, Path& path);
  void aim(const Request& request);
  bool run_engine(std::uint64_t& budget);
  bool aims_short_of_stops(const AgentSurface& surface, const Request& request);
  bool follow_promises();
  bool trace_route();
  void finish(const Request& request, Path& path);

  bool is_sliced_;
  Stage stage_ = Stage::legs;
  std::uint64_t version_ = 0;  // of the grid when the search was set up
  bool is_stale_ = false;
  bool is_admissible_ = true;
  bool has_route_ = false;
  Placement placement_;
  WorldProblem problem_;
  Reachable reachable_;
  FlatLegs legs_;
  WorldEnginePool engines_;
  WorldEngine* engine_ = nullptr;
  WorldRoute route_;
  std::vector<std::uint32_t> scratch_;
  Tightening tightening_;
};

}  // namespace taut::detail
