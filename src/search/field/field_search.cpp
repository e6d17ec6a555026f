#include "search/field/field_search.hpp"

#include <algorithm>

#include "search/cancelable.hpp"
#include "search/general/step_space.hpp"
#include "search/general/wide_cost.hpp"
#include "search/textbook/dijkstra.hpp"
#include "taut/field.hpp"

namespace taut::detail {
namespace {

/// The steps of a grid reversed, since a field leads toward its sources.
template <class Cost>
struct FieldSpace : StepSpace<Cost> {
  static bool is_goal(Id /*state*/) { return false; }
  void for_each_successor(Id state, auto visit) const { this->for_each_predecessor(state, visit); }
};

/// Lists the nodes in the order of their expansion, in which a parent comes before its children.
struct LimitedDijkstra {
  bool set_vertex(auto& /*search*/, NodeId s) {
    expanded.push_back(s);
    return true;
  }

  void update_vertex(auto& search, NodeId s, NodeId successor, const auto& cost) const {
    if (static_cast<double>(search.g(s) + cost) <= limit) Dijkstra::update_vertex(search, s, successor, cost);
  }

  double limit = 0;
  std::vector<NodeId> expanded;
};

}  // namespace

const FieldArrays& FieldSearch::run(const Surface& surface, const Options& options, double limit,
                                    CostRange range) {
  limit = limit / surface.cost_unit() * limit_slack;
  if (options.textbook) {
    run_general_search<double>(surface, options, limit);
  } else {
    flood_.run(surface, options, seeds_, limit, range, arrays_);
  }
  if (loses_steps(surface, range)) run_general_search<WideCost>(surface, options, limit);
  return arrays_;
}

/// Whether some cell's cost is so high that its own step hardly counts in it.
bool FieldSearch::loses_steps(const Surface& surface, CostRange range) const {
  // A field compares whole doubles, which have more digits than the ranks of a search.
  constexpr double most_steps = 256 * most_steps_in_a_double;
  const Rect area = arrays_.area;
  if (2 * static_cast<double>(cells_in(area)) * range.most <= most_steps * range.least) return false;
  const double* cost = arrays_.costs.data();
  for (int y = area.y; y < bottom_of(area); ++y) {
    for (int x = area.x; x < right_of(area); ++x, ++cost) {
      if (*cost != Field::unreached && *cost > most_steps * surface.cost_unit() * surface.cost({x, y}))
        return true;
    }
  }
  return false;
}

template <class Cost>
void FieldSearch::run_general_search(const Surface& surface, const Options& options, double limit) {
  const Problem problem{.moves = options.moves};
  DijkstraSearch<FieldSpace<Cost>> search;
  auto& space = search.space();
  space.bind(surface, problem);
  for (const FieldSeed& seed : seeds_) search.add_start(space.state_at(seed.at));
  LimitedDijkstra dijkstra{limit * straight_step};
  std::uint64_t budget = unlimited;
  arrays_.area = {};
  if (!advance_unless_canceled(options.cancel, budget,
                               [&](std::uint64_t& slice) { return search.run(dijkstra, slice); }))
    return;

  const auto vertex_of = [&](NodeId node) { return space.vertex(search.state(node)); };
  Rect area = limit == Field::unreached ? surface.layout().bounds() : Rect{};
  for (const NodeId node : dijkstra.expanded)
    area = enclosing(area, {vertex_of(node).x, vertex_of(node).y, 1, 1});
  const auto index_of = [&](Vertex at) { return arrays_.index_of({at.x, at.y}); };
  arrays_.reserve(cells_in(area));
  arrays_.area = area;
  std::fill_n(arrays_.costs.data(), cells_in(area), Field::unreached);
  std::fill_n(arrays_.steps.data(), cells_in(area), Field::no_step);
  std::fill_n(arrays_.sources.data(), cells_in(area), Field::no_source);
  std::for_each(seeds_.rbegin(), seeds_.rend(),
                [&](const FieldSeed& seed) { arrays_.sources[index_of(seed.at)] = seed.source; });
  for (const NodeId node : dijkstra.expanded) {
    const Vertex at = vertex_of(node);
    const Vertex parent = vertex_of(search.parent(node));
    arrays_.costs[index_of(at)] = static_cast<double>(search.g(node)) / straight_step * surface.cost_unit();
    arrays_.steps[index_of(at)] =
        at == parent ? Field::at_source
                     : static_cast<std::uint8_t>(direction_of(parent.x - at.x, parent.y - at.y));
    arrays_.sources[index_of(at)] = arrays_.sources[index_of(parent)];
  }
}

}  // namespace taut::detail
