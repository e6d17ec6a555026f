#include <algorithm>
#include <array>
#include <limits>
#include <optional>

#include "index/corner_graph.hpp"
#include "index/oracle.hpp"
#include "index/reach.hpp"

namespace taut::detail {
namespace {

/// A* on the corners, with estimates from landmarks and the triangle inequality (Goldberg and Harrelson,
/// 2005).
class LandmarkOracle final : public Oracle {
 public:
  LandmarkOracle(const IndexImage& image, const Surface& surface)
      : tables_(image.tables()),
        metric_(image.metric()),
        corners_(image.corners(surface)),
        components_(surface.components(Moves::eight)),
        reach_(surface, corners_),
        nodes_(corners_.size()) {}

  Length shortest(const Terminal& start, const Terminal& goal) override {
    if (components_.of(start.cell) != components_.of(goal.cell)) return no_path;
    for (const CornerId corner : touched_) nodes_[corner] = {};
    touched_.clear();
    queue_.clear();
    expansions_ = 0;
    best_ = no_path;
    start_ = metric_.end_point(start.vertex);
    aim_at(goal);
    for (const CornerId corner : reach_.corners_from(start))
      improve(corner, nothing, metric_.length(start_, corners_.point(corner)));
    while (!queue_.empty()) {
      const auto [key, corner] = queue_.pop();
      if (key >= best_) break;
      if (!nodes_[corner].is_closed) expand(corner);
    }
    return best_;
  }

  void trace(const Terminal& /*start*/, const Terminal& /*goal*/, Path& path) override {
    std::vector<Point>& points = path.points;
    HalfPoint to = goal_;
    std::optional<HalfPoint> after;
    points.push_back(plane_point(to));
    const auto step_back_to = [&](HalfPoint from) {
      const Approach approach = metric_.approach(from, to, after);
      if (approach.runs_through) points.pop_back();
      if (approach.elbow) points.push_back(plane_point(*approach.elbow));
      points.push_back(plane_point(from));
      after = approach.elbow.value_or(to);
      to = from;
    };
    for (CornerId corner = last_corner_; corner != nothing; corner = nodes_[corner].parent)
      step_back_to(corners_.point(corner));
    step_back_to(start_);
    std::reverse(points.begin(), points.end());
    path.expansions = expansions_;
  }

  void tabulate(std::span<const Terminal> starts, std::span<const Terminal> goals,
                std::span<Length> lengths) override {
    auto entry = lengths.begin();
    for (const Terminal& start : starts) {
      for (const Terminal& goal : goals) *entry++ = shortest(start, goal);
    }
  }

 private:
  struct Node {
    Length length = no_path;
    CornerId parent = nothing;
    bool is_closed = false;
    bool is_linked_to_goal = false;
  };

  using Bounds = std::array<std::int64_t, Tables::most_landmarks>;

  [[nodiscard]] std::int64_t from_landmark(std::uint32_t landmark, CornerId corner) const {
    return static_cast<std::int64_t>(
        tables_.landmark_lengths[std::size_t{corner} * tables_.landmark_count + landmark]);
  }

  void aim_at(const Terminal& goal) {
    goal_ = metric_.end_point(goal.vertex);
    nearest_.fill(no_path);
    furthest_.fill(-static_cast<std::int64_t>(no_path));
    for (const CornerId corner : reach_.corners_from(goal)) {
      nodes_[corner].is_linked_to_goal = true;
      touched_.push_back(corner);
      const auto link = static_cast<std::int64_t>(metric_.length(corners_.point(corner), goal_));
      for (std::uint32_t landmark = 0; landmark < tables_.landmark_count; ++landmark) {
        nearest_[landmark] = std::min(nearest_[landmark], from_landmark(landmark, corner) + link);
        furthest_[landmark] = std::max(furthest_[landmark], from_landmark(landmark, corner) - link);
      }
    }
  }

  [[nodiscard]] Length estimate(CornerId corner) const {
    auto most = static_cast<std::int64_t>(metric_.length(corners_.point(corner), goal_));
    for (std::uint32_t landmark = 0; landmark < tables_.landmark_count; ++landmark) {
      const std::int64_t length = from_landmark(landmark, corner);
      most = std::max({most, nearest_[landmark] - length, length - furthest_[landmark]});
    }
    return static_cast<Length>(most);
  }

  void improve(CornerId corner, CornerId parent, Length length) {
    Node& node = nodes_[corner];
    if (node.length == no_path) touched_.push_back(corner);
    node.length = length;
    node.parent = parent;
    queue_.push(length + estimate(corner), corner);
    if (!node.is_linked_to_goal) return;
    const Length whole = length + metric_.length(corners_.point(corner), goal_);
    if (whole < best_) {
      best_ = whole;
      last_corner_ = corner;
    }
  }

  void expand(CornerId corner) {
    ++expansions_;
    nodes_[corner].is_closed = true;
    const Node node = nodes_[corner];
    const HalfPoint at = corners_.point(corner);
    const HalfPoint before = node.parent == nothing ? start_ : corners_.point(node.parent);
    for (const CornerId next : tables_.links[corner]) {
      const HalfPoint after = corners_.point(next);
      if (corners_.is_slack(before, corner, after) || nodes_[next].is_closed) continue;
      const Length length = node.length + metric_.length(at, after);
      if (length < nodes_[next].length) improve(next, corner, length);
    }
  }

  Tables tables_;
  Metric metric_;
  const CornerSet& corners_;
  const Components& components_;
  Reach reach_;
  std::vector<Node> nodes_;
  std::vector<CornerId> touched_;
  CornerQueue queue_;

  HalfPoint start_;
  HalfPoint goal_;
  // Over the corners linked to the goal: the least length from each landmark with the link added, and the
  // greatest with the link taken off.
  Bounds nearest_{};
  Bounds furthest_{};
  Length best_ = no_path;
  CornerId last_corner_ = nothing;
  std::uint64_t expansions_ = 0;
};

}  // namespace

std::unique_ptr<Oracle> make_landmark_oracle(const IndexImage& image, const Surface& surface) {
  return std::make_unique<LandmarkOracle>(image, surface);
}

}  // namespace taut::detail
