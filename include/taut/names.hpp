#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "taut/observer.hpp"
#include "taut/options.hpp"
#include "taut/path.hpp"
#include "taut/structure.hpp"

namespace taut {

/// `names<Enum>` lists an enumeration's spellings, which every interface shares, in order of value.
template <class Enum>
inline constexpr std::array<std::string_view, 0> names{};

template <>
inline constexpr auto names<Corner> = std::to_array<std::string_view>({"none", "nw", "ne", "sw", "se"});
template <>
inline constexpr auto names<Moves> = std::to_array<std::string_view>({"4", "8", "8-cut", "8-squeeze", "any",
                                                                      "6"});
template <>
inline constexpr auto names<Vertices> = std::to_array<std::string_view>({"centers", "corners"});
template <>
inline constexpr auto names<Algorithm> = std::to_array<std::string_view>({"auto", "dijkstra", "astar", "jps",
                                                                          "astar-ps", "theta", "lazy-theta",
                                                                          "exact"});
template <>
inline constexpr auto names<Heuristic> = std::to_array<std::string_view>({"auto", "octile", "euclidean",
                                                                          "manhattan", "chebyshev", "zero"});
template <>
inline constexpr auto names<Status> = std::to_array<std::string_view>({"found", "partial", "unreachable",
                                                                       "start_blocked", "goal_blocked",
                                                                       "out_of_bounds", "budget_exhausted",
                                                                       "refused"});
template <>
inline constexpr auto names<EventKind> = std::to_array<std::string_view>({"generate", "improve", "expand",
                                                                          "repair", "sight_clear",
                                                                          "sight_blocked", "jump_found",
                                                                          "jump_failed", "rough_segment"});
template <>
inline constexpr auto names<Compass> = std::to_array<std::string_view>({"e", "se", "s", "sw", "w", "nw", "n",
                                                                        "ne", "none"});
template <>
inline constexpr auto names<HexLayout> = std::to_array<std::string_view>({"none", "odd-r", "even-r", "odd-q",
                                                                          "even-q"});
template <>
inline constexpr auto names<Wrap> = std::to_array<std::string_view>({"none", "x", "y", "xy"});
template <>
inline constexpr auto names<Passage> = std::to_array<std::string_view>({"open", "in", "out", "wall"});
template <>
inline constexpr auto names<Pay> = std::to_array<std::string_view>({"along", "enter"});
template <>
inline constexpr auto names<Ties> = std::to_array<std::string_view>({"any", "straight", "turns"});

/// The spelling of a value, such as "lazy-theta".
template <class Enum>
[[nodiscard]] constexpr std::string_view name(Enum value) {
  return names<Enum>[static_cast<std::size_t>(value)];
}

/// What gave an answer: the name of its algorithm, or "index".
[[nodiscard]] inline std::string_view answered_by(const Path& path) {
  return path.indexed ? "index" : name(path.algorithm);
}

/// The value with this spelling, if there is one.
template <class Enum>
[[nodiscard]] constexpr std::optional<Enum> from_name(std::string_view text) {
  for (std::size_t i = 0; i < names<Enum>.size(); ++i) {
    if (names<Enum>[i] == text) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

}  // namespace taut
