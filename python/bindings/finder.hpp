#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "goal_keywords.hpp"
#include "shared_grid.hpp"
#include "taut/index_planner.hpp"
#include "taut/planner.hpp"

namespace taut::python {

/// One thread's search memory.
struct Solver {
  Planner planner;
  std::optional<IndexPlanner> indexed;

  void find(Endpoint start, std::span<const Goal> goals, const Options& options, Path& path) {
    if (indexed && goals.size() == 1 && is_plain(goals.front())) {
      indexed->find(start, goals.front().at, options, path);
    } else {
      planner.find_cheapest(start, goals, options, path);
    }
  }

  void warm_up(const Options& options) { indexed ? indexed->warm_up(options) : planner.warm_up(options); }
};

/// Answers queries on a grid, with or without an index, for any number of threads. It keeps as many solvers
/// as there have been queries at once.
class Finder {
 public:
  explicit Finder(SharedGrid& grid) : map(grid) {}

  Finder(SharedGrid& grid, const Index& prepared) : map(grid), index(prepared) {
    const Turn turn = map.read();
    indexed_version_ = map.grid.version();
  }

  Finder(const Finder&) = delete;
  Finder& operator=(const Finder&) = delete;

  [[nodiscard]] Options defaults() const { return index ? index->options() : Options(); }

  /// Whether hub labels answer this solver's queries between cells, with no search.
  [[nodiscard]] bool looks_up(const Solver& solver, const Options& options) const {
    return index && index->form() < IndexForm::search && solver.indexed && solver.indexed->is_current() &&
           options == index->options();
  }

  /// Call it during a turn at the grid. A solver that met an exception is not given back.
  std::unique_ptr<Solver> borrow() {
    std::unique_ptr<Solver> solver;
    if (idle_.empty()) {
      solver = std::make_unique<Solver>(Solver{Planner(map.grid)});
      // So that all solvers agree on whether the index is current, even after an edit is undone.
      if (index && (index->form() == IndexForm::landmarks || map.grid.version() == indexed_version_))
        solver->indexed.emplace(map.grid, *index);
    } else {
      solver = std::move(idle_.back());
      idle_.pop_back();
    }
    return solver;
  }

  void give_back(std::unique_ptr<Solver> solver) { idle_.push_back(std::move(solver)); }

  SharedGrid& map;
  const std::optional<Index> index;

 private:
  std::uint64_t indexed_version_ = 0;
  std::vector<std::unique_ptr<Solver>> idle_;  // guarded by the GIL
};

void bind_batch(nb::module_& module, nb::class_<Finder>& finder);

}  // namespace taut::python
