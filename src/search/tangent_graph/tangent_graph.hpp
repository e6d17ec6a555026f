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
/// are the only candidates, and each tangent is tested for the body only when a search needs it.
///
/// A *pocket* is the space behind the tangent of two corners that the body cannot pass between. A shortest
/// path enters one only to end there.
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

  /// 64 MB of them.
  static constexpr std::size_t most_edges = (std::size_t{64} << 20U) / sizeof(Edge);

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

  /// Finds the edges of all corners now, unless they see too many others.
  void fill();

  /// The edges that leave a pivot, the latest departure first. They stay where they are until `follow`.
  ///
  /// It leaves out the *dead ends*, after which a path can stay taut only inside a pocket of the wall.
  std::span<Edge> edges_from(PivotId id);

  /// Adds the dead ends that leave a pivot for a corner in an area.
  void find_dead_ends(PivotId id, Rect area, std::vector<Edge>& edges);

  /// Adds the edges from a position, with the dead ends that lead into an area.
  void find_edges_from(Point position, Rect area, std::vector<Edge>& edges);

  /// Whether no wall keeps the body from going around a pivot between two angles at which it fits.
  bool is_arc_clear(PivotId id, double first, double second);

  /// No part of a pocket is further than this from its corner, in cells along either axis.
  [[nodiscard]] int pocket_reach() const { return survey_reach() + static_cast<int>(body_.reach()) + 2; }

 private:
  struct Corner {
    ConvexCorner corner;

    bool is_surveyed = false;
    std::array<Point, 2>
        last_exit{};  // by side: the heading of the sharpest departure that does not lead into a pocket
    std::vector<double> barriers;  // angles, from the outward x axis, at which a wall cuts the circle

    bool has_edges = false;
    std::array<std::vector<Edge>, 2> edges;      // by side
    std::vector<PackedVertex> behind_dead_ends;  // the corners that it has a dead end to
    Rect area_read;

    [[nodiscard]] std::size_t size_in_edges() const {
      return edges[0].size() + edges[1].size() +
             behind_dead_ends.size() * sizeof(PackedVertex) / sizeof(Edge);
    }
  };

  [[nodiscard]] int survey_reach() const;
  [[nodiscard]] Rect grown_by_body(Rect area) const;
  CornerId id_of(ConvexCorner corner);
  template <class Visit>
  void for_each_edge(const Pivot& from, PivotId from_id, ConvexCorner corner, Visit visit);
  void find_edges(CornerId id);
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
  std::array<std::vector<Edge>, 2> found_;
  std::vector<PackedVertex> found_dead_ends_;
  std::size_t edge_count_ = 0;
};

}  // namespace taut::detail
