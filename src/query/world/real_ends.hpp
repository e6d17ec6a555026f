#pragma once

#include <optional>

#include "taut/path.hpp"
#include "world/ground.hpp"

namespace taut::detail {

/// Makes a path between centers start and end at real positions in its first and last cell, where there are
/// any. Single steps are joined on the border of the cell, so that nobody first steps back to its middle.
void join_real_ends(const WorldGround& ground, const Options& agent, std::optional<Point> start,
                    std::optional<Point> goal, Path& path);

}  // namespace taut::detail
