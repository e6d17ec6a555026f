#pragma once

#include <optional>
#include <vector>

#include "geometry/path_surface.hpp"
#include "world/ground.hpp"

namespace taut::detail {

/// Holds a path, and parts of it, against the grid as it is now: a flat map or a world.
class PathCheck {
 public:
  /// The agent is at `now`, which decides the cells that it does not avoid.
  PathCheck(const Grid& grid, const Options& agent, const Path& path, const Endpoint& now);
  PathCheck(const Grid& grid, const Options& agent, const Path& path)
      : PathCheck(grid, agent, path, PathSurface::start_of(path)) {}

  /// Whether a question about a path needs more than a flat map knows of.
  static bool is_for_world(const Grid& grid, const Options& agent, const Path& path);

  [[nodiscard]] const Surface& surface() const { return *surface_; }

  /// Null on a flat map.
  [[nodiscard]] const WorldGround* world() const { return world_ ? &*world_ : nullptr; }

  /// See `PathReader::first_blocked`.
  [[nodiscard]] std::optional<std::size_t> first_blocked(const Path& path) const;

  /// See `taut::first_blocked`.
  [[nodiscard]] std::optional<std::size_t> first_blocked_from(const Path& path, const Endpoint& now) const;

 private:
  [[nodiscard]] Path rest_from(const Path& path, std::size_t segment, Point at, const Endpoint& now) const;

  const Options& agent_;
  const Lattice& lattice_;
  PathSurface surface_;
  std::optional<WorldGround> world_;
};

}  // namespace taut::detail
