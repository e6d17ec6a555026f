#pragma once

#include <cstdint>
#include <map>

#include "grid/body.hpp"
#include "grid/surface.hpp"

namespace taut::detail {

/// Joins the regions of a `HalfLattice` across the gaps that only the tangent graph can pass: slanted ones
/// that leave a disc less than half a cell to spare.
class TightGaps {
 public:
  TightGaps(const Surface& surface, Body disc);

  /// The least of the regions that are joined with this one.
  [[nodiscard]] std::uint64_t joined_region(std::uint64_t region) const;

 private:
  void join_across(HalfPoint middle, Vertex first, Vertex second);
  void join_along_circle(std::uint64_t region, Point center, Point from, int side);
  void join_in_sight(std::uint64_t region, Point from, int reach);

  const Surface& surface_;
  Body disc_;
  std::map<std::uint64_t, std::uint64_t> parents_;
};

}  // namespace taut::detail
