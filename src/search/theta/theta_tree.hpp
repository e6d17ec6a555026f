#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "geometry/route.hpp"
#include "grid/inlining.hpp"
#include "grid/layout.hpp"

namespace taut::detail {

/// The search tree of Theta*: for each vertex its g, its state and its parent.
///
/// A parent is an anchor: a record of a vertex as it was when it became one, so a path stays whole when a
/// vertex on it is improved later. Anchors are numbered on from one search to the next, so a vertex whose
/// parent is older than this search is unseen, and nothing is cleared.
template <class Mode>
class ThetaTree {
 public:
  using AnchorId = std::uint32_t;

  struct Anchor {
    double g;
    PackedVertex at;
    AnchorId parent;
  };

  /// The lowest and the highest bit of a tag; the parent lies between them.
  enum State : std::uint32_t {
    assumed = 0,  ///< Open, and not yet known to see its parent.
    verified = 1,
    closed = 0x80000001
  };

  /// Starts a tree, and says whether anchors are numbered from the beginning again.
  bool begin(const Layout& layout) {
    first_anchor_ += static_cast<AnchorId>(anchors_.size());
    anchors_.clear();
    if (tags_.size() == layout.size() && first_anchor_ < last_first_anchor && Mode::is_direct) return false;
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

  AnchorId add_anchor(const Anchor& anchor) {
    anchors_.push_back(anchor);
    return first_anchor_ + static_cast<AnchorId>(anchors_.size()) - 1;
  }

  /// The same, unless this very anchor was added lately. Neighbors with one parent are far quicker to deal
  /// with.
  AnchorId find_or_add_anchor(const Anchor& wanted) {
    AnchorId& known = recent_[wanted.at.bits * 0x9e3779b1U >> 24U];
    const bool is_known =
        known >= first_anchor_ && anchor(known).at.bits == wanted.at.bits && anchor(known).g == wanted.g;
    if (!is_known) known = add_anchor(wanted);
    return known;
  }

  [[nodiscard]] TAUT_INLINE AnchorId parent(Id id) { return (tags_[id] & ~closed) >> 1U; }
  [[nodiscard]] TAUT_INLINE bool is_seen(Id id) { return parent(id) >= first_anchor_; }

  /// Of a vertex that was seen.
  [[nodiscard]] TAUT_INLINE State state(Id id) { return static_cast<State>(tags_[id] & closed); }
  [[nodiscard]] TAUT_INLINE double g(Id id) { return g_[id]; }

  [[nodiscard]] TAUT_INLINE bool is_verified(Id id) {
    return (tags_[id] & static_cast<std::uint32_t>(is_seen(id))) != 0;
  }

  /// 0 if a vertex is known to see this parent.
  [[nodiscard]] TAUT_INLINE std::uint32_t doubt(Id id, AnchorId parent) {
    return (tags_[id] << 1U) ^ (parent << 2U | verified << 1U);
  }

  /// Whether a vertex is unseen, or is open with another parent than this, or has a g above `most`.
  [[nodiscard]] TAUT_INLINE unsigned may_gain(Id id, AnchorId parent, double most) {
    const std::uint32_t tag = tags_[id];
    return (static_cast<unsigned>(tag >> 1U != parent) &
            static_cast<unsigned>(tag < (first_anchor_ << 1U | closed))) |
           static_cast<unsigned>(g_[id] > most);
  }

  TAUT_INLINE void set(Id id, AnchorId parent, State state) { tags_[id] = parent << 1U | state; }
  TAUT_INLINE void set(Id id, AnchorId parent, State state, double g) {
    set(id, parent, state);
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
  using Array = typename Mode::template Array<T>;

  static constexpr AnchorId last_first_anchor = 1U << 28U;

  Array<std::uint32_t> tags_;
  Array<double> g_;
  std::vector<Anchor> anchors_;
  std::array<AnchorId, 256> recent_{};  // by a hash of the vertex
  AnchorId first_anchor_ = 1;
};

}  // namespace taut::detail
