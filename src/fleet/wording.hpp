#pragma once

// The parts of messages about agents.

#include <span>
#include <string>

#include "grid/lattice.hpp"

namespace taut::detail::fleet {

/// As it is typed: "3,7", or with its floor if that is not the only one.
inline std::string text_of(const Lattice& lattice, Cell cell) {
  return std::to_string(cell.x) + ',' + std::to_string(cell.y) +
         (lattice.floors == 1 && cell.floor == 0 ? "" : ',' + std::to_string(cell.floor));
}

/// "agent 3", "agents 3 and 7", or for many "agents 1, 2, 3, 4, 5 and 95 more".
inline std::string text_of(std::span<const std::size_t> agents) {
  constexpr std::size_t most_named = 5;
  std::string text = (agents.size() == 1 ? "agent " : "agents ") + std::to_string(agents.front());
  for (std::size_t i = 1; i < agents.size(); ++i) {
    if (i == most_named) return text + " and " + std::to_string(agents.size() - i) + " more";
    text += (i + 1 == agents.size() ? " and " : ", ") + std::to_string(agents[i]);
  }
  return text;
}

}  // namespace taut::detail::fleet
