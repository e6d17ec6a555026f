#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "taut/batch.hpp"

namespace taut::detail {

/// The places in a list of some queries that have the same start, or the same goal.
struct GroupOfPlaces {
  std::vector<std::size_t> places;
  bool has_common_goal = false;
};

/// The groups of at least `least_size` queries between cells or corners, in the order of their first queries.
/// Each query joins whichever of its ends more queries have. Goals count only if `groups_goals`.
std::vector<GroupOfPlaces> group_queries(std::span<const Query> queries, std::size_t least_size,
                                         bool groups_goals);

}  // namespace taut::detail
