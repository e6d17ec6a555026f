#include <numeric>
#include <vector>

#include "../graph_questions.hpp"
#include "taut/graph.hpp"

namespace taut::binding {

TAUT_EXPORT void taut_graph_distance_map(double max_expansions, Node start_count, double max_cost) {
  std::vector<Node> starts(start_count);
  std::iota(starts.begin(), starts.end(), Node{0});
  const auto map = graph::distance_map(starts, ask_edges, max_cost, {to_budget(max_expansions)});
  answer(GraphDistances{map.status, map.culprits, map.entries()});
}

}  // namespace taut::binding
