#pragma once

#include <string_view>

#include "search/problem.hpp"

namespace taut::detail {

/// Settles what the options leave open or imply, and gives the reason if they cannot be honored.
/// It leaves the problem's start and goals alone.
std::string_view resolve(const Surface& surface, const Options& options, Vertices vertices, Problem& problem);

/// Revises an automatic choice of algorithm once the goals are known.
void adapt_to_goals(const Options& options, Problem& problem);

/// Whether the path that this problem's algorithm finds is sure to be the cheapest.
bool is_optimal(const Problem& problem);

}  // namespace taut::detail
