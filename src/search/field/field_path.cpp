// The way back from vertex to vertex keeps near the true path, but zigzags about it. Shortcuts and small
// moves of the turning points pull it straight. Each is priced exactly, so the path stays clear and only gets
// cheaper.

#include "search/field/field_path.hpp"

#include <algorithm>
#include <vector>

#include "geometry/path_walk.hpp"
#include "geometry/route.hpp"
#include "search/field/cell_writer.hpp"

namespace taut::detail {
namespace {

class Straightener {
 public:
  Straightener(const FieldSnapshot& snapshot, std::vector<Point>& points)
      : surface_(snapshot.surface()), body_(snapshot.body()), points_(points) {}

  /// Keeps the cheapest sequence of points in which no shortcut skips more than a few, and says whether it
  /// dropped any.
  bool take_shortcuts() {
    constexpr std::size_t longest_hop = 6;
    const std::size_t count = points_.size();
    std::vector<double> to_go(count, Label::unreached);
    std::vector<std::size_t> next(count, count);
    to_go.back() = 0;
    for (std::size_t from = count - 1; from-- != 0;) {
      next[from] = from + 1;
      for (std::size_t to = from + 1; to < std::min(count, from + 1 + longest_hop); ++to) {
        const double cost = price(points_[from], points_[to]) + to_go[to];
        if (cost * beyond_rounding > to_go[from]) continue;
        to_go[from] = cost;
        next[from] = to;
      }
    }
    std::size_t kept = 0;
    for (std::size_t i = 0; i < count; i = next[i]) points_[kept++] = points_[i];
    points_.resize(kept);
    return kept < count;
  }

  /// Moves each turning point by `stride`, a few times over, as long as that is cheaper.
  void move_turns(double stride) {
    constexpr int most_moves = 4;
    for (std::size_t i = 1; i + 1 < points_.size(); ++i) {
      double least = price_turn(i, points_[i]);
      for (int moves = 0; moves < most_moves; ++moves) {
        const Point at = points_[i];
        for (Direction d = 0; d < direction_count; ++d) {
          const Point moved{at.x + stride * step_x[d], at.y + stride * step_y[d]};
          const double cost = may_turn_at(moved) ? price_turn(i, moved) : Label::unreached;
          if (cost >= least * beyond_rounding) continue;
          least = cost;
          points_[i] = moved;
        }
        if (points_[i] == at) break;
      }
    }
  }

 private:
  [[nodiscard]] double price(Point from, Point to) const {
    const double cost = segment_cost(surface_, from, to);
    return cost != Label::unreached && keeps_clear(surface_, from, to, body_) ? cost : Label::unreached;
  }

  [[nodiscard]] double price_turn(std::size_t index, Point at) const {
    const double before = price(points_[index - 1], at);
    return before == Label::unreached ? before : before + price(at, points_[index + 1]);
  }

  /// Two clear segments that meet on a pinch might pass through it.
  [[nodiscard]] bool may_turn_at(Point point) const {
    const Vertex corner{static_cast<int>(point.x), static_cast<int>(point.y)};
    return is_on_map(surface_.layout(), point) &&
           (corner.x != point.x || corner.y != point.y || !surface_.is_pinch(corner));
  }

  const Surface& surface_;
  Body body_;
  std::vector<Point>& points_;
};

}  // namespace

void trace_rays(const Wavefront& wavefront, Path& path) {
  const FieldSnapshot& snapshot = wavefront.snapshot();
  const Rect window = snapshot.window();
  const int scale = snapshot.scale();
  Cell cell{path.first_cell.x - window.x, path.first_cell.y - window.y};
  const CellStart start = start_of(wavefront, cell);

  Path traced{.moves = Moves::any, .first_cell = {scale * cell.x, scale * cell.y}};
  Route rough(traced.points, snapshot.vertices());
  if (!snapshot.has_centers()) rough.add(Point{cell.x + 0.5, cell.y + 0.5});
  Vertex at = start.vertex;
  for (; start.g != 0 && !wavefront.label(at).is_seed; at = at.step(wavefront.way_back(at))) rough.add(at);
  if (start.g != 0) {
    rough.add(at);
    cell = wavefront.seed_cell(at);
  }
  rough.add(Point{scale * (cell.x + 0.5), scale * (cell.y + 0.5)});
  traced.last_cell = {scale * cell.x, scale * cell.y};

  Straightener straightener(snapshot, traced.points);
  for (const double stride : {1.0, 0.5, 0.125}) {
    while (straightener.take_shortcuts()) continue;
    // On equal costs the best path of a point or a square bends on vertices.
    if (stride == 1 || scale != 1 || !snapshot.surface().is_uniform()) straightener.move_turns(stride);
  }
  straightener.take_shortcuts();
  measure_path(snapshot.surface(), traced);

  Route route(path.points, Vertices::centers);
  for (const Point point : traced.points)
    route.add(Point{window.x + point.x / scale, window.y + point.y / scale});
  path.length = traced.length / scale;
  path.cost = traced.cost / scale;
  path.last_cell = {window.x + cell.x, window.y + cell.y};
}

}  // namespace taut::detail
