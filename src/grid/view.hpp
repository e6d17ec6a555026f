#pragma once

#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "grid/erosion.hpp"
#include "grid/surface.hpp"
#include "grid/wall_distance.hpp"
#include "taut/options.hpp"

namespace taut::detail {

class GridState;

/// A grid as one kind of agent finds it: with its own terrain costs, its size, its radius, its dislike of
/// walls and the cells that it avoids. The result is a surface, so every algorithm serves every agent.
class View {
 public:
  View(const Layout& layout, const Options& options, Vertices vertices);

  /// Whether the options describe an agent that does not find the grid as it is.
  static bool is_needed(const Options& options) {
    return !options.costs.empty() || !options.avoid.empty() || options.size != 1 || options.radius != 0 ||
           options.wall_cost != 0;
  }

  /// Whether it is the view for these options, once it is given their avoided cells.
  [[nodiscard]] bool suits(const Options& options, Vertices vertices) const;

  /// Catches up with the grid's edits. Any number of threads may do so at once while no cell is avoided.
  void catch_up(const GridState& grid, std::span<const Cell> avoided);

  [[nodiscard]] const Surface& surface() const { return surface_; }

  /// The cells that are no wall to this agent, whether or not it fits there.
  [[nodiscard]] const BitPlane& passable() const { return passable_; }

 private:
  /// Where the top-left cell of a unit larger than one fits.
  struct Room {
    BitPlane places;
    Erosion square;
  };

  void build(const GridState& grid);
  [[nodiscard]] const BitPlane& standing_room() const { return roomy_ ? roomy_->places : passable_; }
  [[nodiscard]] float own_cost(const GridState& grid, int x, int y) const;
  Rect find_standing_room(const GridState& grid, Rect area);
  void paint(const GridState& grid, Rect area);

  std::vector<TerrainCost> costs_;
  Legend legend_{};  // 0 where the grid's own cost holds
  int size_;
  Clearance::Shape shape_;
  double wall_cost_;
  double wall_range_;
  double radius_;  // matters beyond its shape only to the wall cost
  bool avoids_cells_;

  std::mutex mutex_;
  bool is_blank_ = true;
  EditLog::Mark mark_;
  std::vector<Cell> avoided_;  // sorted by row, then column
  std::vector<Cell> next_avoided_;
  std::vector<Cell> toggled_;
  std::vector<Rect> edited_;

  BitPlane passable_;
  std::optional<Room> roomy_;
  WallDistance distance_;
  std::vector<float> squares_;
  Surface surface_;
};

}  // namespace taut::detail
