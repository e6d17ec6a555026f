#pragma once

#include <cstddef>
#include <vector>

#include "search_arguments.hpp"
#include "taut/batch.hpp"

namespace taut::cli {

/// The most queries that a command draws at random.
inline constexpr std::size_t max_queries = 10'000'000;

/// Queries from anything with a start cell and a goal cell: a scenario's lines, or random trips.
template <class Trip>
std::vector<Query> to_queries(const std::vector<Trip>& trips) {
  std::vector<Query> queries;
  queries.reserve(trips.size());
  for (const Trip& trip : trips)
    queries.push_back({{trip.start.x, trip.start.y}, {trip.goal.x, trip.goal.y}});
  return queries;
}

/// A batch that searches as the set-up says, which must outlive it.
Batch make_batch(const Setup& setup, const BatchOptions& options);

}  // namespace taut::cli
