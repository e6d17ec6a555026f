#pragma once

// The options and the answer of <taut/graph.hpp>, which is the header to include.

#include <array>
#include <cstdint>
#include <limits>
#include <string_view>
#include <vector>

namespace taut::graph {

/// As a cost, there is no such edge. As an estimate, no goal can be reached from the node.
inline constexpr double infinity = std::numeric_limits<double>::infinity();

enum class Status : std::uint8_t {
  found,
  unreachable,
  budget_exhausted,  ///< The search reached its limit.
  bad_cost,          ///< An edge's cost was negative or NaN.
  bad_estimate,      ///< An estimate was NaN.
  bad_max_cost,      ///< The `max_cost` of a distance map was negative or NaN.
};

struct Limits {
  /// An endless graph needs a limit in case it has no goal.
  std::uint64_t max_expansions = (std::numeric_limits<std::uint64_t>::max)();
};

/// Which node is expanded first among those of equal cost plus estimate. Each gives a cheapest route.
enum class Ties : std::uint8_t {
  fifo,            ///< The one that was queued first.
  lifo,            ///< The one that was queued last.
  least_estimate,  ///< The one that seems nearest to a goal; among those, the first that was reached.
};

/// The spellings that every interface shares, in order of value.
inline constexpr auto tie_names = std::to_array<std::string_view>({"fifo", "lifo", "least-estimate"});

/// How a search ended. It converts to true under `found`.
template <class Node>
struct Outcome {
  Status status = Status::unreachable;
  std::uint64_t expansions = 0;

  /// Under `bad_cost` the two ends of the edge, and under `bad_estimate` the node.
  std::vector<Node> culprits;

  explicit operator bool() const { return status == Status::found; }
};

/// The answer to a search for a goal.
template <class Node>
struct Route : Outcome<Node> {
  std::vector<Node> nodes;  ///< From the start to the goal, both included.
  double cost = infinity;
};

}  // namespace taut::graph
