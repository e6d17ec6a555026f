#pragma once

#include <vector>

#include "grid/surface.hpp"
#include "taut/observer.hpp"
#include "taut/path.hpp"

namespace taut::detail {

struct Smoothing {
  Body body;
  bool is_textbook = false;
  Observer* observer = nullptr;
};

/// Post smoothing (Botea, Müller and Schaeffer, 2004): from each kept point, the path goes straight to the
/// last point of the rough path before sight is lost. On unequal costs a shortcut must also cost no more.
///
/// The textbook form tests every lattice point in turn. The tuned form tests the turning points and bisects
/// the segment on which sight is lost. Both replace the points of a clear path; `rough` is working memory.
void smooth_points(const Surface& surface, Path& path, const Smoothing& how, std::vector<Point>& rough);

}  // namespace taut::detail
