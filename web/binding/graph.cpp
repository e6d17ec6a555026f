// A* on the user's own graph.

#include "taut/graph.hpp"

#include <numeric>
#include <vector>

#include "binding.hpp"
#include "message.hpp"
#include "taut/graph_check.hpp"

namespace taut::binding {
namespace {

double ask(Question question, Node node) { return taut_call_back(static_cast<double>(question), node, 0); }

constexpr auto is_goal = [](Node node) { return ask(Question::is_goal, node) != 0; };
constexpr auto estimate = [](Node node) { return ask(Question::estimate, node); };

constexpr auto edges = [](Node node, const auto& add) {
  if (ask(Question::edges, node) == 0) return;
  // A copy, since the user's estimate may call the library, and so write another message.
  const std::vector<Edge> listed = arguments<Edges>().edges;
  for (const auto& [to, cost] : listed) add(to, cost);
};

}  // namespace

TAUT_EXPORT void taut_graph_search(double max_expansions, graph::Ties ties) {
  answer(graph::astar(Node{0}, is_goal, edges, estimate, {to_budget(max_expansions)}, ties));
}

TAUT_EXPORT void taut_graph_distance_map(double max_expansions, Node start_count, double max_cost) {
  std::vector<Node> starts(start_count);
  std::iota(starts.begin(), starts.end(), Node{0});
  const auto map = graph::distance_map(starts, edges, max_cost, {to_budget(max_expansions)});
  answer(GraphDistances{map.status, map.culprits, map.entries()});
}

TAUT_EXPORT void taut_graph_check(double max_expansions) {
  answer(graph::check_estimate(Node{0}, is_goal, edges, estimate, {to_budget(max_expansions)}));
}

}  // namespace taut::binding
