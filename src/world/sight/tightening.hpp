#pragma once

#include <vector>

#include "taut/path.hpp"
#include "world/ground.hpp"
#include "world/sight/walker.hpp"

namespace taut::detail {

enum class Tightness : std::uint8_t { as_it_is, shortcuts, taut };

/// Turns a clear path in a world into a shorter one at any angle. It keeps the ends, the links and the steps
/// across seams, and pulls each *stretch* between those taut.
class Tightening {
 public:
  /// It sets the length and the cost too.
  void run(const WorldGround& ground, const Options& agent, Path& path,
           Tightness tightness = Tightness::taut);

 private:
  /// Works on `points_`, and gives their cost.
  double tighten(Cell first, Tightness tightness);
  [[nodiscard]] bool can_bend_at_corners() const {
    return !ground_->lattice.is_hex() && body_of(*agent_).is_point();
  }
  void add_lattice_points();
  void take_shortcuts(const SegmentWalker& walker);
  void pull_bends(const SegmentWalker& walker, int floor);
  bool pull_last_bend(const SegmentWalker& walker, int floor);
  void find_hull(Point from, Point bend, Point to, int floor);
  [[nodiscard]] bool is_obstacle(Vertex corner, Point travel) const;

  const WorldGround* ground_ = nullptr;
  const Options* agent_ = nullptr;
  Path rough_;
  std::vector<Point> points_;
  std::vector<Point> next_points_;
  std::vector<Footing> bends_;
  std::vector<Footing> pending_;
  std::vector<Footing> detour_;
  std::vector<Point> obstacles_;
  std::vector<Point> hull_;
};

}  // namespace taut::detail
