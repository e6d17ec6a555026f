#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "geometry/route.hpp"
#include "grid/inlining.hpp"
#include "grid/layout.hpp"
#include "search/tuned/theta/shortcut.hpp"

namespace taut::detail {

/// The search tree of Theta*: for each vertex its g, its state and its parent.
///
/// A parent is an anchor: a record of a vertex as it was when it became one, so a path stays whole when a
/// vertex on it is improved later. Anchors are numbered on from one search to the next, so a vertex whose
/// parent is older than this search is unseen, and nothing is cleared.
template <class Storage>
class ThetaTree {
 public:
  struct Anchor {
    double g;
    PackedVertex at;
    AnchorId parent;
  };

  /// A vertex's tag is `4 * parent + state`.
  enum State : std::uint32_t {
    assumed = 0,  ///< Open, and not yet known to see its parent.
    verified = 1,
    closed = 3
  };

  /// Starts a tree, and says whether anchors are numbered from the beginning again.
  bool begin(const Layout& layout) {
    first_anchor_ += static_cast<AnchorId>(anchors_.size());
    anchors_.clear();
    if (tags_.size() == layout.size() && first_anchor_ < last_first_anchor && Storage::is_dense) return false;
    tags_ = {};
    tags_ = Array<std::uint32_t>(layout.size());
    if (g_.size() != layout.size()) g_ = Array<double>(layout.size());
    first_anchor_ = 1;
    recent_ = {};
    return true;
  }

  void commit() {
    tags_.commit();
    g_.commit();
  }

  [[nodiscard]] AnchorId root() const { return first_anchor_; }
  [[nodiscard]] const Anchor& anchor(AnchorId id) const { return anchors_[id - first_anchor_]; }

  /// Fills in the line from an entry's parent.
  TAUT_INLINE void complete(Shortcut& line, const Layout& layout) const {
    const Anchor& parent = anchor(line.parent);
    const Vertex at = line.at.unpack();
    line.parent_g = parent.g;
    line.dx = at.x - parent.at.unpack().x;
    line.dy = at.y - parent.at.unpack().y;
    line.id = layout.id(at);
  }

  AnchorId add_anchor(const Anchor& anchor) {
    anchors_.push_back(anchor);
    return first_anchor_ + static_cast<AnchorId>(anchors_.size()) - 1;
  }

  /// The same, unless this very anchor was added lately: line of sight is inferred only among children of one
  /// anchor.
  AnchorId find_or_add_anchor(const Anchor& wanted) {
    AnchorId& known = recent_[wanted.at.bits * 0x9e3779b1U >> 24U];
    const bool is_known =
        known >= first_anchor_ && anchor(known).at.bits == wanted.at.bits && anchor(known).g == wanted.g;
    if (!is_known) known = add_anchor(wanted);
    return known;
  }

  [[nodiscard]] TAUT_INLINE AnchorId parent(Id id) { return tags_[id] / tag_of(1); }
  [[nodiscard]] TAUT_INLINE bool is_seen(Id id) { return tags_[id] >= tag_of(first_anchor_); }

  /// Of a vertex that was seen.
  [[nodiscard]] TAUT_INLINE bool is_assumed(Id id) { return (tags_[id] & verified) == 0; }
  [[nodiscard]] TAUT_INLINE bool is_closed(Id id) { return (tags_[id] & (closed ^ verified)) != 0; }
  [[nodiscard]] TAUT_INLINE double g(Id id) { return g_[id]; }

  [[nodiscard]] TAUT_INLINE bool is_verified(Id id) {
    return (tags_[id] & static_cast<std::uint32_t>(is_seen(id))) != 0;
  }

  [[nodiscard]] TAUT_INLINE bool is_open_with(Id id, AnchorId parent) {
    return tags_[id] - tag_of(parent) <= verified;
  }

  /// It is 0 exactly if both vertices are known to see this parent.
  [[nodiscard]] TAUT_INLINE std::uint32_t mismatch(Id first, Id second, AnchorId parent) {
    const std::uint32_t sure = tag_of(parent) + verified;
    const std::uint32_t first_tag = tags_[first];
    return ((first_tag ^ sure) | (tags_[second] ^ sure)) & ~(closed ^ verified);
  }

  /// Unseen neighbors count too.
  [[nodiscard]] TAUT_INLINE Directions neighbors_with_other_parent(Id id, std::ptrdiff_t stride,
                                                                   AnchorId parent) {
    return directions_where(true, [&](Direction d) TAUT_INLINE_LAMBDA {
      return tags_[id + static_cast<std::size_t>(step_y[d] * stride + step_x[d])] - tag_of(parent) > closed;
    });
  }

  struct Claim {
    Flag was_unseen;
    Flag has_other_parent;
  };

  /// Gives a vertex this parent, as an assumed one, if it is unseen.
  TAUT_INLINE Claim claim(Id id, AnchorId parent) {
    const Flag was_unseen = !is_seen(id);
    const std::uint32_t tag = was_unseen.select(tag_of(parent), tags_[id]);
    tags_[id] = tag;
    return {was_unseen, tag - tag_of(parent) > closed};
  }

  /// Raises the state of a vertex that was seen.
  TAUT_INLINE void mark_if(Flag is_so, Id id, State state) {
    tags_[id] |= static_cast<std::uint32_t>(is_so.bit()) * state;
  }

  TAUT_INLINE void set_g(Id id, double g) { g_[id] = g; }
  TAUT_INLINE void set(Id id, AnchorId parent, State state, double g) {
    tags_[id] = tag_of(parent) + state;
    g_[id] = g;
  }

  void forget(Id id) { tags_[id] = 0; }

  /// Adds the anchors from this one back to the root to a route.
  void trace_back(AnchorId id, Route& route) const {
    for (;; id = anchor(id).parent) {
      route.add(anchor(id).at.unpack());
      if (id == root()) return;
    }
  }

 private:
  template <class T>
  using Array = typename Storage::template Array<T>;

  static constexpr AnchorId last_first_anchor = 1U << 28U;

  static constexpr std::uint32_t tag_of(AnchorId parent) { return parent << 2U; }

  Array<std::uint32_t> tags_;
  Array<double> g_;
  std::vector<Anchor> anchors_;
  std::array<AnchorId, 256> recent_{};  // by a hash of the vertex
  AnchorId first_anchor_ = 1;
};

}  // namespace taut::detail
