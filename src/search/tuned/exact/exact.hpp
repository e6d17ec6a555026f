#pragma once

#include <memory>

#include "search/engine.hpp"

namespace taut::detail {

/// The engine of `Algorithm::exact`. Its route starts and ends at its terminals' positions, if they have any.
template <class Mode>
std::unique_ptr<Engine> make_exact();

}  // namespace taut::detail
