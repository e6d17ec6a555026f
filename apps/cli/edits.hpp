#pragma once

#include <span>
#include <string>
#include <string_view>

#include "places.hpp"
#include "taut/grid.hpp"

namespace taut::cli {

inline constexpr std::string_view edit_forms =
    "`set X,Y [X,Y] COST`, `unblock X,Y [X,Y]`, `height X,Y [X,Y] H`, `side X,Y SIDE HOW`, "
    "`link X,Y X,Y COST [one-way]`, `link N on|off`";

/// Makes the edit that a line of words asks for, and says whether the line has one of the `edit_forms`.
bool apply_edit(Grid& grid, const Ruler& ruler, const std::string& verb, std::span<const std::string> words);

}  // namespace taut::cli
