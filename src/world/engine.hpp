#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>

#include "taut/observer.hpp"
#include "world/problem.hpp"
#include "world/search_tree.hpp"

namespace taut::detail {

/// Two ways whose costs differ by a smaller share are equally cheap: the rest is rounding.
inline constexpr double tie_tolerance = 0x1p-38;

/// A search in a world with its memory, which serves one problem after another.
class WorldEngine {
 public:
  virtual ~WorldEngine() = default;

  /// Derives data for problems like this one.
  void warm_up(const WorldProblem& problem) {
    problem_ = &problem;
    prepare();
  }

  void begin(const WorldProblem& problem);

  /// Spends expansions from `budget`, and says whether the search is over. The problem may have been bound
  /// again since the last call; the search must then still end, though its answer may be out of date.
  bool advance(std::uint64_t& budget);

  /// Under `keeps_ties`, it holds every state on a cheapest path.
  [[nodiscard]] SearchTree& tree() { return tree_; }

  /// The entry at which the cheapest path ends.
  [[nodiscard]] std::optional<std::uint32_t> goal() const { return goal_; }

  /// Whether it has no `goal`, though there may be a path: see `WorldProblem::may_use_tiles`.
  [[nodiscard]] virtual bool has_lost_way() const { return false; }

 protected:
  virtual void prepare() {}
  virtual void start() = 0;
  virtual bool run(std::uint64_t& budget) = 0;

  [[nodiscard]] const WorldProblem& problem() const { return *problem_; }

  /// Only a lower f is worth a look.
  [[nodiscard]] double bound() const { return bound_; }

  /// Notes that the entry at a place of the tree is closed, and says whether it is worth expanding.
  bool admit(std::uint32_t place);

  [[nodiscard]] bool is_observed() const { return problem_->options->observer != nullptr; }
  void report(EventKind kind, Vertex at, Vertex from, double g = 0, double h = 0) const;
  void report(EventKind kind, const Reached& entry) const;

 private:
  const WorldProblem* problem_ = nullptr;
  SearchTree tree_;
  std::optional<std::uint32_t> goal_;
  double best_ = 0;  // the cost of the path to `goal_`, with its price
  double bound_ = 0;
};

/// See `EngineType`.
struct WorldEngineType {
  bool (*supports)(const WorldProblem& problem);
  std::unique_ptr<WorldEngine> (*make)(const WorldProblem& problem);
};

extern const WorldEngineType world_jps, sweeping_astar, turning_astar_4, turning_astar_8, stepping_astar,
    world_theta, world_lazy_theta, world_astar;

/// Whether Jump Point Search finds the cheapest path under the rules, and whether it is the quickest way.
bool can_jump(const WorldProblem& problem);
bool pays_to_jump(const WorldProblem& problem);

/// Keeps each engine that was needed.
class WorldEnginePool {
 public:
  WorldEngine& engine_for(const WorldProblem& problem);

 private:
  /// In order of preference. The general search comes last, and supports everything.
  static constexpr std::array types{&world_jps,      &sweeping_astar, &turning_astar_4,  &turning_astar_8,
                                    &stepping_astar, &world_theta,    &world_lazy_theta, &world_astar};

  std::array<std::array<std::unique_ptr<WorldEngine>, 2>, types.size()> engines_;
};

}  // namespace taut::detail
