#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "geometry/corner_ids.hpp"
#include "geometry/tangent.hpp"
#include "geometry/visibility.hpp"

namespace taut::detail {

/// The tangent graph of a body (Liu and Arimoto, 1992), found as a search asks for it and kept until an edit
/// comes near. Keeping it changes no answer.
///
/// A body that goes from one corner to another covers the line between them. So the corners that a point sees
/// are the only candidates, and each tangent is tested for the body only when a search takes it.
class TangentGraph {
 public:
  enum class Verdict : std::uint8_t { untested, clear, blocked };

  /// A corner and a side: the corner's number times 2, plus 1 if the side is 1.
  using PivotId = std::uint32_t;

  struct Edge {
    Tangent tangent;
    double departure = 0;  // the angles at its two pivots
    double arrival = 0;
    PivotId from = 0;
    PivotId to = 0;
    Verdict verdict = Verdict::untested;
  };

  /// Whether it is the graph of this surface and body, as of some edit.
  [[nodiscard]] bool serves(const Surface& surface, Body body) const {
    return surface.edits().owns(mark_) && body == body_;
  }

  /// Drops what edits have outdated, between searches; or everything, if it `starts_afresh`.
  void follow(const Surface& surface, Body body, bool starts_afresh);

  /// Lasts until the surface's next edit.
  void bind(const Surface& surface);

  [[nodiscard]] std::size_t edge_count() const { return edge_count_; }
  [[nodiscard]] std::size_t pivot_count() const { return 2 * corners_.size(); }
  [[nodiscard]] Pivot pivot(PivotId id) const {
    return {corners_[id / 2].corner, id % 2 == 0 ? -1 : 1, body_};
  }

  /// The edges that leave a pivot, the latest departure first. They stay where they are until `follow`.
  std::span<Edge> edges_from(PivotId id);

  /// Adds the edges from a position to `edges`.
  void find_edges_from(Point position, std::vector<Edge>& edges);

  /// Whether no wall keeps the body from going around a pivot between two angles at which it fits.
  bool is_arc_clear(PivotId id, double first, double second);

  /// Whether a path that comes to a pivot at this angle can stay taut only inside a pocket of the wall.
  bool is_dead_end(PivotId id, double arrival) {
    return arrival > surveyed(id / 2).last_exit[id % 2] + angle_tolerance;
  }

  /// No part of such a pocket is further than this from its pivot.
  [[nodiscard]] double pocket_reach() const { return 1.5 * survey_reach() + body_.reach() + 1; }

 private:
  struct Corner {
    ConvexCorner corner;

    bool is_surveyed = false;
    std::array<double, 2> last_exit{};  // by side: the sharpest departure that does not lead into a pocket
    std::vector<double> barriers;       // angles, from the outward x axis, at which a wall cuts the circle

    bool has_edges = false;
    std::array<std::vector<Edge>, 2> edges;  // by side
    Rect area_read;
  };

  [[nodiscard]] int survey_reach() const;
  [[nodiscard]] Rect grown_by_body(Rect area) const;
  CornerId id_of(ConvexCorner corner);
  void add_edges(const Pivot& from, PivotId from_id, std::vector<Edge>& edges);
  const Corner& surveyed(CornerId id) {
    return corners_[id].is_surveyed ? corners_[id] : survey(corners_[id]);
  }
  const Corner& survey(Corner& known);
  void find_barriers(Corner& known) const;
  void find_last_exits(Corner& known) const;
  void forget(Corner& known);

  const Surface* surface_ = nullptr;
  Body body_;
  EditLog::Mark mark_;
  Visibility visibility_;
  CornerIds ids_;
  std::vector<Corner> corners_;
  std::vector<ConvexCorner> seen_;
  std::vector<Edge> found_;
  std::size_t edge_count_ = 0;
};

}  // namespace taut::detail
