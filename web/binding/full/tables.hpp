#pragma once

#include "../binding.hpp"

namespace taut::binding {

/// Like `share`, and it spells the `TableOptions` that an error advises as JavaScript.
GridHandle* share_table(Result<Grid> grid);

}  // namespace taut::binding
