#pragma once

#include <optional>
#include <vector>

#include "taut/path.hpp"
#include "world/sight/walker.hpp"
#include "world/space.hpp"

namespace taut::detail {

/// Follows a finished path through a world as it is now.
class PathReader {
 public:
  PathReader(const WorldGround& ground, const Options& agent, const Path& path);

  /// The first segment that cannot be walked, if there is one. A path that has none at all may fail as 0. It
  /// adds the cells that it passes to `cells`, unless that is null.
  std::optional<std::size_t> first_blocked(std::vector<Cell>* cells = nullptr);

 private:
  [[nodiscard]] bool is_well_formed() const;
  [[nodiscard]] bool touches(Cell cell, std::size_t point) const;
  [[nodiscard]] Cell cell_at(std::size_t point) const;
  [[nodiscard]] std::optional<Direction> side_of_run(std::size_t segment) const;

  bool follow(std::size_t segment);
  bool follow_segment(std::size_t segment);
  bool end_stretch(Cell last);
  bool take_move(auto is_wanted);
  bool enter(Vertex next);
  bool walk_corridor(Vertex last);

  const WorldGround& ground_;
  const Lattice& lattice_;
  const Options& agent_;
  const Path& path_;
  WorldSpace space_;
  std::vector<Cell>* cells_ = nullptr;
  bool needs_moves_ = false;  // whether segments must have a walk of single steps along them

  Vertex at_;  // on a stretch of segments, where it began
  bool has_moved_ = false;
  std::optional<SegmentWalker> walker_;  // while on such a stretch
  Footing footing_;
  std::vector<Cell> corridor_;
};

}  // namespace taut::detail
