#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "taut/detail/node_ids.hpp"
#include "vehicle/course.hpp"
#include "vehicle/guide.hpp"

namespace taut::detail::driving {

/// The line through the middle of a gap that is hardly wider than the body. No search at a fixed resolution
/// would hit it.
struct Gate {
  Point middle;
  Point normal;  ///< A unit vector through the gap.

  /// For each direction and gear: whether it has been passed so, or cannot be.
  std::array<bool, 4> is_done{};
};

/// Finds gates on demand, and keeps them for one search.
class Gates {
 public:
  Gates(PassageGraph& graph, Guide& guide) : graph_(graph), guide_(guide) {}

  void reset(const Driver& driver);

  /// The first gate within `range`: on the guide's way from a settled point, or on a ray. It lasts until the
  /// next call.
  Gate* on_way(Point from, double range);
  Gate* on_ray(Point from, Point direction, double range);

 private:
  static constexpr NodeId no_gate = ~NodeId{0};

  Gate* at(Guide::Node node);
  NodeId probe(Point point);

  PassageGraph& graph_;
  Guide& guide_;
  const Driver* driver_ = nullptr;
  NodeIds<std::uint64_t> probed_nodes_;
  std::vector<NodeId> gate_of_probe_;
  NodeIds<std::uint64_t> gate_middles_;
  std::vector<Gate> gates_;
};

}  // namespace taut::detail::driving
