#pragma once

#include <string_view>

#include "query/request.hpp"
#include "search/problem.hpp"

namespace taut::detail {

/// Settles what a request leaves open or implies, and gives the reason if it cannot be honored. It leaves the
/// problem's start and goals alone. For a short trip, the surface need not be derived.
std::string_view resolve(const Surface& surface, const Request& request, Problem& problem);

/// Why the algorithm, its guidance and the moves do not fit each other on any map; empty if they do.
std::string_view objection_to_algorithm(const Options& options, Vertices vertices);

/// The cells around the start and all that the goals reach.
Rect trip_area(const Request& request);

/// For single steps `automatic` is A* here, and `resolve` may then prefer JPS.
Algorithm algorithm_for(const Surface& surface, const Request& request);

/// Whether Jump Point Search is the quickest way to the cheapest path of single steps.
bool is_worth_jumping(const Surface& surface, const Request& request, const Problem& problem);

/// Whether the path that this problem's algorithm finds is sure to be the cheapest.
bool is_optimal(const Problem& problem);

}  // namespace taut::detail
