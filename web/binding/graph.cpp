// A* on the user's own graph.

#include "taut/graph.hpp"

#include "binding.hpp"
#include "graph_questions.hpp"
#include "message.hpp"
#include "taut/graph_check.hpp"

namespace taut::binding {
TAUT_EXPORT void taut_graph_search(double max_expansions, graph::Ties ties) {
  answer(graph::astar(Node{0}, ask_is_goal, ask_edges, ask_estimate, {to_budget(max_expansions)}, ties));
}

TAUT_EXPORT void taut_graph_check(double max_expansions) {
  answer(graph::check_estimate(Node{0}, ask_is_goal, ask_edges, ask_estimate, {to_budget(max_expansions)}));
}

}  // namespace taut::binding
