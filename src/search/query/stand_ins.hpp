#pragma once

#include <span>

#include "search/query/footing.hpp"

namespace taut::detail {

/// For goals that cannot be reached, adds the places that can be and are nearest to any of them.
void add_stand_ins(const Footing& footing, const Terminal& start, std::span<const Goal> goals,
                   Goals& stand_ins);

}  // namespace taut::detail
