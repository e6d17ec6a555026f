#pragma once

// What a search asks the library about the user's graph.

#include <vector>

#include "binding.hpp"
#include "message.hpp"

namespace taut::binding {

inline double ask(Question question, Node node) {
  return taut_call_back(static_cast<double>(question), node, 0);
}

inline constexpr auto ask_is_goal = [](Node node) { return ask(Question::is_goal, node) != 0; };
inline constexpr auto ask_estimate = [](Node node) { return ask(Question::estimate, node); };

inline constexpr auto ask_edges = [](Node node, const auto& add) {
  if (ask(Question::edges, node) == 0) return;
  // A copy, since the user's estimate may call the library, and so write another message.
  const std::vector<Edge> listed = arguments<Edges>().edges;
  for (const auto& [to, cost] : listed) add(to, cost);
};

}  // namespace taut::binding
