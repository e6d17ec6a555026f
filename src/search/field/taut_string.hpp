#pragma once

#include "search/field/field_snapshot.hpp"
#include "taut/path.hpp"

namespace taut::detail {

/// Pulls a clear path between vertices of a snapshot like a string, until it bends only around walls. On
/// equal costs that is the shortest path that passes each wall on the same side.
void pull_taut(const FieldSnapshot& snapshot, Path& path);

}  // namespace taut::detail
