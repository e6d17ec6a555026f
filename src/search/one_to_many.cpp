#include "search/one_to_many.hpp"

#include <algorithm>

#include "search/general/wide_cost.hpp"

namespace taut::detail {

std::uint64_t OneToMany::run(const Surface& surface, const Problem& problem, std::span<const Vertex> targets,
                             std::uint64_t budget, CancelCheck cancel) {
  is_by_vertices_ = problem.vertices == Vertices::corners || surface.is_uniform();
  costs_.assign(targets.size(), TileFlood::unreached);
  return is_by_vertices_ ? dijkstra_.run(surface, problem, targets, budget, cancel, costs_)
                         : flood_tiles(surface, problem, targets, budget, cancel);
}

void OneToMany::trace_back(Vertex target, Route& route) {
  is_by_vertices_ ? dijkstra_.trace_back(target, route) : descent_.trace_back(target, route);
}

/// A* toward the box around the targets. The heuristic is 0 on each, so its g is final once no tile has a
/// lower f. Expansions are rows of tiles, as in `tile_astar`.
std::uint64_t OneToMany::flood_tiles(const Surface& surface, const Problem& problem,
                                     std::span<const Vertex> targets, std::uint64_t budget,
                                     CancelCheck cancel) {
  Goals::Box box{targets.front(), targets.front()};
  for (const auto [x, y] : targets)
    box = {{std::min(box.low.x, x), std::min(box.low.y, y)},
           {std::max(box.high.x, x), std::max(box.high.y, y)}};
  const double least_step = straight_step * double{problem.costs.least};
  const auto heuristic = [&](Vertex at) { return least_step * std::max(box.gap_x(at), box.gap_y(at)); };
  const double highest_g = most_steps_in_a_double * least_step;

  TileSteps steps(surface, problem.rule(), problem.moves);
  steps.interpolates = problem.moves == Moves::any;
  flood_.begin(surface.layout());
  flood_.bind(steps);
  flood_.add_source(problem.start.vertex);
  descent_ = Descent(surface, flood_);

  std::uint64_t expansions = 0;
  std::uint64_t next_check = CancelCheck::interval;
  for (std::size_t settled = 0;
       settled < targets.size() && expansions < budget && flood_.least_f() < highest_g;) {
    if (flood_.g(targets[settled]) <= flood_.least_f()) {
      ++settled;
      continue;
    }
    for (const std::uint32_t row : flood_.expand(heuristic).vertices) expansions += row != 0 ? 1 : 0;
    if (expansions < next_check) continue;
    next_check += CancelCheck::interval;
    if (cancel()) break;
  }
  const double final_g = std::min(flood_.least_f(), highest_g);
  for (std::size_t i = 0; i < targets.size(); ++i) {
    const double g = flood_.g(targets[i]);
    if (g <= final_g) costs_[i] = g / straight_step * surface.cost_unit();
  }
  return expansions;
}

}  // namespace taut::detail
