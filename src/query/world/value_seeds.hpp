#pragma once

#include <span>

#include "world/problem.hpp"

namespace taut::detail {

/// Adds the seeds of a flood from a starting value for each cell, at `scale` times that value. In a flee map
/// nearly every cell does better by a step to a neighbor than by its own value, and needs no seed.
void seed_from_values(std::span<const double> values, double scale, WorldProblem& problem);

}  // namespace taut::detail
