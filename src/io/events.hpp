#pragma once

#include "taut/observer.hpp"

namespace taut::detail {

/// Whether events of this kind give a vertex its parent and scores. The others are lines that were tried.
constexpr bool is_about_a_vertex(EventKind kind) {
  return kind == EventKind::generate || kind == EventKind::improve || kind == EventKind::expand ||
         kind == EventKind::repair;
}

}  // namespace taut::detail
