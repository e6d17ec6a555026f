#pragma once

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

  enum State : std::uint8_t {
    assumed,  ///< Open, and not yet known to see its parent.
    verified,
    closed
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

  [[nodiscard]] TAUT_INLINE AnchorId parent(Id id) { return tags_[id] >> state_bits; }
  [[nodiscard]] TAUT_INLINE bool is_seen(Id id) { return parent(id) >= first_anchor_; }

  /// Of a vertex that was seen.
  [[nodiscard]] TAUT_INLINE State state(Id id) { return static_cast<State>(tags_[id] % (1U << state_bits)); }
  [[nodiscard]] TAUT_INLINE double g(Id id) { return g_[id]; }

  [[nodiscard]] TAUT_INLINE bool is_verified(Id id) { return is_seen(id) && state(id) != assumed; }

  TAUT_INLINE void set(Id id, AnchorId parent, State state) { tags_[id] = parent << state_bits | state; }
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

  static constexpr unsigned state_bits = 2;
  static constexpr AnchorId last_first_anchor = 1U << 28U;

  Array<std::uint32_t> tags_;
  Array<double> g_;
  std::vector<Anchor> anchors_;
  AnchorId first_anchor_ = 1;
};

}  // namespace taut::detail
