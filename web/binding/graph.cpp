// A* on the user's own graph, whose nodes library/graph.ts numbers from 0, the starts first.

#include "taut/graph.hpp"

#include <cstdint>
#include <numeric>
#include <vector>

#include "binding.hpp"
#include "message.hpp"
#include "taut/graph_check.hpp"

namespace taut::binding {
namespace {

using Node = graph::detail::NodeId;

/// In the order of `answers` in library/graph.ts.
enum class Question : std::uint8_t { is_goal, estimate, edges };

double ask(Question question, Node node) { return taut_call_back(number_of(question), node, 0); }

constexpr auto is_goal = [](Node node) { return ask(Question::is_goal, node) != 0; };
constexpr auto estimate = [](Node node) { return ask(Question::estimate, node); };

constexpr auto edges = [](Node node, const auto& add) {
  if (ask(Question::edges, node) == 0) return;
  // A copy, since the user's estimate may call the library, and so write another message.
  const std::span<const double> message = Arguments().numbers();
  const std::vector<double> pairs(message.begin(), message.end());
  for (std::size_t i = 0; i < pairs.size(); i += 2) add(static_cast<Node>(pairs[i]), pairs[i + 1]);
};

}  // namespace

/// Lists the status, the cost and the expansions, and then the route or else the culprits.
TAUT_EXPORT void taut_graph_search(double max_expansions, graph::Ties ties) {
  const auto route = graph::astar(Node{0}, is_goal, edges, estimate, {to_budget(max_expansions)}, ties);
  List list;
  list.add({number_of(route.status), route.cost, number_of(route.expansions)});
  for (const Node node : route ? route.nodes : route.culprits) list.add({number_of(node)});
  list.answer();
}

/// Lists the status, and then the culprits or else each entry as its node, its cost and its parent's node.
TAUT_EXPORT void taut_graph_distance_map(double max_expansions, Node start_count, double max_cost) {
  std::vector<Node> starts(start_count);
  std::iota(starts.begin(), starts.end(), Node{0});
  const auto map = graph::distance_map(starts, edges, max_cost, {to_budget(max_expansions)});
  List list;
  list.add({number_of(map.status)});
  for (const Node node : map.culprits) list.add({number_of(node)});
  for (const auto& [node, cost, parent] : map.entries())
    list.add({number_of(node), cost, number_of(map.entries()[parent].node)});
  list.answer();
}

/// Lists whether it is complete, and then each fault as its kind and four numbers.
TAUT_EXPORT void taut_graph_check(double max_expansions) {
  const auto report = graph::check_estimate(Node{0}, is_goal, edges, estimate, {to_budget(max_expansions)});
  List list;
  list.add({number_of(report.is_complete)});
  for (const auto& [node, guess, cost] : report.overestimates) list.add({0, number_of(node), 0, guess, cost});
  for (const auto& [from, to, fall, cost] : report.inconsistencies)
    list.add({1, number_of(from), number_of(to), fall, cost});
  for (const auto& [from, to] : report.bad_edges) list.add({2, number_of(from), number_of(to), 0, 0});
  list.answer();
}

}  // namespace taut::binding
