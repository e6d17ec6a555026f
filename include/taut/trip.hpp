#pragma once

#include "taut/coordinates.hpp"

namespace taut {

/// Where one agent is, and where it is to go.
struct Trip {
  Cell start;
  Cell goal;

  friend bool operator==(const Trip&, const Trip&) = default;
};

}  // namespace taut
